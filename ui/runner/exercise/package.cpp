// What a problem package says of a grid exercise.
#include "engine/grid/notation.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/exercise_folder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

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
    package[statementName] = definition.statement.toUtf8();
    if (!definition.solution.isEmpty()) {
        const QString folder = "submissions/accepted/solution";
        for (const auto& [name, bytes] : neededBy({definition.solution}, definition.programFiles())) {
            package[folder + u'/' + name] = bytes;
        }
        const QString usual = languageOf(definition.solution)->facts.startOnAJudge;
        if (!usual.isEmpty() && !package.contains(folder + u'/' + usual)) {
            auto start = package.extract(folder + u'/' + definition.solution);
            start.key() = start.key().section(u'/', 0, -2) + u'/' + usual;
            package.insert(std::move(start));
        }
    }
}

} // namespace chalkgrid::ui
