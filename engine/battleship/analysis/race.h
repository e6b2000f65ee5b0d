#pragma once

#include "engine/battleship/analysis/strategy.h"

#include <functional>
#include <map>

namespace chalkgrid::battleship {

struct RaceSetup {
    Size size{10, 10};
    std::vector<int> lengths{classicFleet.begin(), classicFleet.end()};
    std::vector<Strategy> strategies{defaultStrategies.begin(), defaultStrategies.end()};
    int games = 1000;
    std::uint64_t seed = 1;
    int threads = 1; ///< Games played at once. The scores do not depend on it.
};

/// How one strategy did.
struct Score {
    Strategy strategy = Strategy::Random;
    std::map<int, int> histogram; ///< For each number of shots, the games that needed so many.

    [[nodiscard]] int games() const;
    /// 0 before the first game.
    [[nodiscard]] double mean() const;
    /// Of the mean. 0 before the second game.
    [[nodiscard]] double standardError() const;

    friend bool operator==(const Score&, const Score&) = default;
};

struct Race {
    enum class Status : std::uint8_t { Running, Finished, Stopped, NoRoomForFleet };

    Status status = Status::Running;
    int games = 0;             ///< Those that every strategy has played.
    std::vector<Score> scores; ///< In the order of the setup.
    bool uniformFleets = true; ///< See DrawnFleet.

    friend bool operator==(const Race&, const Race&) = default;
};

/// Every strategy fires at the same random fleets, and its score does not depend on which others take part.
/// `progress` is called on this thread after each game. A stopped race keeps the games that were finished.
[[nodiscard]] Race runRace(const RaceSetup& setup, const std::function<void(const Race&)>& progress = {},
                           const StopToken& stop = {});

} // namespace chalkgrid::battleship
