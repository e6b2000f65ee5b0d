#include "engine/battleship/analysis/knowledge.h"

namespace chalkgrid::battleship {

Knowledge::Knowledge(Size size, const std::vector<Boat>& fleet)
    : sightings_(size, Sighting::Unknown), hitNumbers_(size) {
    for (const Boat& boat : fleet) {
        fleet_.push_back({boat.id, boat.length});
    }
}

ShotResult Knowledge::fire(Ocean& ocean, Cell target) {
    const ShotResult result = shoot(ocean, target);
    if (result == ShotResult::Miss) {
        sightings_[target] = Sighting::Empty;
    } else if (result == ShotResult::Hit || result == ShotResult::Sunk) {
        sightings_[target] = Sighting::Hit;
        hitNumbers_[target] = static_cast<int>(hits_.size());
        hits_.push_back(target);
    }
    for (KnownBoat& boat : fleet_) {
        if (result == ShotResult::Sunk && boat.id == boatIdOf(ocean.cells[target])) {
            boat.sunkAt = target;
        }
    }
    return result;
}

std::vector<int> Knowledge::lengthsAfloat() const {
    std::vector<int> lengths;
    for (const KnownBoat& boat : fleet_) {
        if (!boat.sunkAt) {
            lengths.push_back(boat.length);
        }
    }
    std::ranges::sort(lengths, std::ranges::greater());
    return lengths;
}

int Knowledge::hitsAfloat() const {
    int count = static_cast<int>(hits_.size());
    for (const KnownBoat& boat : fleet_) {
        count -= boat.sunkAt ? boat.length : 0;
    }
    return count;
}

std::vector<Boat> Knowledge::placesOfSunk(const KnownBoat& boat) const {
    const Cell last = boat.sunkAt.value();
    const auto hitEarlier = [&](Cell cell) {
        return sightings_.contains(cell) && sightings_[cell] == Sighting::Hit &&
               hitNumbers_[cell] < hitNumbers_[last];
    };
    std::vector<Boat> places;
    for (const Orientation orientation : orientationsOf(boat.length)) {
        Boat place{boat.id, last, orientation, boat.length};
        const auto reach = [&](int sign) {
            int cells = 0;
            while (cells + 1 < boat.length && hitEarlier(last + place.step() * (sign * (cells + 1)))) {
                ++cells;
            }
            return cells;
        };
        const int ahead = reach(1);
        for (int behind = reach(-1); behind + 1 + ahead >= boat.length && behind >= 0; --behind) {
            place.position = last - place.step() * behind;
            places.push_back(place);
        }
    }
    return places;
}

Knowledge knowledgeOf(const Game& game) {
    // A boat placed late lies on cells not yet shot, so placing it first changes no result.
    const std::vector<Boat> fleet = finalOcean(game).boats;
    Ocean ocean(game.size, game.boatLimit);
    for (const Boat& boat : fleet) {
        place(ocean, boat);
    }
    Knowledge knowledge(game.size, fleet);
    for (const Command& command : game.commands) {
        if (const Shot* shot = command.shot()) {
            knowledge.fire(ocean, shot->target);
        }
    }
    return knowledge;
}

} // namespace chalkgrid::battleship
