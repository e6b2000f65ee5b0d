#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

// Boards with an order to them that chance never meets, and that no change of one cell keeps.
namespace chalkgrid::grid {

enum class Pattern : std::uint8_t {
    // Each is its own mirror image.
    Transposed,
    LeftToRight,
    TopToBottom,
    HalfTurned,

    EvenDiagonals,
    LatinSquare, ///< No piece is twice in a row or a column. Some cells may be empty.
    Sudoku,      ///< Nor in a box.
    MagicSquare,
    AllDifferent,
    Sorted,    ///< In reading order, up or down.
    Staircase, ///< Along each row and down each column.
};
inline constexpr int patternCount = static_cast<int>(Pattern::Staircase) + 1;

/// Nothing where the form's sizes or pieces do not allow it.
[[nodiscard]] std::optional<Board> patternedBoard(const Form& form, Pattern pattern, Random& random);

/// The patterns by which the board is its own mirror image.
[[nodiscard]] std::vector<Pattern> mirrorsOf(const Grid<int>& pieces);
/// The cell, and all to which these mirrors take it.
[[nodiscard]] Cells withImages(Cell cell, Size size, const std::vector<Pattern>& mirrors);

} // namespace chalkgrid::grid
