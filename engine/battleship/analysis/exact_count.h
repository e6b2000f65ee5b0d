#pragma once

#include "engine/battleship/analysis/sweep.h"
#include "engine/battleship/analysis/wrecks.h"

namespace chalkgrid::battleship {

/// Counts the layouts that would have given the same results. It always does so for up to five boats on up to
/// 15×15. Otherwise it gives nothing if that would be slow or overflow; and nothing once it is stopped.
[[nodiscard]] std::optional<LayoutCounts> countLayouts(const Knowledge& knowledge, Instructions instructions,
                                                       const StopToken& stop = {});

} // namespace chalkgrid::battleship
