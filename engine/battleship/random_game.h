#pragma once

#include "engine/battleship/game.h"
#include "engine/core/random.h"

namespace chalkgrid::battleship {

/// Gives each boat a random free place, longest first, and leaves out those that find none.
/// It fills crowded oceans, at the price of not making every layout equally likely.
[[nodiscard]] std::vector<Boat> scatter(Size size, std::vector<Boat> fleet, Random& random);

/// The fleet scattered, then some shots. The last has each of the five results about equally often.
[[nodiscard]] Game interestingGame(Size size, const std::vector<Boat>& fleet, Random& random);

/// Boats of these lengths with IDs from 1, not yet placed anywhere.
[[nodiscard]] std::vector<Boat> fleetOf(const std::vector<int>& lengths);

} // namespace chalkgrid::battleship
