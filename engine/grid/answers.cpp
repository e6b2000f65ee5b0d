#include "engine/grid/answers.h"

#include "engine/check/words.h"
#include "engine/core/text.h"
#include "engine/grid/notation.h"

#include <map>

namespace chalkgrid::grid {
namespace {

std::string_view withoutTrailingBlanks(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n\f\v") + 1);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return withoutTrailingBlanks(line);
}

} // namespace

std::optional<Tiles> tilesOf(const Form& form, std::string_view output, Size asked) {
    std::vector<std::vector<std::string_view>> rows;
    Size size;
    for (output = withoutTrailingBlanks(output); !output.empty() && rows.size() <= maxSide; ++size.height) {
        rows.push_back(splitRow(form, takeLine(output)));
        size.width = std::max(size.width, static_cast<int>(rows.back().size()));
    }
    const auto space =
        std::ranges::find_if(form.palette, [](const Piece& piece) { return trimmed(piece.text).empty(); });
    if (space != form.palette.end()) {
        size = {std::max(size.width, asked.width), std::max(size.height, asked.height)};
        rows.resize(size.height);
        for (std::vector<std::string_view>& row : rows) {
            row.resize(size.width, space->text);
        }
    }
    if (size.area() == 0 || std::max(size.width, size.height) > maxSide ||
        std::ranges::any_of(rows, [&](const auto& row) { return std::ssize(row) != size.width; })) {
        return std::nullopt;
    }
    Tiles tiles{Grid<int>(size)};
    std::map<std::string_view, int> codes;
    for (const Cell cell : tiles.codes.cells()) {
        const std::string_view text = rows[cell.y][cell.x];
        if (const std::optional<int> piece = form.pieceWritten(text); piece && form.textOf(*piece) == text) {
            tiles.codes[cell] = *piece;
            continue;
        }
        const auto [entry, isNew] =
            codes.try_emplace(text, Tiles::firstOther + static_cast<int>(tiles.others.size()));
        if (isNew) {
            tiles.others.emplace_back(text);
        }
        tiles.codes[cell] = entry->second;
    }
    return tiles;
}

Cells differingCells(const Form& form, const Tiles& one, const Tiles& other) {
    Cells cells;
    for (const Cell cell : one.codes.cells()) {
        if (!other.codes.contains(cell) || one.textAt(form, cell) != other.textAt(form, cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::optional<Board> boardAfter(const Form& form, const Board& asked, const Tiles& answer) {
    if (!answer.others.empty() || answer.codes.size() != asked.size()) {
        return std::nullopt;
    }
    Board board{answer.codes, asked.values};
    return findFault(form, board) ? std::nullopt : std::optional(std::move(board));
}

Cells cellsOf(std::string_view output, Size size) {
    std::vector<int> numbers;
    for (const std::string_view word : wordsOf(output, 2 * maxSide * maxSide + 1, " \t\r\n,;:()[]")) {
        if (const std::optional<int> number = integerOf(word)) {
            numbers.push_back(*number);
        }
    }
    Cells cells;
    for (std::size_t i = numbers.size() % 2; i < numbers.size(); i += 2) {
        if (const Cell cell{numbers[i + 1], numbers[i]}; size.contains(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Cells pathOf(const Form& form, const Board& asked, std::string_view output) {
    constexpr std::string_view letters = "URDL";
    output = withoutTrailingBlanks(output);
    const std::string_view word = output.substr(output.find_last_of(" \t\r\n") + 1);
    const Cells starts = asked.pieces.find(form.pieceNamed("start").value_or(-1));
    if (starts.empty() || word.empty() || word.find_first_not_of(letters) != std::string::npos) {
        return {};
    }
    Cells path{starts.front()};
    for (const char letter : word.substr(0, maxSide * maxSide)) {
        if (asked.pieces.contains(path.back())) {
            path.push_back(path.back() + stepOf(static_cast<Direction>(letters.find(letter))));
        }
    }
    return path;
}

std::optional<std::size_t> movesParameter(const Form& form) {
    const auto moves = std::ranges::find_if(form.parameters, [&](const Parameter& parameter) {
        return parameter.kind == Parameter::Kind::Text && !form.spells(parameter);
    });
    const bool isShown = form.answer == AnswerKind::Board || form.answer == AnswerKind::Cells;
    return isShown && moves != form.parameters.end() ? std::optional(moves - form.parameters.begin())
                                                     : std::nullopt;
}

std::optional<Cell> startOfWalk(const Form& form, const Board& board) {
    for (const Value& value : board.values) {
        if (const Cell* place = std::get_if<Cell>(&value)) {
            return *place;
        }
    }
    const auto single = std::ranges::find(form.palette, Range{1, 1}, &Piece::count);
    const Cells cells = single == form.palette.end()
                            ? Cells()
                            : board.pieces.find(static_cast<int>(single - form.palette.begin()));
    return cells.empty() ? std::nullopt : std::optional(cells.front());
}

bool sameAnswer(const Form& form, std::string_view one, std::string_view other) {
    if (form.answer != AnswerKind::Board) {
        return check::sameWords(one, other);
    }
    while (!one.empty() || !other.empty()) {
        if (takeLine(one) != takeLine(other)) {
            return false;
        }
    }
    return true;
}

} // namespace chalkgrid::grid
