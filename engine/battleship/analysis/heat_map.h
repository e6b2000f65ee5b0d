#pragma once

#include "engine/battleship/analysis/sweep.h"

namespace chalkgrid::battleship {

/// Where the boats can be, when every layout that fits what is known is equally likely.
struct HeatMap {
    Grid<double> chances;               ///< Of a boat in each cell: 1 on a hit, 0 on a miss.
    std::optional<LayoutCounts> counts; ///< Without them the chances are an estimate.

    [[nodiscard]] bool isExact() const { return counts.has_value(); }

    friend bool operator==(const HeatMap&, const HeatMap&) = default;
};

/// Exact for up to five boats on up to 15×15, and wherever else that is quick. Nothing only if it was
/// stopped. Any number of threads may call it at once.
[[nodiscard]] std::optional<HeatMap> heatMap(const Knowledge& knowledge, const StopToken& stop = {},
                                             Instructions instructions = fastestInstructions());

/// The map's chances, but an estimate is 1 only on a hit, and 0 only where no boat afloat can lie.
[[nodiscard]] Grid<double> chancesToShow(const HeatMap& map, const Knowledge& knowledge);

/// Of the cells not yet shot, the one with the highest chance. Among equals it is the first in reading order,
/// which leaves fewer gaps to come back to than a random one.
[[nodiscard]] std::optional<Cell> likeliestCell(const HeatMap& map, const Knowledge& knowledge);

} // namespace chalkgrid::battleship
