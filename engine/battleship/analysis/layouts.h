#pragma once

#include "engine/battleship/analysis/knowledge.h"
#include "engine/core/stop.h"

// Whole layouts, for people to look at. The heat map counts without them.
namespace chalkgrid::battleship {

/// A place for each boat, in the fleet's order.
using Layout = std::vector<Boat>;

/// All that fit what is known. Nothing if they are slow to find, or if it was stopped.
[[nodiscard]] std::optional<std::vector<Layout>> allLayouts(const Knowledge& knowledge,
                                                            const StopToken& stop = {});

/// Up to so many different ones with a boat on this cell, which are not drawn evenly. None proves nothing.
[[nodiscard]] std::vector<Layout> layoutsThrough(const Knowledge& knowledge, Cell cell, int most,
                                                 const StopToken& stop = {});

} // namespace chalkgrid::battleship
