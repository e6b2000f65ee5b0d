#pragma once

#include "engine/battleship/analysis/knowledge.h"

namespace chalkgrid::battleship {

/// What can be told about the sunk boats without counting.
struct Wrecks {
    /// The sightings, with each cell that surely holds a sunk boat made Empty: no boat afloat can lie there.
    Grid<Sighting> sightings;
    /// The places left to each sunk boat that has more than one.
    std::vector<std::vector<Boat>> doubtful;
};

[[nodiscard]] Wrecks findWrecks(const Knowledge& knowledge);

} // namespace chalkgrid::battleship
