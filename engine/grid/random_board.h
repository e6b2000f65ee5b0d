#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

// Boards that have the counts of pieces that the form asks for, where their size allows. The solution may
// still reject them.
namespace chalkgrid::grid {

/// With no more pieces than it must have.
[[nodiscard]] Board emptyBoard(const Form& form, Size size, const Values& values);

/// To begin with where there is no example: empty if that tells anything, and the same every time.
[[nodiscard]] Board firstBoard(const Form& form);

/// Noise, lines, one piece a row, or a game's moves. About `percent` of the noise's cells hold a piece.
[[nodiscard]] Board randomBoard(const Form& form, Size size, int percent, Random& random);

/// Mostly small, sometimes thin.
[[nodiscard]] Size randomSize(const Form& form, Random& random);

/// Cropped or filled out at the bottom and the right. A piece that the board must have is kept in.
[[nodiscard]] Board resized(const Form& form, const Board& board, Size size);

} // namespace chalkgrid::grid
