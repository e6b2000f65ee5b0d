#include "engine/battleship/analysis/wrecks.h"

namespace chalkgrid::battleship {
namespace {

/// Drops the places that lie on another boat's cell, and claims the cells that all the others share.
/// Returns whether it claimed a new one.
bool narrow(std::vector<Boat>& places, Grid<int>& owners) {
    std::erase_if(places, [&](const Boat& place) {
        return std::ranges::any_of(place.cells(),
                                   [&](Cell cell) { return owners[cell] != 0 && owners[cell] != place.id; });
    });
    bool claimed = false;
    for (const Cell cell : places.empty() ? Cells() : places.front().cells()) {
        if (owners[cell] == 0 &&
            std::ranges::all_of(places, [&](const Boat& place) { return covers(place, cell); })) {
            owners[cell] = places.front().id;
            claimed = true;
        }
    }
    return claimed;
}

} // namespace

Wrecks findWrecks(const Knowledge& knowledge) {
    Wrecks wrecks{knowledge.sightings(), {}};
    for (const KnownBoat& boat : knowledge.fleet()) {
        if (boat.sunkAt) {
            wrecks.doubtful.push_back(knowledge.placesOfSunk(boat));
        }
    }
    Grid<int> owners(knowledge.size());
    for (bool progress = true; progress;) {
        progress = false;
        for (std::vector<Boat>& places : wrecks.doubtful) {
            progress = narrow(places, owners) || progress;
        }
        std::erase_if(wrecks.doubtful, [](const std::vector<Boat>& places) { return places.size() == 1; });
    }
    for (const Cell hit : knowledge.hits()) {
        if (owners[hit] != 0) {
            wrecks.sightings[hit] = Sighting::Empty;
        }
    }
    return wrecks;
}

} // namespace chalkgrid::battleship
