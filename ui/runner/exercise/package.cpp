// What a problem package says of a grid exercise.
#include "engine/grid/notation.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/exercise/grid_exercise.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

QString inTex(const QString& text) {
    static const std::map<QChar, const char*> spelt{
        {u'\\', "\\textbackslash{}"}, {u'~', "\\textasciitilde{}"}, {u'^', "\\textasciicircum{}"},
        {u'<', "\\textless{}"},       {u'>', "\\textgreater{}"},    {u'|', "\\textbar{}"}};
    QString tex;
    for (const QChar letter : text) {
        tex += spelt.contains(letter)                     ? QString(spelt.at(letter))
               : QStringView(u"#$%&_{}").contains(letter) ? QString(u'\\') + letter
                                                          : QString(letter);
    }
    return tex;
}

/// Code, bold type and headings keep their meaning, and any other Markdown stays as it was typed.
QString statementInTex(const ExerciseDefinition& definition) {
    return inTex(definition.statement)
        .replace(codePattern(R"(^```\w*\n([\s\S]*?)^```)"), "{\\ttfamily\\obeylines\\obeyspaces\n\\1}")
        .replace(codePattern(R"(`([^`\n]+)`)"), "\\texttt{\\1}")
        .replace(codePattern(R"(\*\*([^*\n]+)\*\*)"), "\\textbf{\\1}")
        .replace(codePattern(R"(^(?:\\#)+ +(.+)$)"), "\\section*{\\1}");
}

/// All that the package's validators need to know.
QByteArray formAsJson(const ExerciseDefinition& definition) {
    QJsonObject form{{"input", QString::fromStdString(definition.form.input)},
                     {"separator", QString::fromStdString(definition.form.separator)}};
    for (const char* key : {"rows", "columns", "palette", "parameters"}) {
        form[key] = definition.manifest[key].toArray();
    }
    return QJsonDocument(form).toJson();
}

} // namespace

void adaptPackage(const ExerciseDefinition& definition, Files& package) {
    const auto addProgram = [&](const QString& program, const QString& folder) {
        for (const auto& [name, bytes] : neededBy({program}, definition.programFiles())) {
            package[folder + u'/' + name] = bytes;
        }
    };
    const bool isJudged = !definition.judge.isEmpty();
    const bool comparesLines = !isJudged && definition.form.answer == grid::AnswerKind::Board;
    std::erase_if(package, [&](const auto& file) {
        return (!isJudged && file.first.startsWith("output_validators/judge/")) ||
               (!comparesLines && file.first.startsWith("output_validators/lines/"));
    });
    if (isJudged) {
        addProgram(definition.judge, "output_validators/judge/source");
        package["output_validators/judge/main"] = definition.judge.toUtf8();
    }
    package["input_validators/form/form.json"] = formAsJson(definition);
    package["problem_statement/problem.en.tex"] =
        QString("\\problemname{%1}\n\n%2\n")
            .arg(inTex(definition.title), statementInTex(definition).trimmed())
            .toUtf8();
    // A text in JSON is one in YAML too.
    const QByteArray name =
        QJsonDocument(QJsonArray{definition.title}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    package["problem.yaml"] =
        "name: " + name + "\nsource: Chalkgrid\n" +
        (isJudged || comparesLines ? "validation: custom\n"
                                   : "validation: default\nvalidator_flags: case_sensitive\n");
}

} // namespace chalkgrid::ui
