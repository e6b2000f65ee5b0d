#include "ui/runner/exercise/definition.h"

#include "engine/grid/notation.h"
#include "ui/base/json.h"
#include "ui/base/text.h"
#include "ui/runner/languages/languages.h"

#include <QCoreApplication>
#include <QDir>

namespace chalkgrid::ui {
namespace {

constexpr auto exerciseFormatName = "chalkgrid-exercise";
constexpr int exerciseFormatVersion = 1;

class ExerciseReader {
    Q_DECLARE_TR_FUNCTIONS(ExerciseReader)

public:
    explicit ExerciseReader(Files files) { made_.files = std::move(files); }

    ExerciseDefinition read() && {
        requireSafeFiles();
        const QByteArray& bytes = made_.files.at(manifestName);
        made_.manifest = json::parse(bytes);
        try {
            readManifest(made_.manifest);
        } catch (const DataError& error) {
            const qsizetype at =
                error.member.isEmpty() ? -1 : bytes.indexOf('"' + error.member.toUtf8() + '"');
            // A member of a list's item has namesakes, so its place is only sure where there is one.
            const bool isPlaced =
                at >= 0 && (place_.isEmpty() || bytes.count('"' + error.member.toUtf8() + '"') == 1);
            const QByteArray before = bytes.left(isPlaced ? at : 0);
            throw FileError(place_.isEmpty() ? error.cause() : tr("%1: %2").arg(place_, error.cause()),
                            {static_cast<int>(before.count('\n')) + 1,
                             static_cast<int>(before.size() - before.lastIndexOf('\n'))});
        }
        return std::move(made_);
    }

private:
    void requireSafeFiles() const {
        constexpr std::size_t mostFiles = 200;
        static const QRegularExpression unsafe(R"([\\:\x00-\x1f]|(?:\A|/)\.{0,2}(?:/|\z))");
        if (!made_.files.contains(manifestName)) {
            throw FileError(tr("There is no %1.").arg(manifestName));
        }
        if (made_.files.size() > mostFiles || made_.files.at(manifestName).size() > 4 << 20) {
            throw FileError(
                tr("An exercise has at most %1 files, and 4 MiB in %2.").arg(mostFiles).arg(manifestName));
        }
        for (const auto& [name, bytes] : made_.files) {
            if (name.contains(unsafe)) {
                throw FileError(
                    tr("\"%1\" is not the name of a file inside the exercise.").arg(name.left(80)));
            }
        }
    }

    static QString textOf(const QJsonObject& object, const QString& key, qsizetype longest,
                          bool isNeeded = false) {
        const QString text = json::text(object, key);
        if (text.size() > longest) {
            throw DataError(tr("\"%1\" has at most %2 characters.").arg(key).arg(longest), key);
        }
        if (isNeeded && text.isEmpty()) {
            throw DataError(tr("\"%1\" is missing or empty.").arg(key), key);
        }
        return text;
    }

    static std::string inOneLine(const QString& text, const QString& key) {
        if (text.contains(QRegularExpression(R"([\x00-\x08\x0a-\x1f\x7f\x{85}\x{2028}\x{2029}\x{feff}])"))) {
            throw DataError(tr("\"%1\" may hold no line end or control character.").arg(key), key);
        }
        return text.toStdString();
    }

    static grid::Range rangeOf(const QJsonObject& object, const QString& key, int low, int high) {
        const QJsonArray ends = object[key].toArray();
        if (ends.size() != 2 || ends[0].toDouble() > ends[1].toDouble()) {
            throw DataError(tr("\"%1\" must be the least and the most, such as [1, 10].").arg(key), key);
        }
        return {json::number(ends[0], key, low, high), json::number(ends[1], key, low, high)};
    }

    /// `name` has %1 for the item's number.
    void eachItem(const QJsonObject& object, const QString& key, qsizetype most, const QString& name,
                  const std::function<void(const QJsonObject&)>& read) {
        const QJsonArray items = json::list(object, key);
        if (items.size() > most) {
            throw DataError(tr("\"%1\" has at most %2 items.").arg(key).arg(most), key);
        }
        for (int number = 1; const auto& item : items) {
            place_ = name.arg(number++);
            read(json::members(item, key));
        }
        place_.clear();
    }

    [[nodiscard]] QString fileOf(const QJsonObject& object, const QString& key, bool isProgram = true) const {
        const QString name = QDir::cleanPath(textOf(object, key, 200).replace(u'\\', u'/'));
        if (!name.isEmpty() && isProgram && !isPlainSource(name)) {
            throw DataError(tr("\"%1\" must name a file in %2, not %3.").arg(key, languageNames(), name),
                            key);
        }
        if (!name.isEmpty() && !made_.files.contains(name)) {
            throw DataError(tr("\"%1\" names %2, which is not in the exercise's folder.").arg(key, name),
                            key);
        }
        return name;
    }

    void readPiece(const QJsonObject& piece) {
        json::requireOnly(piece, {"text", "name", "count", "color", "shape"});
        grid::Piece made{inOneLine(textOf(piece, "text", 32, true), "text"),
                         inOneLine(textOf(piece, "name", 80, true), "name")};
        if (piece.contains(u"count")) {
            made.count = rangeOf(piece, "count", 0, 1'000'000);
        }
        made_.form.palette.push_back(made);
        made_.looks.push_back({textOf(piece, "color", 40), textOf(piece, "shape", 40)});
    }

    void readParameter(const QJsonObject& parameter) {
        json::requireOnly(parameter, {"name", "choices", "labels", "range"});
        const QString name = textOf(parameter, "name", 40, true);
        if (QStringList{"rows", "columns", "board", "title", "notes"}.contains(name) ||
            name.contains(QRegularExpression("[{}]"))) {
            throw DataError(tr("A parameter cannot be named \"%1\".").arg(name), name);
        }
        grid::Parameter made{inOneLine(name, "name")};
        const QStringList choices = json::texts(parameter, "choices");
        const QStringList labels = json::texts(parameter, "labels");
        if (choices.isEmpty() != parameter.contains(u"range")) {
            throw DataError(tr("A parameter has either \"choices\" or a \"range\"."));
        }
        if (choices.size() > 1000 || QSet<QString>(choices.begin(), choices.end()).size() < choices.size() ||
            std::ranges::any_of(choices, [](const QString& one) {
                return one.isEmpty() || one.size() > 200 || one != one.trimmed();
            })) {
            throw DataError(tr("\"choices\" must be at most 1,000 different texts of 1 to 200 characters, "
                               "with no space at either end."),
                            "choices");
        }
        if (!labels.isEmpty() && labels.size() != choices.size()) {
            throw DataError(tr("\"labels\" must have one text for each choice."), "labels");
        }
        for (const QString& choice : choices) {
            made.choices.push_back(inOneLine(choice, "choices"));
        }
        made.range = choices.isEmpty() ? rangeOf(parameter, "range", -1'000'000'000, 1'000'000'000)
                                       : grid::Range{0, static_cast<int>(choices.size()) - 1};
        made_.form.parameters.push_back(made);
        made_.labels.push_back(labels.isEmpty() ? choices : labels);
    }

    void readForm(const QJsonObject& root) {
        grid::Form& form = made_.form;
        form.rows = rangeOf(root, "rows", 1, grid::maxSide);
        form.columns = rangeOf(root, "columns", 1, grid::maxSide);
        eachItem(root, "palette", grid::maxPieces, tr("Piece %1"),
                 [this](const QJsonObject& one) { readPiece(one); });
        if (form.palette.empty()) {
            throw DataError(tr("\"palette\" must have the pieces, the empty one first."), "palette");
        }
        form.separator = inOneLine(textOf(root, "separator", 8), "separator");
        eachItem(root, "parameters", 16, tr("Parameter %1"),
                 [this](const QJsonObject& one) { readParameter(one); });
        if (root.contains(u"input")) {
            form.input = textOf(root, "input", 1000).remove(u'\r').toStdString();
        }
        const qsizetype kind = QStringList{"words", "board", "cells", "path"}.indexOf(
            root.contains(u"answer") ? json::text(root, "answer") : "words");
        if (kind < 0) {
            throw DataError(tr("\"answer\" must be words, board, cells or path."), "answer");
        }
        form.answer = static_cast<grid::AnswerKind>(kind);
        if (const std::optional<Phrase> fault = grid::findFault(form)) {
            throw DataError(translated(*fault));
        }
    }

    void readExample(const QJsonObject& example) {
        QJsonObject values = example;
        for (const char* own : {"title", "notes", "board"}) {
            values.remove(QLatin1String(own));
        }
        made_.examples.push_back({textOf(example, "title", 200), json::text(example, "notes"),
                                  readBoardMembers(made_.form, example, values)});
    }

    void readMistake(const QJsonObject& mistake) {
        json::requireOnly(mistake, {"source", "title", "hint"});
        const QString source = fileOf(mistake, "source");
        if (source.isEmpty() && !made_.solution.isEmpty()) {
            throw DataError(tr("\"source\" is missing."));
        }
        made_.mistakes.push_back({source,
                                  {"mistake-" + std::to_string(made_.mistakes.size() + 1),
                                   textOf(mistake, "title", 200, true).toStdString(),
                                   textOf(mistake, "hint", 2000).toStdString()}});
    }

    void readManifest(const QJsonObject& root) {
        if (root["format"].toString() != QLatin1String(exerciseFormatName)) {
            throw DataError(
                tr("It is not a Chalkgrid exercise: \"format\" should be \"%1\".").arg(exerciseFormatName),
                "format");
        }
        if (root["version"].toDouble() > exerciseFormatVersion) {
            throw DataError(tr("It is in a newer version of the format. Update Chalkgrid to open it."),
                            "version");
        }
        json::requireOnly(root, {"format", "version", "title", "question", "rows", "columns", "palette",
                                 "separator", "parameters", "input", "answer", "solution", "judge",
                                 "examples", "mistakes", "cases"});
        std::ignore = json::number(root["version"], "version", 1, exerciseFormatVersion);
        made_.title = textOf(root, "title", 200, true).simplified();
        made_.question = textOf(root, "question", 400).simplified();
        readForm(root);
        made_.solution = fileOf(root, "solution");
        made_.judge = fileOf(root, "judge");
        made_.casesName = fileOf(root, "cases", false);
        if (made_.solution.isEmpty() == made_.casesName.isEmpty()) {
            throw DataError(tr("\"solution\" must name the program that defines the rules. Only a students' "
                               "copy has \"cases\" in its place."));
        }
        eachItem(root, "examples", 500, tr("Example %1"),
                 [this](const QJsonObject& one) { readExample(one); });
        eachItem(root, "mistakes", 32, tr("Mistake %1"),
                 [this](const QJsonObject& one) { readMistake(one); });
        if (const auto statement = made_.files.find(statementName); statement != made_.files.end()) {
            if (statement->second.size() > 64 << 10) {
                throw DataError(tr("%1 has at most 64 KiB.").arg(statementName));
            }
            made_.statement = asText(statement->second).remove(u'\r');
        }
        if (!made_.casesName.isEmpty()) {
            place_ = made_.casesName;
            readStoredCases(made_);
        }
    }

    ExerciseDefinition made_;
    QString place_;
};

} // namespace

QStringList ExerciseDefinition::programs() const {
    QStringList names{solution, judge};
    for (const Mistake& mistake : mistakes) {
        names << mistake.source;
    }
    names.removeAll(QString());
    return names;
}

Files ExerciseDefinition::programFiles() const {
    Files rest = files;
    for (const QString& name : {manifestName, statementName, casesName}) {
        rest.erase(name);
    }
    return rest;
}

QString ExerciseDefinition::labelOf(std::size_t parameter, int value) const {
    return labels[parameter].isEmpty() ? QString::number(value) : labels[parameter].at(value);
}

ExerciseDefinition readExercise(Files files) {
    return ExerciseReader(std::move(files)).read();
}

grid::Board readBoardMembers(const grid::Form& form, const QJsonObject& rows, const QJsonObject& values) {
    grid::Board board;
    try {
        board.pieces = grid::readRows(form, json::lines(rows, "board"));
    } catch (const InputError& error) {
        throw DataError(ExerciseReader::tr("In row %1 of \"board\": %2")
                            .arg(error.position().line)
                            .arg(translated(error.cause())));
    }
    QStringList names;
    for (const grid::Parameter& parameter : form.parameters) {
        names << QString::fromStdString(parameter.name);
    }
    json::requireOnly(values, QStringList{"title", "notes", "board"} + names);
    for (qsizetype i = 0; const grid::Parameter& parameter : form.parameters) {
        const QString& name = names[i++];
        if (parameter.choices.empty()) {
            board.values.push_back(
                json::number(values[name], name, parameter.range.least, parameter.range.most));
            continue;
        }
        const auto chosen =
            std::ranges::find(parameter.choices, values[name].toVariant().toString().toStdString());
        if (chosen == parameter.choices.end()) {
            throw DataError(ExerciseReader::tr("\"%1\" must be one of its choices, such as \"%2\".")
                                .arg(name, QString::fromStdString(parameter.choices.front())));
        }
        board.values.push_back(static_cast<int>(chosen - parameter.choices.begin()));
    }
    return board;
}

QJsonArray rowsAsJson(const grid::Form& form, const grid::Board& board) {
    QJsonArray rows;
    for (const std::string& row : grid::rowsOf(form, board.pieces)) {
        rows << QString::fromStdString(row);
    }
    return rows;
}

QJsonObject valuesAsJson(const grid::Form& form, const grid::Board& board) {
    QJsonObject values;
    for (std::size_t i = 0; const grid::Parameter& parameter : form.parameters) {
        const int value = board.values[i++];
        values[QString::fromStdString(parameter.name)] =
            parameter.choices.empty() ? QJsonValue(value) : QString::fromStdString(parameter.textOf(value));
    }
    return values;
}

} // namespace chalkgrid::ui
