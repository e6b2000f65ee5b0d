#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

// Boards that have the counts of pieces that the form asks for, where their size allows. The solution may
// still reject them.
namespace chalkgrid::grid {

/// With no more pieces than it must have.
[[nodiscard]] Board emptyBoard(const Form& form, Size size, const std::vector<int>& values);

/// Noise, lines, or one piece a row. About `percent` of the noise's cells hold a piece.
[[nodiscard]] Board randomBoard(const Form& form, Size size, int percent, Random& random);

/// Mostly small, sometimes thin.
[[nodiscard]] Size randomSize(const Form& form, Random& random);

/// With a piece more or, now and then, two.
[[nodiscard]] Board grown(const Form& form, Board board, Random& random);

/// With one small change: a piece, a parameter, two rows, or the way up.
[[nodiscard]] Board changed(const Form& form, Board board, Random& random);

/// Cropped or filled out at the bottom and the right. A piece that the board must have is kept in.
[[nodiscard]] Board resized(const Form& form, const Board& board, Size size);

} // namespace chalkgrid::grid
