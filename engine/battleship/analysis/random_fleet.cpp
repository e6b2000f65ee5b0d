#include "engine/battleship/analysis/random_fleet.h"

#include "engine/battleship/analysis/places.h"
#include "engine/battleship/random_game.h"

#include <numeric>

namespace chalkgrid::battleship {
namespace {

constexpr int maxFreshStarts = 20'000;
constexpr int stirsPerBoat = 500;

/// Each place inside the ocean is equally likely. The boat must have one.
Boat movedAnywhere(Boat boat, Size size, Random& random) {
    const Size across{std::max(0, size.width - boat.length + 1), size.height};
    const Size down{size.width, boat.length == 1 ? 0 : std::max(0, size.height - boat.length + 1)};
    const int choice = random.below(across.area() + down.area());
    const bool isAcross = choice < across.area();
    boat.orientation = isAcross ? Orientation::Horizontal : Orientation::Vertical;
    boat.position = isAcross ? across.cellAt(choice) : down.cellAt(choice - across.area());
    return boat;
}

bool collides(const Boat& boat, const Boat& other) {
    return boat.id != other.id && overlap(boat, other);
}

/// Gives up at the first collision. Trying that one boat again would favour some layouts.
bool tryToLay(std::vector<Boat>& boats, Size size, Random& random) {
    for (auto boat = boats.begin(); boat != boats.end(); ++boat) {
        *boat = movedAnywhere(*boat, size, random);
        if (std::any_of(boats.begin(), boat, [&](const Boat& other) { return collides(*boat, other); })) {
            return false;
        }
    }
    return true;
}

/// Each move is as likely as its undoing, so the layouts that it reaches tend to be equally likely.
void stir(std::vector<Boat>& boats, Size size, Random& random) {
    const int count = static_cast<int>(boats.size());
    for (int move = 0; move < stirsPerBoat * count; ++move) {
        Boat& boat = boats[random.below(count)];
        const Boat moved = movedAnywhere(boat, size, random);
        if (std::ranges::none_of(boats, [&](const Boat& other) { return collides(moved, other); })) {
            boat = moved;
        }
    }
}

} // namespace

std::optional<DrawnFleet> drawFleet(Size size, const std::vector<int>& lengths, Random& random) {
    if (std::reduce(lengths.begin(), lengths.end()) > size.area() ||
        std::ranges::any_of(lengths,
                            [&](int length) { return length > std::max(size.width, size.height); })) {
        return std::nullopt;
    }
    std::vector<Boat> boats = fleetOf(lengths);
    for (int start = 0; start < maxFreshStarts; ++start) {
        if (tryToLay(boats, size, random)) {
            return DrawnFleet{boats, true};
        }
    }
    boats = scatter(size, boats, random);
    if (boats.size() < lengths.size()) {
        return std::nullopt;
    }
    stir(boats, size, random);
    return DrawnFleet{boats, false};
}

} // namespace chalkgrid::battleship
