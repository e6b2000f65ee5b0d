// A draft's fields as the files of an exercise.
#include "ui/base/json.h"
#include "ui/base/statement.h"
#include "ui/base/text.h"
#include "ui/games/grid/grid_scene.h"
#include "ui/games/grid/maker/draft.h"
#include "ui/runner/exercise/exercise_folder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

std::optional<QJsonArray> rangeIn(const QString& words) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(\A(-?\d{1,9})(?:\s*(?:to|\.\.|-|–)\s*(-?\d{1,9}))?\z)").match(words.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return QJsonArray{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
}

QJsonObject pieceOf(const QStringList& row, qsizetype number) {
    QJsonObject piece{{"text", row[0]}, {"name", row[1].trimmed().isEmpty() ? row[0] : row[1].trimmed()}};
    if (row[0].isEmpty()) {
        throw FileError(Draft::tr("Piece %1 needs its text: what stands for it in the input.").arg(number));
    }
    for (const auto& [key, value] : {std::pair("shape", row[2]), std::pair("color", row[3])}) {
        if (!value.isEmpty()) {
            piece[key] = value;
        }
    }
    if (const std::optional<QJsonArray> count = rangeIn(row[4])) {
        piece["count"] = *count;
    } else if (!row[4].trimmed().isEmpty()) {
        throw FileError(
            Draft::tr("Piece %1: write how many as 1, or as 0 to 4, or leave it empty for any number.")
                .arg(number));
    }
    return piece;
}

QJsonObject parameterOf(const QStringList& row, qsizetype number) {
    QJsonObject parameter{{"name", row[Draft::ParameterName].trimmed()}};
    const QString values = row[Draft::ParameterValues].trimmed();
    if (row[Draft::ParameterKind] == Draft::nameOf(grid::Parameter::Kind::Text)) {
        const std::optional<QJsonArray> length = rangeIn(values.section(u',', -1));
        if (!length || !values.contains(u',')) {
            throw FileError(
                Draft::tr("Parameter %1: write its letters and then its length, such as UDLR, 1 to 12.")
                    .arg(number));
        }
        parameter["letters"] = values.section(u',', 0, -2).trimmed();
        parameter["length"] = *length;
        return parameter;
    }
    if (row[Draft::ParameterKind] == Draft::nameOf(grid::Parameter::Kind::Place)) {
        const QRegularExpressionMatch match =
            QRegularExpression(R"(\A(?:from\s*)?([01])(?:,\s*on\s+(.+))?\z)").match(values);
        if (!match.hasMatch()) {
            throw FileError(
                Draft::tr(
                    "Parameter %1: write from 0 or from 1, for how the input counts. To keep it on some "
                    "pieces, write them after that, such as: from 0, on .")
                    .arg(number));
        }
        parameter["cell"] = match.captured(1).toInt();
        QJsonArray on;
        for (const QRegularExpressionMatch& word :
             QRegularExpression(R"(“(.+?)”|(\S+))").globalMatch(match.captured(2))) {
            on << word.captured(word.lastCapturedIndex());
        }
        if (!on.isEmpty()) {
            parameter["on"] = on;
        }
        return parameter;
    }
    if (const std::optional<QJsonArray> range = rangeIn(values)) {
        parameter["range"] = *range;
        return parameter;
    }
    QJsonArray choices;
    QJsonArray labels;
    for (const QRegularExpressionMatch& item :
         QRegularExpression(R"(((?:\\.|[^\\,=])+)(?:=((?:\\.|[^\\,])+))?)").globalMatch(values)) {
        const auto textOf = [&](int group) {
            return item.captured(group).trimmed().replace(QRegularExpression(R"(\\(.))"), R"(\1)");
        };
        if (!textOf(1).isEmpty()) {
            choices << textOf(1);
            labels << textOf(item.lastCapturedIndex());
        }
    }
    if (choices.isEmpty()) {
        throw FileError(
            Draft::tr("Parameter %1 needs values: a range such as 1 to 5, or choices such as left, right.")
                .arg(number));
    }
    parameter["choices"] = choices;
    if (labels != choices) {
        parameter["labels"] = labels;
    }
    return parameter;
}

QJsonArray allOf(const QList<QStringList>& rows,
                 const std::function<QJsonObject(const QStringList&, qsizetype)>& objectOf) {
    QJsonArray list;
    for (const QStringList& row : rows) {
        list << objectOf(row, list.size() + 1);
    }
    return list;
}

QJsonObject mistakeOf(const QStringList& row, qsizetype /*number*/) {
    QJsonObject mistake{{"title", row[Draft::MistakeTitle]}, {"hint", row[Draft::MistakeHint]}};
    if (row[Draft::MistakeFile].isEmpty()) {
        mistake["replace"] = row[Draft::MistakeReplace];
        mistake["with"] = row[Draft::MistakeWith];
    } else {
        mistake["source"] = row[Draft::MistakeFile];
    }
    return mistake;
}

QJsonArray asJson(grid::Range range) {
    return {range.least, range.most};
}

void addCells(const Draft& draft, QJsonObject& manifest) {
    if (draft.hasNumbers) {
        manifest["numbers"] = asJson(draft.numbers);
        manifest["separator"] = draft.separator;
        return;
    }
    manifest["palette"] = allOf(draft.pieces, pieceOf);
    if (draft.falls) {
        manifest["falls"] = true;
    }
    QStringList played;
    for (const QStringList& piece : draft.pieces.mid(1)) {
        played << piece[Draft::PieceText];
    }
    const bool keepsTurns =
        !draft.turns.isEmpty() &&
        std::ranges::all_of(draft.turns, [&](const QString& text) { return played.contains(text); });
    if (draft.hasTurns) {
        manifest["turns"] = QJsonArray::fromStringList(keepsTurns ? draft.turns : played);
    }
}

QJsonObject functionOf(const Draft& draft) {
    QJsonObject function{{"name", draft.function},
                         {"board", Function::cellNames[static_cast<int>(draft.cell)]},
                         {"returns", Function::resultNames[static_cast<int>(draft.result)]}};
    QStringList names{"board"};
    for (const QStringList& parameter : draft.parameters) {
        names << parameter[Draft::ParameterName].trimmed();
    }
    // A parameter that has been renamed keeps its place.
    QStringList unplaced = names;
    unplaced.removeIf([&](const QString& name) { return draft.arguments.contains(name); });
    QStringList order;
    for (const QString& name : draft.arguments) {
        if (names.contains(name) || !unplaced.isEmpty()) {
            order << (names.contains(name) ? name : unplaced.takeFirst());
        }
    }
    if ((order << unplaced) != names) {
        function["arguments"] = QJsonArray::fromStringList(order);
    }
    return function;
}

/// The form has no field for it, so it stays for as long as its pieces do.
QJsonObject searchOf(const Draft& draft) {
    const auto before = draft.origin.find(manifestName);
    const QJsonObject search =
        before == draft.origin.end() ? QJsonObject() : json::parse(before->second)["search"].toObject();
    const auto isPiece = [&](const QString& name) {
        return name.isEmpty() || std::ranges::any_of(draft.pieces, [&](const QStringList& piece) {
                   return piece[Draft::PieceName] == name;
               });
    };
    const QStringList names = json::texts(search, "through")
                              << json::text(search, "from") << json::text(search, "to");
    return !draft.hasNumbers && std::ranges::all_of(names, isPiece) ? search : QJsonObject();
}

/// A bundled exercise is edited in the spoken language. While its statement is as it was, it is kept in
/// English, and so goes on being shown in each reader's.
void keepOurEnglish(const Draft& draft, QJsonObject& manifest, Files& files) {
    const auto before = draft.origin.find(statementName);
    if (spokenLanguage() == QLocale::English || before == draft.origin.end() ||
        translatedStatement(asText(before->second)) != draft.statement) {
        return;
    }
    files[statementName] = before->second;
    const QJsonObject old = json::parse(draft.origin.at(manifestName));
    for (const char* member : {"title", "question"}) {
        if (manifest.value(member) == translated(old[member].toString())) {
            manifest[member] = old[member];
        }
    }
}

bool needsVersion2(const QJsonObject& manifest) {
    const auto anyHas = [&](const char* list, const char* key) {
        const QJsonArray items = manifest[list].toArray();
        return std::any_of(items.begin(), items.end(),
                           [&](const auto& item) { return item.toObject().contains(QLatin1String(key)); });
    };
    return std::ranges::any_of(std::array{"numbers", "square", "turns", "falls", "function", "search"},
                               [&](const char* key) { return manifest.contains(QLatin1String(key)); }) ||
           anyHas("parameters", "letters") || anyHas("parameters", "cell") || anyHas("mistakes", "replace");
}

} // namespace

Draft Draft::withoutStaleMistakes() const {
    Draft fresh = *this;
    fresh.mistakes.removeIf([text = solutionFile().whole.remove(u'\r')](const QStringList& mistake) {
        return mistake[MistakeFile].isEmpty() && !text.contains(mistake[MistakeReplace]);
    });
    return fresh;
}

DrawnExercisePtr Draft::drawn(const Examples& examples) const {
    QJsonObject manifest{{"format", "chalkgrid-exercise"},
                         {"title", title},
                         {"rows", asJson(rows)},
                         {"columns", asJson(isSquare ? rows : columns)},
                         {"parameters", allOf(parameters, parameterOf)},
                         {"input", input},
                         {"answer", answerNames[static_cast<int>(answer)]},
                         {"solution", solution},
                         {"mistakes", allOf(mistakes, mistakeOf)}};
    addCells(*this, manifest);
    for (const auto& [key, value] :
         {std::pair("question", question), std::pair("separator", separator), std::pair("judge", judge)}) {
        if (!value.isEmpty()) {
            manifest[key] = value;
        }
    }
    if (isSquare) {
        manifest["square"] = true;
    }
    if (!function.isEmpty()) {
        manifest["function"] = functionOf(*this);
    }
    if (const QJsonObject search = searchOf(*this); !search.isEmpty()) {
        manifest["search"] = search;
    }
    manifest["version"] = needsVersion2(manifest) ? 2 : 1;
    QStringList used{solution, judge};
    for (const QStringList& mistake : mistakes) {
        used << mistake[MistakeFile];
    }
    Files files = neededBy(used, programs);
    if (!statement.trimmed().isEmpty()) {
        files[statementName] = statement.toUtf8();
    }
    keepOurEnglish(*this, manifest, files);
    files[manifestName] = QJsonDocument(manifest).toJson();

    // The examples can be written only once the form is known to be sound.
    const grid::Form form = readExercise(files).form;
    QJsonArray written;
    for (const ExerciseDefinition::Example& example : examples.boards) {
        const grid::Board board = converted(example.board, examples.form, form);
        QJsonObject object = valuesAsJson(form, board);
        object["title"] = example.title.left(200);
        object["notes"] = example.notes;
        object["board"] = rowsAsJson(form, board);
        written << object;
    }
    manifest["examples"] = written;
    files[manifestName] = QJsonDocument(manifest).toJson();
    return std::make_shared<const DrawnExercise>(files);
}

} // namespace chalkgrid::ui
