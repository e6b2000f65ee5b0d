#pragma once

#include "engine/battleship/analysis/places.h"
#include "engine/battleship/game.h"

namespace chalkgrid::battleship {

/// A boat as the shooter knows it: never where it lies.
struct KnownBoat {
    int id = 1;
    int length = courseBoatLength;
    std::optional<Cell> sunkAt; ///< The shot that sank it.

    friend bool operator==(const KnownBoat&, const KnownBoat&) = default;
};

/// What the shooter knows: the fleet, and the result of every shot in order.
class Knowledge {
public:
    /// Before the first shot. Only the boats' IDs and lengths are kept.
    Knowledge(Size size, const std::vector<Boat>& fleet);

    /// Shoots at the ocean and remembers the answer.
    ShotResult fire(Ocean& ocean, Cell target);

    [[nodiscard]] Size size() const { return sightings_.size(); }
    [[nodiscard]] const Grid<Sighting>& sightings() const { return sightings_; }
    [[nodiscard]] const std::vector<KnownBoat>& fleet() const { return fleet_; }
    /// Oldest first.
    [[nodiscard]] const Cells& hits() const { return hits_; }
    /// Longest first.
    [[nodiscard]] std::vector<int> lengthsAfloat() const;
    /// The number of hits that belong to boats still afloat.
    [[nodiscard]] int hitsAfloat() const;
    /// Where a sunk boat may lie: over the shot that sank it, and otherwise on earlier hits.
    [[nodiscard]] std::vector<Boat> placesOfSunk(const KnownBoat& boat) const;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;

private:
    Grid<Sighting> sightings_;
    Grid<int> hitNumbers_; ///< Where each hit stands in hits_.
    Cells hits_;
    std::vector<KnownBoat> fleet_;
};

/// What is known at the end of a game. Its accepted boats are all taken as placed before the first shot.
[[nodiscard]] Knowledge knowledgeOf(const Game& game);

} // namespace chalkgrid::battleship
