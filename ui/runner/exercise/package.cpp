// What a problem package says of a grid exercise.
#include "engine/grid/notation.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/exercise/starters.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

/// All that the package's validators need to know.
QByteArray formAsJson(const ExerciseDefinition& definition) {
    QJsonObject form{{"input", QString::fromStdString(definition.form.input)},
                     {"separator", QString::fromStdString(definition.form.separator)}};
    for (const char* key : {"palette", "numbers", "parameters", "turns"}) {
        form[key] = definition.manifest[key].toArray();
    }
    form["rows"] = QJsonArray{definition.form.rows.least, definition.form.rows.most};
    form["columns"] = QJsonArray{definition.form.columns.least, definition.form.columns.most};
    form["square"] = definition.form.isSquare;
    form["falls"] = definition.form.falls;
    return QJsonDocument(form).toJson();
}

Files solutionForJudge(const ExerciseDefinition& definition) {
    Files files = neededBy({definition.solution}, definition.programFiles());
    const SourceFile source(definition.solution, files.at(definition.solution));
    if (const std::optional<Driver> driver =
            definition.function ? driverFor(*definition.function, source) : std::nullopt) {
        files.erase(source.name);
        for (const auto& [name, bytes] : source.language->withDriver(source, *driver)) {
            files[source.folder() + name] = bytes;
        }
    } else if (const QString usual = source.language->facts.startOnAJudge;
               !usual.isEmpty() && !files.contains(usual)) {
        files[source.folder() + usual] = files.extract(source.name).mapped();
    }
    return files;
}

} // namespace

void adaptPackage(const ExerciseDefinition& definition, Files& package) {
    const bool isJudged = !definition.judge.isEmpty();
    const bool comparesLines = !isJudged && definition.form.answer == grid::AnswerKind::Board;
    std::erase_if(package, [&](const auto& file) {
        return (!isJudged && file.first.startsWith("output_validators/judge/")) ||
               (!comparesLines && file.first.startsWith("output_validators/lines/"));
    });
    if (isJudged) {
        // DOMjudge puts all of a validator's files side by side.
        for (const auto& [name, bytes] : neededBy({definition.judge}, definition.programFiles())) {
            package.emplace("output_validators/judge/" + name.section(u'/', -1), bytes);
        }
        package["output_validators/judge/start"] = definition.judge.section(u'/', -1).toUtf8();
    }
    package["input_validators/form/form.json"] = formAsJson(definition);
    package[statementName] = definition.fullStatement().toUtf8();
    if (definition.function) {
        package[statementName] +=
            '\n' +
            RunnerText::tr(
                "On a judge, hand in your language's starter files from the attachments, with the function "
                "filled in. They read a case and print its result as the samples show.")
                .toUtf8() +
            '\n';
        for (const auto& [name, bytes] : startersFor(*definition.function)) {
            package["attachments/" + name] = bytes;
        }
    } else {
        for (const Language* language : allLanguages()) {
            const Starter starter = starterFor(definition, *language);
            package["attachments/" + starter.name] = starter.text;
        }
    }
    for (const auto& [name, bytes] : definition.solution.isEmpty() ? Files() : solutionForJudge(definition)) {
        package["submissions/accepted/solution/" + name] = bytes;
    }
}

} // namespace chalkgrid::ui
