#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

// The boards next to a board. They may have a fault.
namespace chalkgrid::grid {

/// With a piece more or, now and then, two.
[[nodiscard]] Board grown(const Form& form, Board board, Random& random);

/// With one small change: a piece, a parameter, two rows, or the way up. Where the board has an order to it,
/// the change is often to several cells, so as to keep that.
[[nodiscard]] Board changed(const Form& form, Board board, Random& random);

/// Those that a careless test would take for this one: one cell differs beside a corner or, of a square of
/// numbers, only the sums of the rows, of the columns or of one diagonal do.
[[nodiscard]] std::vector<Board> nearMissesOf(const Form& form, const Board& board, Random& random);

} // namespace chalkgrid::grid
