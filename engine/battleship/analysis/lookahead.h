#pragma once

#include "engine/battleship/analysis/knowledge.h"

#include <stop_token>

namespace chalkgrid::battleship {

/// The shot of Strategy::Lookahead, which depends on the knowledge alone. Some boat must be afloat. Nothing
/// if it was stopped.
[[nodiscard]] std::optional<Cell> lookaheadShot(const Knowledge& knowledge, const std::stop_token& stop);

} // namespace chalkgrid::battleship
