#include "engine/battleship/random_game.h"

namespace chalkgrid::battleship {
namespace {

/// Tries every place once, in a fixed order from a random one, after random tries have failed.
bool placeSomewhere(Ocean& ocean, Boat boat, Random& random) {
    constexpr int randomTries = 50;
    const int places = 2 * ocean.cells.size().area();
    int choice = 0;
    for (int tried = 0; tried < randomTries + places; ++tried) {
        choice = tried < randomTries ? random.below(places) : (choice + 1) % places;
        boat.position = ocean.cells.size().cellAt(choice / 2);
        boat.orientation = choice % 2 == 0 ? Orientation::Horizontal : Orientation::Vertical;
        if (place(ocean, boat) == Placement::Accepted) {
            return true;
        }
    }
    return false;
}

Cell justOutside(Size size, Random& random) {
    const Cell inside = size.cellAt(random.below(size.area()));
    return random.pick(std::array<Cell, 4>{
        {{-1, inside.y}, {size.width, inside.y}, {inside.x, -1}, {inside.x, size.height}}});
}

Cells shotsEndingIn(ShotResult result, const Ocean& ocean, Random& random) {
    const Size size = ocean.cells.size();
    const Cells open = ocean.cells.find(water);
    Cells hull = ocean.boats.empty() ? Cells() : random.pick(ocean.boats).cells();
    random.shuffle(hull);
    if (result != ShotResult::Sunk && hull.size() > 1) {
        hull.resize(random.between(1, static_cast<int>(hull.size()) - 1));
    }
    Cells shots;
    for (int misses = open.empty() ? 0 : random.between(1, 3); misses > 0; --misses) {
        shots.push_back(random.pick(open));
    }
    shots.insert(shots.end(), hull.begin(), hull.end());
    if (result == ShotResult::Illegal) {
        shots.push_back(justOutside(size, random));
    } else if (result == ShotResult::Duplicate) {
        shots.push_back(random.pick(shots));
    } else if (result == ShotResult::Miss && !open.empty()) {
        shots.push_back(random.pick(open));
    }
    return shots;
}

} // namespace

std::vector<Boat> scatter(Size size, std::vector<Boat> fleet, Random& random) {
    std::ranges::stable_sort(fleet, std::ranges::greater(), &Boat::length);
    std::vector<Boat> best;
    for (int tries = 0; tries < 20 && best.size() < fleet.size(); ++tries) {
        Ocean ocean(size);
        for (const Boat& boat : fleet) {
            placeSomewhere(ocean, boat, random);
        }
        if (ocean.boats.size() > best.size()) {
            best = ocean.boats;
        }
    }
    std::ranges::sort(best, {}, &Boat::id);
    return best;
}

Game interestingGame(Size size, const std::vector<Boat>& fleet, Random& random) {
    Game game = withBoats({size, static_cast<int>(fleet.size())}, scatter(size, fleet, random));
    for (const Cell target :
         shotsEndingIn(static_cast<ShotResult>(random.below(5)), finalOcean(game), random)) {
        game.commands.push_back({Shot{target}});
    }
    return game;
}

std::vector<Boat> fleetOf(const std::vector<int>& lengths) {
    std::vector<Boat> fleet;
    for (const int length : lengths) {
        fleet.push_back({.id = static_cast<int>(fleet.size()) + 1, .length = length});
    }
    return fleet;
}

} // namespace chalkgrid::battleship
