#include "engine/battleship/analysis/race.h"

#include "engine/battleship/analysis/random_fleet.h"

#include <cmath>

namespace chalkgrid::battleship {
namespace {

int shotsToSink(Strategy strategy, Size size, const std::vector<Boat>& fleet, Random random,
                const std::stop_token& stop) {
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

Race::Status playOneGame(Race& race, const RaceSetup& setup, Random& random, const std::stop_token& stop) {
    const std::optional<DrawnFleet> fleet = drawFleet(setup.size, setup.lengths, random);
    if (!fleet) {
        return Race::Status::NoRoomForFleet;
    }
    const Random aim(random.next());
    std::vector<int> shots;
    for (const Strategy strategy : setup.strategies) {
        shots.push_back(shotsToSink(strategy, setup.size, fleet->boats, aim, stop));
    }
    if (stop.stop_requested()) {
        return Race::Status::Stopped;
    }
    for (std::size_t runner = 0; runner < shots.size(); ++runner) {
        ++race.scores[runner].histogram[shots[runner]];
    }
    race.uniformFleets = race.uniformFleets && fleet->uniform;
    return ++race.games < setup.games ? Race::Status::Running : Race::Status::Finished;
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
             const std::stop_token& stop) {
    Race race{setup.games > 0 ? Race::Status::Running : Race::Status::Finished};
    for (const Strategy strategy : setup.strategies) {
        race.scores.push_back({strategy, {}});
    }
    Random random(setup.seed);
    while (race.status == Race::Status::Running) {
        const int played = race.games;
        race.status = playOneGame(race, setup, random, stop);
        if (progress && race.games > played) {
            progress(race);
        }
    }
    return race;
}

} // namespace chalkgrid::battleship
