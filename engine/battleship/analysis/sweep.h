#pragma once

#include "engine/battleship/analysis/instructions.h"
#include "engine/battleship/analysis/knowledge.h"
#include "engine/core/stop.h"

namespace chalkgrid::battleship {

struct LayoutCounts {
    std::uint64_t layouts = 0;
    Grid<std::uint64_t> withBoat; ///< For each cell, how many of the layouts have a boat there.

    friend bool operator==(const LayoutCounts&, const LayoutCounts&) = default;
};

inline constexpr int maxSweptBoats = 5;

/// Counts the layouts of at most five boats afloat, longest first, that cover every hit.
/// Nothing if it was stopped, or if there are too many to count exactly.
[[nodiscard]] std::optional<LayoutCounts> sweepLayouts(const Grid<Sighting>& sightings,
                                                       std::span<const int> lengths,
                                                       Instructions instructions, const StopToken& stop);

/// Roughly how long that takes, where the classic fleet on its empty ocean is 1.
[[nodiscard]] double sweepCost(Size size, std::span<const int> lengths);

} // namespace chalkgrid::battleship
