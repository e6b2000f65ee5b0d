// The cases that a students' copy of an exercise has in place of its solution.
#include "engine/grid/notation.h"
#include "ui/base/json.h"
#include "ui/runner/exercise/definition.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

class StoredCasesText {
    Q_DECLARE_TR_FUNCTIONS(StoredCases)
};

const QStringList endingNames{"finished", "crash", "timeout", "output limit"};

ExerciseDefinition::StoredCase storedCaseOf(const QJsonObject& object, const ExerciseDefinition& definition) {
    json::requireOnly(object, {"input", "answer", "group", "mistakes"});
    const grid::Board board = grid::readBoard(definition.form, json::text(object, "input").toStdString());
    if (const std::optional<Phrase> fault = grid::findFault(definition.form, board)) {
        throw InputError({}, *fault);
    }
    ExerciseDefinition::StoredCase stored{
        {grid::inputOf(definition.form, board), json::text(object, "answer").toStdString(),
         json::number(object["group"], "group", 0, static_cast<int>(definition.storedGroups.size()) - 1),
         grid::sizeOf(definition.form, board)}};
    for (const auto& item : json::list(object, "mistakes")) {
        const QJsonObject wrong = json::members(item, "mistakes");
        json::requireOnly(wrong, {"mistake", "ending", "answer"});
        stored.mistakes[json::number(wrong["mistake"], "mistake", 0,
                                     static_cast<int>(definition.mistakes.size()) - 1)] = {
            static_cast<check::Ending>(
                std::max<qsizetype>(0, endingNames.indexOf(json::text(wrong, "ending")))),
            json::text(wrong, "answer").toStdString()};
    }
    return stored;
}

} // namespace

QByteArray writeStoredCases(const std::vector<std::string>& groups,
                            const std::vector<ExerciseDefinition::StoredCase>& cases) {
    QJsonArray names;
    std::ranges::transform(groups, std::back_inserter(names), QString::fromStdString);
    QJsonArray list;
    for (const auto& [made, mistakes] : cases) {
        QJsonArray wrong;
        for (const auto& [mistake, answer] : mistakes) {
            wrong << QJsonObject{{"mistake", mistake},
                                 {"ending", endingNames[static_cast<int>(answer.ending)]},
                                 {"answer", QString::fromStdString(answer.text)}};
        }
        list << QJsonObject{{"input", QString::fromStdString(made.text)},
                            {"answer", QString::fromStdString(made.expected)},
                            {"group", made.group},
                            {"mistakes", wrong}};
    }
    return QJsonDocument(QJsonObject{{"groups", names}, {"cases", list}}).toJson();
}

void readStoredCases(ExerciseDefinition& definition) {
    constexpr qsizetype mostCases = 5000;
    QJsonObject root;
    try {
        root = json::parse(definition.files.at(definition.casesName));
    } catch (const FileError& error) {
        throw DataError(error.cause());
    }
    json::requireOnly(root, {"groups", "cases"});
    for (const QString& group : json::texts(root, "groups")) {
        definition.storedGroups.push_back(group.toStdString());
    }
    const QJsonArray cases = json::list(root, "cases");
    if (cases.isEmpty() || cases.size() > mostCases || definition.storedGroups.size() > 32) {
        throw DataError(
            StoredCasesText::tr("There must be 1 to %L1 cases, in at most 32 groups.").arg(mostCases));
    }
    for (int number = 1; const auto& item : cases) {
        try {
            const ExerciseDefinition::StoredCase stored =
                storedCaseOf(json::members(item, "cases"), definition);
            definition.stored[stored.made.text] = stored;
        } catch (const InputError& error) {
            throw DataError(StoredCasesText::tr("Case %1: %2").arg(number).arg(translated(error.cause())));
        }
        ++number;
    }
}

} // namespace chalkgrid::ui
