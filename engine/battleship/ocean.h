#pragma once

#include "engine/core/grid.h"

namespace chalkgrid::battleship {

inline constexpr int maxSide = 100;
inline constexpr int maxBoats = 99;
inline constexpr int maxBoatLength = 10;
inline constexpr int courseBoatLength = 4;
inline constexpr std::array classicFleet{5, 4, 3, 3, 2};

/// What a cell holds, besides a boat's ID for an unhurt part and damage + ID for a hit one.
inline constexpr int water = 0;
inline constexpr int miss = -1;
inline constexpr int damage = 100;

constexpr bool wasShot(int value) {
    return value == miss || value > damage;
}

/// 0 where the cell holds no boat.
constexpr int boatIdOf(int value) {
    return value > 0 ? value % damage : 0;
}

enum class Orientation : std::uint8_t { Horizontal, Vertical };

struct Boat {
    int id = 1;
    Cell position; ///< Its top left cell.
    Orientation orientation = Orientation::Horizontal;
    int length = courseBoatLength;

    [[nodiscard]] constexpr Cell step() const {
        return orientation == Orientation::Horizontal ? Cell{1, 0} : Cell{0, 1};
    }

    /// Ask only of a boat near the ocean: a script may name a position at the very end of int.
    [[nodiscard]] constexpr Cell last() const { return position + step() * (length - 1); }
    [[nodiscard]] Cells cells() const {
        Cells all;
        for (int part = 0; part < length; ++part) {
            all.push_back(position + step() * part);
        }
        return all;
    }

    friend bool operator==(const Boat&, const Boat&) = default;
};

struct Stats {
    int hits = 0;
    int misses = 0;
    int duplicates = 0;
    int sunk = 0;

    friend bool operator==(const Stats&, const Stats&) = default;
};

struct Ocean {
    explicit Ocean(Size size, int numberOfBoats = maxBoats) : cells(size, water), boatLimit(numberOfBoats) {}

    Grid<int> cells;
    int boatLimit;
    std::vector<Boat> boats; ///< The accepted ones, in the order placed.
    Stats stats;

    [[nodiscard]] const Boat* findBoat(int id) const {
        const auto found = std::ranges::find(boats, id, &Boat::id);
        return found == boats.end() ? nullptr : &*found;
    }

    [[nodiscard]] int hitsOn(const Boat& boat) const {
        int hits = 0;
        for (int part = 0; part < boat.length; ++part) {
            hits += cells[boat.position + boat.step() * part] > damage ? 1 : 0;
        }
        return hits;
    }

    friend bool operator==(const Ocean&, const Ocean&) = default;
};

} // namespace chalkgrid::battleship
