#pragma once

#include "engine/battleship/ocean.h"

#include <span>

namespace chalkgrid::battleship {

enum class Sighting : std::uint8_t { Unknown, Hit, Empty };

/// Whether a boat that is still afloat may lie here: inside, on no empty cell, and not on hits alone.
[[nodiscard]] inline bool canFloat(const Grid<Sighting>& sightings, const Boat& boat) {
    if (!sightings.contains(boat.position) || !sightings.contains(boat.last())) {
        return false;
    }
    bool unhurtPart = false;
    for (int part = 0; part < boat.length; ++part) {
        const Sighting sighting = sightings[boat.position + boat.step() * part];
        if (sighting == Sighting::Empty) {
            return false;
        }
        unhurtPart = unhurtPart || sighting == Sighting::Unknown;
    }
    return unhurtPart;
}

/// A boat of length 1 has one place a cell, not two.
[[nodiscard]] inline std::span<const Orientation> orientationsOf(int length) {
    static constexpr std::array both{Orientation::Horizontal, Orientation::Vertical};
    return {both.data(), length == 1 ? 1 : both.size()};
}

[[nodiscard]] constexpr bool overlap(const Boat& a, const Boat& b) {
    return a.position.x <= b.last().x && b.position.x <= a.last().x && a.position.y <= b.last().y &&
           b.position.y <= a.last().y;
}

[[nodiscard]] constexpr bool covers(const Boat& boat, Cell cell) {
    return overlap(boat, {.position = cell, .length = 1});
}

} // namespace chalkgrid::battleship
