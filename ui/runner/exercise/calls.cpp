#include "ui/runner/exercise/calls.h"

#include "engine/core/text.h"
#include "engine/grid/answers.h"
#include "engine/grid/notation.h"

namespace chalkgrid::ui {
namespace {

using Result = Function::Result;

QString asString(std::string_view text) {
    return asLiterals({QString::fromStdString(std::string(text))});
}

QString listOf(const QStringList& items, const QString& between = ", ") {
    return u'[' + items.join(between) + u']';
}

/// A row a line, each under the last if the first follows `indent` characters.
QString boardOf(const ExerciseDefinition& definition, const grid::Tiles& tiles, qsizetype indent) {
    const Function& function = *definition.function;
    QStringList rows;
    for (int y = 0; y < tiles.codes.size().height; ++y) {
        QStringList cells;
        for (int x = 0; x < tiles.codes.size().width; ++x) {
            const std::string text = tiles.textAt(definition.form, {x, y});
            const QString plain = function.isIndexed && tiles.isPiece({x, y})
                                      ? QString::number(tiles.codes[{x, y}])
                                      : QString::fromStdString(text);
            const bool isTruth = function.cell == Function::CellType::Bool && tiles.isPiece({x, y});
            cells << (function.cell == Function::CellType::Char ? asString(text)
                      : isTruth                                 ? QString(plain == u"0" ? "false" : "true")
                                                                : plain);
        }
        rows << (function.cell == Function::CellType::Rows
                     ? asString(cells.join(function.separator).toStdString())
                     : listOf(cells));
    }
    return listOf(rows, ",\n" + QString(indent + 1, u' '));
}

QString resultOf(const ExerciseDefinition& definition, const std::string& output, Size asked) {
    const Result kind = definition.function->result;
    const QStringList words = QString::fromStdString(output).simplified().split(u' ', Qt::SkipEmptyParts);
    const std::string_view text = trimmed(output, "\r\n");
    if (kind == Result::Text && text == "(None)") {
        return "None";
    }
    if ((kind != Result::Text && text == "None") || text == "null" || !isResult(kind, output)) {
        return QString::fromStdString(std::string(text));
    }
    if (kind == Result::Cells) {
        QStringList cells;
        for (qsizetype i = 0; i < words.size(); i += 2) {
            cells << listOf(words.mid(i, 2));
        }
        return listOf(cells);
    }
    if (const auto tiles =
            kind >= Result::Board ? grid::tilesOf(definition.form, output, asked) : std::nullopt) {
        return boardOf(definition, *tiles, 0);
    }
    return kind == Result::Text                    ? asString(text)
           : kind == Result::Ints || words.empty() ? listOf(words)
                                                   : QString::fromStdString(std::string(text));
}

} // namespace

check::Call callOf(const ExerciseDefinition& definition, const std::string& input,
                   const std::string& expected, const std::string& got) {
    const Function& function = *definition.function;
    const grid::Form& form = definition.form;
    const grid::Board board = grid::readBoard(form, input);
    QStringList order = QStringList("board");
    for (const grid::Parameter& parameter : form.parameters) {
        order << QString::fromStdString(parameter.name);
    }
    const QJsonValue listed = definition.manifest["function"]["arguments"];
    QString text = function.name + u'(';
    for (std::size_t argument = 0;
         const QString& name : listed.isArray() ? listed.toVariant().toStringList() : order) {
        // What follows a board of several rows has a line of its own.
        text += argument == 0 ? QString()
                : text.endsWith(u']') && text.contains(u'\n')
                    ? ",\n" + QString(function.name.size() + 1, u' ')
                    : ", ";
        const qsizetype which = order.indexOf(name) - 1;
        const bool isText = function.arguments[argument++].kind == Function::Argument::Kind::Text;
        if (which < 0) {
            text += boardOf(definition, {board.pieces}, text.size());
        } else if (const Cell* place = std::get_if<Cell>(&board.values[which])) {
            text += QString("%1, %2").arg(place->y).arg(place->x);
            ++argument;
        } else {
            const std::string value = form.parameters[which].textOf(board.values[which]);
            text += isText ? asString(value) : QString::fromStdString(value);
        }
    }
    return {text.toStdString() + ')', resultOf(definition, expected, board.size()).toStdString(),
            resultOf(definition, got, board.size()).toStdString(), function.result == Result::InPlace};
}

bool isResult(Result kind, std::string_view output) {
    const std::vector<std::string_view> words = check::splitWords(output);
    const bool areNumbers = std::ranges::all_of(
        words, [](std::string_view word) { return isDigits(word.substr(word.starts_with('-') ? 1 : 0)); });
    switch (kind) {
    case Result::Int: return areNumbers && words.size() == 1;
    case Result::Bool: return words.size() == 1 && (words[0] == "true" || words[0] == "false");
    case Result::Ints: return areNumbers;
    case Result::Cells: return areNumbers && words.size() % 2 == 0;
    default: return true;
    }
}

} // namespace chalkgrid::ui
