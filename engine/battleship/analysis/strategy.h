#pragma once

#include "engine/battleship/analysis/knowledge.h"
#include "engine/core/random.h"
#include "engine/core/stop.h"

#include <string_view>

namespace chalkgrid::battleship {

enum class Strategy : std::uint8_t {
    Random,        ///< Any cell not yet shot.
    HuntAndTarget, ///< At random, but beside a hit while its boat may be afloat.
    Parity,        ///< The same, hunting only on diagonals that the shortest boat afloat must cross.
    Likeliest,     ///< The hottest cell of the heat map.
    Lookahead,     ///< A hot cell that also serves the rest of the game.
};

inline constexpr std::array allStrategies{Strategy::Random, Strategy::HuntAndTarget, Strategy::Parity,
                                          Strategy::Likeliest, Strategy::Lookahead};
/// Those that race unless others are named.
inline constexpr std::array defaultStrategies{Strategy::Random, Strategy::HuntAndTarget, Strategy::Parity,
                                              Strategy::Likeliest};

/// As the command line spells it.
constexpr std::string_view nameOf(Strategy strategy) {
    constexpr std::array<std::string_view, allStrategies.size()> names{"random", "hunt", "parity",
                                                                       "likeliest", "lookahead"};
    return names[static_cast<int>(strategy)];
}

/// A cell not yet shot. A strategy remembers nothing, so it can take over any game at any point.
/// Nothing when every boat is sunk, or if it was stopped.
[[nodiscard]] std::optional<Cell> nextShot(Strategy strategy, const Knowledge& knowledge, Random& random,
                                           const StopToken& stop = {});

} // namespace chalkgrid::battleship
