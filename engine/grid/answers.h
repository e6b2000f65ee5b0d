#pragma once

#include "engine/grid/form.h"

// What an output means on the board.
namespace chalkgrid::grid {

/// A board whose cells may hold more than pieces, such as Minesweeper's digits.
struct Tiles {
    static constexpr int firstOther = maxNumber + 1;

    Grid<int> codes; ///< A piece, or firstOther and a place among the others.
    std::vector<std::string> others;

    [[nodiscard]] bool isPiece(Cell cell) const { return codes[cell] < firstOther; }
    [[nodiscard]] std::string textAt(const Form& form, Cell cell) const {
        return isPiece(cell) ? form.textOf(codes[cell]) : others[codes[cell] - firstOther];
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

/// The parameter that is a text of moves, where the answer shows what they lead to.
[[nodiscard]] std::optional<std::size_t> movesParameter(const Form& form);

/// Where a walker starts: at the first place, or else on the first piece of which a board has one.
[[nodiscard]] std::optional<Cell> startOfWalk(const Form& form, const Board& board);

/// Boards line by line, without trailing white space; anything else word by word.
[[nodiscard]] bool sameAnswer(const Form& form, std::string_view one, std::string_view other);

} // namespace chalkgrid::grid
