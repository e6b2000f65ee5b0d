#include "engine/grid/notation.h"

#include "engine/core/text.h"

namespace chalkgrid::grid {
namespace {

bool isName(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char letter) {
        return letter == '_' || isDigit(letter) || (lowerCased(letter) >= 'a' && lowerCased(letter) <= 'z');
    });
}

Part partNamed(const Form& form, std::string_view braced) {
    using Kind = Part::Kind;
    const std::string_view name = braced.substr(1, braced.size() - 2);
    if (const auto found = std::ranges::find(form.parameters, name, &Parameter::name);
        found != form.parameters.end()) {
        return {Kind::Parameter, braced, static_cast<int>(found - form.parameters.begin())};
    }
    return {name == "rows"      ? Kind::Rows
            : name == "columns" ? Kind::Columns
            : name == "board"   ? Kind::Board
            : isName(name)      ? Kind::Unknown
                                : Kind::Literal,
            braced};
}

/// Of the piece that the text starts with, or else of what stands in a piece's place.
std::size_t lengthOfCell(const Form& form, std::string_view text, std::string_view separator) {
    std::size_t longest = 0;
    for (const Piece& piece : form.palette) {
        if (text.starts_with(piece.text) &&
            (text.size() == piece.text.size() || text.substr(piece.text.size()).starts_with(separator))) {
            longest = std::max(longest, piece.text.size());
        }
    }
    if (longest > 0 || !separator.empty()) {
        return longest > 0 ? longest : std::min(text.find(separator), text.size());
    }
    return std::find_if(text.begin() + 1, text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }) -
           text.begin();
}

} // namespace

std::vector<Part> partsOf(const Form& form) {
    std::vector<Part> parts;
    const std::string_view input = form.input;
    std::size_t done = 0;
    for (std::size_t open = input.find('{'); open != std::string::npos; open = input.find('{', open + 1)) {
        const std::size_t close = input.find_first_of("{}", open + 1);
        if (close == std::string::npos || input[close] == '{') {
            continue;
        }
        if (const Part part = partNamed(form, input.substr(open, close + 1 - open));
            part.kind != Part::Kind::Literal) {
            parts.push_back({Part::Kind::Literal, input.substr(done, open - done)});
            parts.push_back(part);
            done = close + 1;
        }
    }
    parts.push_back({Part::Kind::Literal, input.substr(done)});
    return parts;
}

std::vector<std::string> rowsOf(const Form& form, const Grid<int>& pieces) {
    std::vector<std::string> rows(pieces.size().height);
    for (const Cell cell : pieces.cells()) {
        if (cell.x > 0) {
            rows[cell.y] += form.separator;
        }
        rows[cell.y] += form.textOf(pieces[cell]);
    }
    return rows;
}

std::string inputOf(const Form& form, const Board& board) {
    std::string text;
    for (const Part& part : partsOf(form)) {
        switch (part.kind) {
        case Part::Kind::Rows: text += std::to_string(board.size().height); break;
        case Part::Kind::Columns: text += std::to_string(board.size().width); break;
        case Part::Kind::Parameter:
            text += form.parameters[part.parameter].textOf(board.values[part.parameter]);
            break;
        case Part::Kind::Board:
            for (const std::string& row : rowsOf(form, board.pieces)) {
                text += row + '\n';
            }
            text.pop_back();
            break;
        default: text += part.text;
        }
    }
    return text;
}

std::vector<std::string_view> splitRow(const Form& form, std::string_view row) {
    const bool keepsSpaces = form.keepsSpaces();
    const std::string_view separator = keepsSpaces ? form.separator : trimmed(form.separator);
    if (!keepsSpaces && separator.empty() && !form.separator.empty()) {
        return wordsOf(row, maxSide + 1, " \t");
    }
    std::vector<std::string_view> cells;
    for (row = keepsSpaces ? row : trimmed(row); !row.empty() && cells.size() <= maxSide;) {
        const std::string_view cell = row.substr(0, lengthOfCell(form, row, separator));
        cells.push_back(keepsSpaces || separator.empty() ? cell : trimmed(cell));
        row.remove_prefix(std::min(row.size(), cell.size() + separator.size()));
    }
    return cells;
}

} // namespace chalkgrid::grid
