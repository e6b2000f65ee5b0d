#pragma once

#include "engine/battleship/analysis/layout_list.h"

namespace chalkgrid::battleship {

/// The candidate that leads to the fewest shots over all the layouts; the first among equals. Each must be a
/// cell that may hold a boat afloat.
///
/// It tries every shot for some turns and then plays greedily, at the cell whose chance times `favour` is
/// highest. It adds a turn for as long as the `work` lasts, which is counted in visits to a layout. With
/// enough work the answer is the best there is.
[[nodiscard]] Cell searchEndgame(LayoutList list, const Cells& candidates, const Grid<double>& favour,
                                 std::int64_t work);

} // namespace chalkgrid::battleship
