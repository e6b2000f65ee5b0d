#include "engine/battleship/game.h"

namespace chalkgrid::battleship {

void apply(Ocean& ocean, const Command& command) {
    if (const Boat* boat = command.boat()) {
        place(ocean, *boat);
    } else if (const Shot* shot = command.shot()) {
        shoot(ocean, shot->target);
    }
}

Ocean finalOcean(const Game& game) {
    Ocean ocean(game.size, game.boatLimit);
    for (const Command& command : game.commands) {
        apply(ocean, command);
    }
    return ocean;
}

Game withBoats(const Game& game, const std::vector<Boat>& boats) {
    Game result{game.size, game.boatLimit, {}};
    for (const Boat& boat : boats) {
        result.boatLimit = std::max(result.boatLimit, boat.id);
    }
    result.commands.reserve(game.commands.size() + boats.size());
    Ocean before(game.size, game.boatLimit);
    Ocean after(result.size, result.boatLimit);
    const auto keep = [&](const Command& command) {
        apply(after, command);
        result.commands.push_back(command);
    };

    // New and moved boats go in before the first shot, since a miss under them would reject them.
    const Ocean old = finalOcean(game);
    bool shooting = false;
    const auto placeChangedBoats = [&] {
        for (const Boat& boat : boats) {
            const Boat* was = old.findBoat(boat.id);
            if (after.findBoat(boat.id) == nullptr && (was == nullptr || *was != boat)) {
                keep({boat});
            }
        }
        shooting = true;
    };

    for (const Command& command : game.commands) {
        const Boat* attempt = command.boat();
        if (attempt == nullptr) {
            if (command.shot() != nullptr && !shooting) {
                placeChangedBoats();
            }
            apply(before, command);
            keep(command);
        } else if (place(before, *attempt) == Placement::Accepted) {
            const auto wanted = std::ranges::find(boats, attempt->id, &Boat::id);
            if (wanted != boats.end() && after.findBoat(wanted->id) == nullptr) {
                keep({*wanted, command.quiet});
            }
        } else if (place(after, *attempt) == Placement::Accepted) {
            // No longer rejected: take it back, or a boat that nobody asked for would appear.
            for (const Cell cell : attempt->cells()) {
                after.cells[cell] = water;
            }
            after.boats.pop_back();
        } else {
            result.commands.push_back(command);
        }
    }
    if (!shooting) {
        placeChangedBoats();
    }
    return result;
}

} // namespace chalkgrid::battleship
