#include "engine/battleship/check/problem.h"
#include "engine/battleship/rules.h"

#include <set>

namespace chalkgrid::battleship {

std::vector<Phrase> featuresOf(const check::Case& asked) {
    const Game game = gameOf(asked);
    const Size size = game.size;
    std::set<Phrase> clauses{size.width == size.height  ? "the ocean is square"_tr
                             : size.width > size.height ? "the ocean is wider than it is high"_tr
                                                        : "the ocean is higher than it is wide"_tr};
    const auto addIf = [&](bool holds, Translatable clause) {
        if (holds) {
            clauses.emplace(clause);
        }
    };
    constexpr std::array boatOff{
        "a part of a boat is left of the ocean"_tr, "a part of a boat is above the ocean"_tr,
        "a part of a boat is past the right edge"_tr, "a part of a boat is past the bottom edge"_tr};
    constexpr std::array shotOff{"a shot is left of the ocean"_tr, "a shot is above the ocean"_tr,
                                 "a shot is past the right edge"_tr, "a shot is past the bottom edge"_tr};
    const auto addEdges = [&](const std::array<Translatable, 4>& off, Cell first, Cell last) {
        addIf(first.x < 0, off[0]);
        addIf(first.y < 0, off[1]);
        addIf(last.x >= size.width, off[2]);
        addIf(last.y >= size.height, off[3]);
    };
    addIf(size.width != size.height, "the ocean is not square"_tr);
    Ocean ocean(size, game.boatLimit);
    for (const Command& command : game.commands) {
        if (const Boat* boat = command.boat()) {
            addEdges(boatOff, boat->position, boat->last());
            const bool isInside = size.contains(boat->position) && size.contains(boat->last());
            const bool accepted = place(ocean, *boat) == Placement::Accepted;
            addIf(accepted,
                  boat->step().x != 0 ? "a horizontal boat is placed"_tr : "a vertical boat is placed"_tr);
            addIf(accepted && boat->id >= 10, "a boat's ID has two digits"_tr);
            addIf(accepted && boat->id == game.boatLimit, "a boat has the highest ID"_tr);
            addIf(accepted && boat->id != std::ssize(ocean.boats),
                  "boats come out of the order of their IDs"_tr);
            addIf(isInside && !accepted, "a boat overlaps another"_tr);
        } else if (const Shot* shot = command.shot()) {
            addEdges(shotOff, shot->target, shot->target);
            const int before = size.contains(shot->target) ? ocean.cells[shot->target] : water;
            const ShotResult result = shoot(ocean, shot->target);
            addIf(result == ShotResult::Duplicate,
                  before == miss ? "a miss is shot again"_tr : "a hit is shot again"_tr);
            addIf(result == ShotResult::Miss, "a shot misses"_tr);
            addIf(result == ShotResult::Hit, "a boat is hit"_tr);
            addIf(result == ShotResult::Sunk, "a boat is sunk"_tr);
        }
    }
    addIf(ocean.stats.sunk > 1, "several boats are sunk"_tr);
    return {clauses.begin(), clauses.end()};
}

} // namespace chalkgrid::battleship
