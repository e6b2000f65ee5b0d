#include "ui/output/assignment.h"

#include "ui/base/statement.h"

#include "engine/core/input_error.h"
#include "ui/base/archive.h"
#include "ui/output/handout.h"
#include "ui/runner/exercise/definition.h"
#include "ui/runner/program/checker.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace chalkgrid::ui {
namespace {

class AssignmentText {
    Q_DECLARE_TR_FUNCTIONS(Assignment)
};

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

/// Code, bold type, lists and headings keep their meaning, and any other Markdown stays as it was typed.
QByteArray statementInTex(const QString& title, const QString& markdown) {
    const QString body =
        inTex(markdown + u'\n')
            .replace(codePattern(R"(^```\w*\n([\s\S]*?)^```)"), "{\\ttfamily\\obeylines\\obeyspaces\n\\1}")
            .replace(codePattern(R"(`([^`\n]+)`)"), "\\texttt{\\1}")
            .replace(codePattern(R"(\*\*([^*\n]+)\*\*)"), "\\textbf{\\1}")
            .replace(codePattern(R"(\*([^*\n]+)\* \x{2028})"), "\\emph{\\1}: ")
            .replace(codePattern(R"(((?:^-  .*\n(?:  .*\n)*)+))"), "\\begin{itemize}\n\\1\\end{itemize}\n")
            .replace(codePattern("^- "), "\\item{} ")
            .replace(codePattern(R"(^(?:\\#)+ +(.+)$)"), "\\section*{\\1}");
    return QString("\\problemname{%1}\n\n%2\n").arg(inTex(title), body.trimmed()).toUtf8();
}

QByteArray problemYaml(const Game& game, const Rights& rights, bool hasValidator) {
    // A text in JSON is one in YAML too.
    const auto quoted = [](const QString& text) {
        return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    };
    return "name: " + quoted(game.title()) +
           "\nuuid: " + QUuid::createUuid().toByteArray(QUuid::WithoutBraces) + "\nsource: Chalkgrid\n" +
           (rights.author.isEmpty() ? QByteArray() : QByteArray("author: " + quoted(rights.author) + '\n')) +
           "# One of: " + Rights::licences.join(", ").toUtf8() + "\nlicense: " + rights.licence.toUtf8() +
           (hasValidator ? "\nvalidation: custom\n"
                         : "\nvalidation: default\nvalidator_flags: case_sensitive\n");
}

void addData(Files& package, const QString& folder, const check::Problem& problem,
             const std::vector<check::Batch>& batches) {
    const int digits = std::max(2, static_cast<int>(QString::number(batches.size()).size()));
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const QString stem = folder + QString("/%1").arg(i + 1, digits, 10, QChar('0'));
        package[stem + ".in"] = QByteArray::fromStdString(problem.inputOf(batches[i]));
        package[stem + ".ans"] = QByteArray::fromStdString(problem.outputOf(batches[i]));
    }
}

std::vector<check::Case> casesOf(const check::Problem& problem, const Scene& scene) {
    try {
        return problem.read(scene.inputText({{scene.openingPosition()}}).toStdString());
    } catch (const InputError&) {
        return {};
    }
}

/// For a teacher who gives none: the task's own, or else the first examples.
std::vector<check::Case> usualSamples(const Game& game, const check::Problem& problem) {
    if (!game.task().samples.empty()) {
        return problem.read(game.task().samples);
    }
    std::vector<check::Case> samples;
    for (const Entry& example : game.examples().mid(0, 3)) {
        std::ranges::move(casesOf(problem, *example.scene), std::back_inserter(samples));
    }
    return samples.empty() ? std::vector{std::ranges::min(game.task().suite().cases, {}, &check::Case::size)}
                           : samples;
}

} // namespace

QString shortNameLike(const QString& name) {
    const QString kept =
        name.normalized(QString::NormalizationForm_KD).toLower().remove(QRegularExpression("[^a-z0-9]"));
    return kept.isEmpty() ? "problem" : kept;
}

QStringList writeAssignment(const Game& game, const Entries& boards, const QString& folder,
                            const Rights& rights, const StopToken& stop) {
    requireEmptyFolder(folder);
    const ProgrammingTask& task = game.task();
    const check::Problem problem = task.problemForSuite(stop);
    std::vector<check::Case> samples;
    QStringList leftOut;
    for (int i = 0; i < boards.size(); ++i) {
        const std::vector<check::Case> defined = casesOf(problem, *boards[i].scene);
        samples.insert(samples.end(), defined.begin(), defined.end());
        if (defined.empty()) {
            leftOut << boards[i].label(i);
        }
    }
    if (samples.empty()) {
        samples = usualSamples(game, problem);
    }

    Files package = readFolder(task.packageFolder());
    if (task.adaptPackage) {
        task.adaptPackage(package);
    }
    const auto has = [&](const char* part) {
        return std::ranges::any_of(package, [&](const auto& file) { return file.first.startsWith(part); });
    };
    const QString statement = translatedStatement(QString::fromUtf8(package.extract(statementName).mapped()));
    package["problem.yaml"] = problemYaml(game, rights, has("output_validators/"));
    package["problem_statement/problem." + QLocale::languageToCode(spokenLanguage()) + ".tex"] =
        statementInTex(game.title(), statement);
    package["problem.pdf"] = handoutOf(game, statement, problem, samples, stop);
    package["domjudge-problem.ini"] =
        "timelimit = " + QByteArray::number(check::Settings().timeout.count()) + '\n';
    // A few boards to a sample show how they follow each other, and still fit beside the statement.
    addData(package, "data/sample", problem,
            check::piecesOf(check::batchOf(samples), std::min<std::size_t>(problem.batchLimit, 3)));
    addData(package, "data/secret", problem, problem.plan(task.suite().cases));
    const QString name = QFileInfo(QDir::cleanPath(QDir(folder).absolutePath())).fileName();
    Files packed = package;
    // DOMjudge sees a submission of several files only by its folder's own entry.
    for (const auto& [path, bytes] : package) {
        if (path.startsWith("submissions/") && path.count(u'/') > 2) {
            packed[path.section(u'/', 0, 2) + u'/'];
        }
    }
    package[shortNameLike(name) + ".zip"] = zipOf(packed);
    storeFolder(folder, package);

    QStringList notes;
    if (!leftOut.isEmpty()) {
        notes << AssignmentText::tr("These boards go beyond the exercise, and are not among the samples: %1.")
                     .arg(leftOut.join("; "));
    }
    if (name != shortNameLike(name)) {
        notes << AssignmentText::tr(
                     "Kattis wants a folder whose name has only lower-case letters and digits, such as %1.")
                     .arg(shortNameLike(name));
    }
    if (!has("submissions/")) {
        notes << AssignmentText::tr(
            "This copy of the exercise has no solution. Add one to submissions/accepted.");
    }
    return notes;
}

} // namespace chalkgrid::ui
