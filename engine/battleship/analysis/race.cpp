#include "engine/battleship/analysis/race.h"

#include "engine/battleship/analysis/random_fleet.h"

#include <cmath>
#include <deque>
#include <future>

namespace chalkgrid::battleship {
namespace {

int shotsToSink(Strategy strategy, Size size, const std::vector<Boat>& fleet, Random random,
                const StopToken& stop) {
    Ocean ocean(size);
    for (const Boat& boat : fleet) {
        place(ocean, boat);
    }
    Knowledge knowledge(size, fleet);
    while (const std::optional<Cell> target = nextShot(strategy, knowledge, random, stop)) {
        knowledge.fire(ocean, *target);
    }
    return ocean.stats.hits + ocean.stats.misses;
}

/// One fleet, fired at by every strategy.
struct Round {
    std::vector<int> shots;
    bool uniformFleet;
};

/// Draws on this thread, so that the fleets do not depend on the number of threads.
std::optional<std::future<Round>> startRound(const RaceSetup& setup, Random& random, const StopToken& stop) {
    std::optional<DrawnFleet> fleet = drawFleet(setup.size, setup.lengths, random);
    if (!fleet) {
        return std::nullopt;
    }
    return std::async(setup.threads > 1 ? std::launch::async : std::launch::deferred,
                      [&setup, stop, drawn = std::move(*fleet), seed = random.next()] {
                          Round round{{}, drawn.uniform};
                          for (const Strategy strategy : setup.strategies) {
                              round.shots.push_back(
                                  shotsToSink(strategy, setup.size, drawn.boats, Random(seed), stop));
                          }
                          return round;
                      });
}

void record(Race& race, const Round& round) {
    for (std::size_t runner = 0; runner < round.shots.size(); ++runner) {
        ++race.scores[runner].histogram[round.shots[runner]];
    }
    race.uniformFleets = race.uniformFleets && round.uniformFleet;
    ++race.games;
}

} // namespace

int Score::games() const {
    int total = 0;
    for (const auto& [shots, count] : histogram) {
        total += count;
    }
    return total;
}

double Score::mean() const {
    double total = 0;
    for (const auto& [shots, count] : histogram) {
        total += static_cast<double>(shots) * count;
    }
    return total / std::max(games(), 1);
}

double Score::standardError() const {
    const double centre = mean();
    double squares = 0;
    for (const auto& [shots, count] : histogram) {
        squares += (shots - centre) * (shots - centre) * count;
    }
    return games() < 2 ? 0 : std::sqrt(squares / (games() - 1) / games());
}

Race runRace(const RaceSetup& setup, const std::function<void(const Race&)>& progress,
             const StopToken& stop) {
    Race race;
    for (const Strategy strategy : setup.strategies) {
        race.scores.push_back({strategy, {}});
    }
    Random random(setup.seed);
    std::deque<std::future<Round>> underWay;
    while (race.games < setup.games) {
        while (std::ssize(underWay) < std::clamp(setup.threads, 1, setup.games - race.games)) {
            std::optional<std::future<Round>> started = startRound(setup, random, stop);
            if (!started) {
                race.status = Race::Status::NoRoomForFleet;
                return race;
            }
            underWay.push_back(std::move(*started));
        }
        const Round round = underWay.front().get();
        underWay.pop_front();
        if (stop.stopRequested()) {
            race.status = Race::Status::Stopped;
            return race;
        }
        record(race, round);
        if (progress) {
            progress(race);
        }
    }
    race.status = Race::Status::Finished;
    return race;
}

} // namespace chalkgrid::battleship
