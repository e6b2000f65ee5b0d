#pragma once

#include "engine/battleship/analysis/heat_map.h"

namespace chalkgrid::battleship {

/// The shots worth considering, best first. It weighs each cell's chance of a hit against what a miss there
/// would do for the hunt for the shortest boats, which are found last. Some boat must be afloat.
[[nodiscard]] Cells shortlist(const HeatMap& map, const Knowledge& knowledge);

} // namespace chalkgrid::battleship
