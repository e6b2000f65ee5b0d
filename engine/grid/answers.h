#pragma once

#include "engine/grid/form.h"

// What an output means on the board.
namespace chalkgrid::grid {

/// A board whose cells may hold more than pieces, such as Minesweeper's digits.
struct Tiles {
    Grid<int> codes; ///< A place in the palette, or maxPieces and a place among the others.
    std::vector<std::string> others;

    [[nodiscard]] std::string_view textAt(const Form& form, Cell cell) const {
        return codes[cell] < maxPieces ? form.palette[codes[cell]].text : others[codes[cell] - maxPieces];
    }
};

/// Nothing unless its rows are equally long. Trailing spaces may be missing where a piece is one.
[[nodiscard]] std::optional<Tiles> tilesOf(const Form& form, std::string_view output, Size asked);

/// Those of the first that the second lacks or holds otherwise.
[[nodiscard]] Cells differingCells(const Form& form, const Tiles& one, const Tiles& other);

/// The answer as a board to ask about next, if it is one of the same size.
[[nodiscard]] std::optional<Board> boardAfter(const Form& form, const Board& asked, const Tiles& answer);

/// Pairs of row and column, perhaps after their count. Those off the board are left out.
[[nodiscard]] Cells cellsOf(std::string_view output, Size size);

/// From the start, as far as the first cell off the board. Empty unless the last word is a path.
[[nodiscard]] Cells pathOf(const Form& form, const Board& asked, std::string_view output);

/// Boards line by line, without trailing white space; anything else word by word.
[[nodiscard]] bool sameAnswer(const Form& form, std::string_view one, std::string_view other);

} // namespace chalkgrid::grid
