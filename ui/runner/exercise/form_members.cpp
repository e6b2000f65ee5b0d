// The members of exercise.json that say what boards there are, and those of one board.
#include "engine/grid/notation.h"
#include "ui/runner/exercise/manifest.h"

namespace chalkgrid::ui {
namespace {

using grid::Parameter;

class FormReader {
    Q_DECLARE_TR_FUNCTIONS(ExerciseReader)

public:
    FormReader(Manifest& manifest, ExerciseDefinition& made)
        : manifest_(manifest), made_(made), form_(made.form) {}

    void read(const QJsonObject& root) {
        readSizes(root);
        readCells(root);
        manifest_.eachItem(root, "parameters", 16, tr("Parameter %1"),
                           [this](const QJsonObject& one) { readParameter(one); });
        form_.turns = piecesOf(root, "turns");
        form_.falls = Manifest::truthOf(root, "falls");
        if (root.contains(u"input")) {
            form_.input = Manifest::textOf(root, "input", 1000).remove(u'\r').toStdString();
        }
        form_.answer = static_cast<grid::AnswerKind>(Manifest::wordOf(root, "answer", answerNames, 0));
        if (const std::optional<Phrase> fault = grid::findFault(form_)) {
            throw DataError(translated(*fault));
        }
    }

private:
    void readSizes(const QJsonObject& root) {
        form_.isSquare = Manifest::truthOf(root, "square");
        form_.rows = Manifest::rangeOf(root, "rows", 1, grid::maxSide);
        form_.columns = form_.isSquare && !root.contains(u"columns")
                            ? form_.rows
                            : Manifest::rangeOf(root, "columns", 1, grid::maxSide);
        if (form_.isSquare) {
            form_.rows = form_.columns = {std::max(form_.rows.least, form_.columns.least),
                                          std::min(form_.rows.most, form_.columns.most)};
        }
        if (form_.rows.count() <= 0) {
            throw DataError(tr("No board of these sizes is square."), "square");
        }
    }

    void readCells(const QJsonObject& root) {
        manifest_.eachItem(root, "palette", grid::maxPieces, tr("Piece %1"),
                           [this](const QJsonObject& one) { readPiece(one); });
        form_.separator = Manifest::inOneLine(Manifest::textOf(root, "separator", 8), "separator");
        if (!root.contains(u"numbers")) {
            if (form_.palette.empty()) {
                throw DataError(tr("\"palette\" must have the pieces, the empty one first."), "palette");
            }
            return;
        }
        if (!form_.palette.empty()) {
            throw DataError(tr("An exercise has either \"numbers\" or a \"palette\"."), "numbers");
        }
        form_.numbers = Manifest::rangeOf(root, "numbers", -grid::maxNumber, grid::maxNumber);
        if (!root.contains(u"separator") && (form_.numbers->least < 0 || form_.numbers->most > 9)) {
            form_.separator = " ";
        }
    }

    void readPiece(const QJsonObject& piece) {
        json::requireOnly(piece, {"text", "name", "count", "color", "shape"});
        grid::Piece made{Manifest::inOneLine(Manifest::textOf(piece, "text", 32, true), "text"),
                         Manifest::inOneLine(Manifest::textOf(piece, "name", 80, true), "name")};
        if (piece.contains(u"count")) {
            made.count = Manifest::rangeOf(piece, "count", 0, 1'000'000);
        }
        form_.palette.push_back(made);
        made_.looks.push_back({Manifest::textOf(piece, "color", 40), Manifest::textOf(piece, "shape", 40)});
    }

    [[nodiscard]] std::vector<int> piecesOf(const QJsonObject& object, const QString& key) const {
        std::vector<int> pieces;
        for (const QString& text : json::texts(object, key)) {
            const std::optional<int> piece = form_.pieceWritten(text.toStdString());
            if (!piece || pieces.size() == grid::maxPieces) {
                throw DataError(
                    tr("\"%1\" must list up to %2 pieces by their texts.").arg(key).arg(grid::maxPieces),
                    key);
            }
            pieces.push_back(*piece);
        }
        return pieces;
    }

    static QStringList readChoices(const QJsonObject& parameter, Parameter& made) {
        const QStringList choices = json::texts(parameter, "choices");
        const QStringList labels = json::texts(parameter, "labels");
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
            made.choices.push_back(Manifest::inOneLine(choice, "choices"));
            made.range = {0, static_cast<int>(choices.size()) - 1};
        }
        return labels.isEmpty() ? choices : labels;
    }

    static void readLetters(const QJsonObject& parameter, Parameter& made) {
        for (const char32_t letter : Manifest::textOf(parameter, "letters", 100, true).toUcs4()) {
            const std::string text = Manifest::inOneLine(QString::fromUcs4(&letter, 1), "letters");
            if (QChar::isSpace(letter) || std::ranges::count(made.choices, text) > 0) {
                throw DataError(tr("\"letters\" must all differ, and none can be a space."), "letters");
            }
            made.choices.push_back(text);
        }
        made.kind = Parameter::Kind::Text;
        made.range = Manifest::rangeOf(parameter, "length", 0, grid::maxTextLength);
    }

    void readParameter(const QJsonObject& parameter) {
        manifest_.requireOnly(parameter, {"name", "choices", "labels", "range"},
                              {"letters", "length", "cell", "on"});
        const QString name = Manifest::textOf(parameter, "name", 40, true);
        if (QStringList{"rows", "columns", "board", "title", "notes"}.contains(name) ||
            name.contains(QRegularExpression("[{}]"))) {
            throw DataError(tr("A parameter cannot be named \"%1\".").arg(name), name);
        }
        Parameter made{Manifest::inOneLine(name, "name")};
        made_.labels.push_back(readChoices(parameter, made));
        const bool isText = parameter.contains(u"letters") || parameter.contains(u"length");
        const bool isPlace = parameter.contains(u"cell") || parameter.contains(u"on");
        if (std::ranges::count(
                std::array{!made.choices.empty(), parameter.contains(u"range"), isText, isPlace}, true) !=
            1) {
            throw DataError(tr("A parameter has one of these: \"choices\", a \"range\", \"letters\" with a "
                               "\"length\", or \"cell\"."));
        }
        if (isText) {
            readLetters(parameter, made);
        } else if (isPlace) {
            made.kind = Parameter::Kind::Place;
            made.countsFrom = json::number(parameter["cell"], "cell", 0, 1);
            made.standsOn = piecesOf(parameter, "on");
        } else if (made.choices.empty()) {
            made.range = Manifest::rangeOf(parameter, "range", -grid::maxNumber, grid::maxNumber);
        }
        form_.parameters.push_back(made);
    }

    Manifest& manifest_;
    ExerciseDefinition& made_;
    grid::Form& form_;
};

grid::Value readValue(const Parameter& parameter, const QJsonValue& value) {
    const QString name = QString::fromStdString(parameter.name);
    const std::string text = value.toVariant().toString().toStdString();
    if (const int from = parameter.countsFrom; parameter.kind == Parameter::Kind::Place) {
        // As the input has it, too.
        QJsonArray place = value.toArray();
        for (const QString& word : value.toString().split(u' ', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            const int number = word.toInt(&isNumber);
            place << (isNumber ? number : -1);
        }
        if (place.size() != 2) {
            throw DataError(QCoreApplication::translate("ExerciseReader",
                                                        "\"%1\" must be a row and a column, such as [1, 2].")
                                .arg(name));
        }
        return Cell{json::number(place[1], name, from, from + grid::maxSide - 1) - from,
                    json::number(place[0], name, from, from + grid::maxSide - 1) - from};
    }
    if (parameter.kind == Parameter::Kind::Text) {
        std::string_view rest = text;
        const grid::Letters letters = parameter.takeLetters(rest);
        if (!value.isString() || !rest.empty()) {
            throw DataError(
                QCoreApplication::translate("ExerciseReader", "\"%1\" must be a text of its letters.")
                    .arg(name));
        }
        return letters;
    }
    if (parameter.choices.empty()) {
        return json::number(value, name, parameter.range.least, parameter.range.most);
    }
    const auto chosen = std::ranges::find(parameter.choices, text);
    if (chosen == parameter.choices.end()) {
        throw DataError(QCoreApplication::translate("ExerciseReader",
                                                    "\"%1\" must be one of its choices, such as \"%2\".")
                            .arg(name, QString::fromStdString(parameter.choices.front())));
    }
    return static_cast<int>(chosen - parameter.choices.begin());
}

} // namespace

void readForm(Manifest& manifest, ExerciseDefinition& definition) {
    FormReader(manifest, definition).read(definition.manifest);
}

grid::Board readBoardMembers(const grid::Form& form, const QJsonObject& rows, const QJsonObject& values) {
    grid::Board board;
    try {
        board.pieces = grid::readRows(form, json::lines(rows, "board"));
    } catch (const InputError& error) {
        throw DataError(QCoreApplication::translate("ExerciseReader", "In row %1 of \"board\": %2")
                            .arg(error.position().line)
                            .arg(translated(error.cause())));
    }
    QStringList names;
    for (const grid::Parameter& parameter : form.parameters) {
        names << QString::fromStdString(parameter.name);
    }
    json::requireOnly(values, QStringList{"title", "notes", "board"} + names);
    for (qsizetype i = 0; const grid::Parameter& parameter : form.parameters) {
        board.values.push_back(readValue(parameter, values[names[i++]]));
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
        const grid::Value& value = board.values[i++];
        const Cell* place = std::get_if<Cell>(&value);
        values[QString::fromStdString(parameter.name)] =
            place != nullptr ? QJsonArray{place->y + parameter.countsFrom, place->x + parameter.countsFrom}
            : parameter.choices.empty() ? QJsonValue(std::get<int>(value))
                                        : QString::fromStdString(parameter.textOf(value));
    }
    return values;
}

} // namespace chalkgrid::ui
