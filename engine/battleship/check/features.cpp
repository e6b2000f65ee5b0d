#include "engine/battleship/check/problem.h"
#include "engine/battleship/rules.h"

#include <set>

namespace chalkgrid::battleship {

std::vector<std::string> featuresOf(const check::Case& asked) {
    const Game game = gameOf(asked);
    const Size size = game.size;
    std::set<std::string> clauses{size.width == size.height  ? "the ocean is square"
                                  : size.width > size.height ? "the ocean is wider than it is high"
                                                             : "the ocean is higher than it is wide"};
    const auto addIf = [&](bool holds, const std::string& clause) {
        if (holds) {
            clauses.insert(clause);
        }
    };
    const auto addEdges = [&](const std::string& what, Cell first, Cell last) {
        addIf(first.x < 0, what + " is left of the ocean");
        addIf(first.y < 0, what + " is above the ocean");
        addIf(last.x >= size.width, what + " is past the right edge");
        addIf(last.y >= size.height, what + " is past the bottom edge");
    };
    addIf(size.width != size.height, "the ocean is not square");
    Ocean ocean(size, game.boatLimit);
    for (const Command& command : game.commands) {
        if (const Boat* boat = command.boat()) {
            addEdges("a part of a boat", boat->position, boat->last());
            const bool isInside = size.contains(boat->position) && size.contains(boat->last());
            const bool accepted = place(ocean, *boat) == Placement::Accepted;
            addIf(accepted,
                  boat->step().x != 0 ? "a horizontal boat is placed" : "a vertical boat is placed");
            addIf(accepted && boat->id >= 10, "a boat's ID has two digits");
            addIf(accepted && boat->id == game.boatLimit, "a boat has the highest ID");
            addIf(accepted && boat->id != std::ssize(ocean.boats),
                  "boats come out of the order of their IDs");
            addIf(isInside && !accepted, "a boat overlaps another");
        } else if (const Shot* shot = command.shot()) {
            addEdges("a shot", shot->target, shot->target);
            const int before = size.contains(shot->target) ? ocean.cells[shot->target] : water;
            const ShotResult result = shoot(ocean, shot->target);
            addIf(result == ShotResult::Duplicate,
                  before == miss ? "a miss is shot again" : "a hit is shot again");
            addIf(result == ShotResult::Miss, "a shot misses");
            addIf(result == ShotResult::Hit, "a boat is hit");
            addIf(result == ShotResult::Sunk, "a boat is sunk");
        }
    }
    addIf(ocean.stats.sunk > 1, "several boats are sunk");
    return {clauses.begin(), clauses.end()};
}

} // namespace chalkgrid::battleship
