#pragma once

#include "engine/battleship/game.h"

#include <functional>
#include <string_view>

namespace chalkgrid::battleship {

/// The course's own words.
constexpr std::string_view nameOf(ShotResult result) {
    constexpr std::array<std::string_view, 5> names{"ILLEGAL", "MISS", "DUPLICATE", "SUNK", "HIT"};
    return names[static_cast<int>(result)];
}

constexpr std::string_view placementLine(bool accepted) {
    return accepted ? "Boat placement is accepted." : "Boat placement is rejected.";
}

[[nodiscard]] std::string writeScript(const Game& game);

/// Carries the command out and gives what it prints.
[[nodiscard]] std::string run(Ocean& ocean, const Command& command);

/// The same, but a long `say` is not copied.
void run(Ocean& ocean, const Command& command, const std::function<void(std::string_view)>& print);

/// In pieces, since a short script can print gigabytes.
void printTranscript(const Game& game, const std::function<void(std::string_view)>& print);

} // namespace chalkgrid::battleship
