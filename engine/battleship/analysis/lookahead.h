#pragma once

#include "engine/battleship/analysis/knowledge.h"
#include "engine/core/stop.h"

namespace chalkgrid::battleship {

/// The shot of Strategy::Lookahead, which depends on the knowledge alone. Some boat must be afloat. Nothing
/// if it was stopped.
[[nodiscard]] std::optional<Cell> lookaheadShot(const Knowledge& knowledge, const StopToken& stop);

} // namespace chalkgrid::battleship
