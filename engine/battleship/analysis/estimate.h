#pragma once

#include "engine/battleship/analysis/knowledge.h"
#include "engine/core/stop.h"

namespace chalkgrid::battleship {

/// Estimates each cell's chance of a boat, for any fleet and ocean. It uses no random numbers, so the same
/// knowledge gives the same picture. Nothing once it is stopped.
[[nodiscard]] std::optional<Grid<double>> estimateChances(const Knowledge& knowledge,
                                                          const StopToken& stop = {});

} // namespace chalkgrid::battleship
