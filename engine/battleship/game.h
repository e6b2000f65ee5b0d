#pragma once

#include "engine/battleship/rules.h"

#include <string>
#include <variant>

namespace chalkgrid::battleship {

struct Shot {
    Cell target;
    friend bool operator==(const Shot&, const Shot&) = default;
};

struct PrintStats {
    friend bool operator==(const PrintStats&, const PrintStats&) = default;
};

struct PrintBoard {
    bool spaced = false;
    friend bool operator==(const PrintBoard&, const PrintBoard&) = default;
};

struct Say {
    std::string text;
    friend bool operator==(const Say&, const Say&) = default;
};

/// A line of a script after `ocean`. A Boat stands for the attempt to place it.
struct Command {
    std::variant<Boat, Shot, PrintStats, PrintBoard, Say> action;
    bool quiet = false;

    [[nodiscard]] const Boat* boat() const { return std::get_if<Boat>(&action); }
    [[nodiscard]] const Shot* shot() const { return std::get_if<Shot>(&action); }

    friend bool operator==(const Command&, const Command&) = default;
};

struct Game {
    Size size{8, 8};
    int boatLimit = maxBoats;
    std::vector<Command> commands;

    friend bool operator==(const Game&, const Game&) = default;
};

/// Carries out a placement or a shot; other commands only print.
void apply(Ocean& ocean, const Command& command);

[[nodiscard]] Ocean finalOcean(const Game& game);

/// The same shots on another layout, whose boats must fit together. Boats that stay keep their lines, and
/// rejected placements stay as long as they are still rejected.
[[nodiscard]] Game withBoats(const Game& game, const std::vector<Boat>& boats);

} // namespace chalkgrid::battleship
