#pragma once

#include "engine/battleship/ocean.h"
#include "engine/core/random.h"

namespace chalkgrid::battleship {

struct DrawnFleet {
    std::vector<Boat> boats; ///< With IDs from 1, in the order of the lengths.
    /// Every layout was equally likely. In a crowded ocean that holds only roughly.
    bool uniform = true;
};

/// Nothing if no room was found for all the boats.
[[nodiscard]] std::optional<DrawnFleet> drawFleet(Size size, const std::vector<int>& lengths, Random& random);

} // namespace chalkgrid::battleship
