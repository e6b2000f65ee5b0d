// The shots that `lookahead` and `likeliest` need for the same random classic fleets, and the time of a shot
// beside that of the empty board's heat map.
// Usage: strategy_bench [FLEETS [SEED]]

#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/race.h"
#include "engine/battleship/analysis/random_fleet.h"
#include "engine/battleship/random_game.h"

#include <cstdio>
#include <ctime>
#include <string>
#include <unordered_map>

namespace {

using namespace chalkgrid;
using namespace chalkgrid::battleship;

constexpr Size classicOcean{10, 10};
const std::vector<int> classicLengths(classicFleet.begin(), classicFleet.end());

/// Of this thread's processor time, which other programs disturb least.
template <class Work>
double milliseconds(const Work& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    return now() - start;
}

/// Plays a strategy that uses no random numbers. Games share their openings, so each of those shots is worked
/// out once, and its time is charged to every game that fires it.
class Shooter {
public:
    explicit Shooter(Strategy strategy) : score_{strategy, {}} {}

    int sink(const std::vector<Boat>& fleet) {
        Ocean ocean = finalOcean(withBoats({classicOcean}, fleet));
        Knowledge knowledge(classicOcean, fleet);
        std::string results;
        while (!knowledge.lengthsAfloat().empty()) {
            const auto known = openings_.find(results);
            const TimedShot shot = known != openings_.end() ? known->second : workOut(knowledge);
            if (results.size() < openingShots) {
                openings_.emplace(results, shot);
            }
            total_ += shot.milliseconds;
            const ShotResult result = knowledge.fire(ocean, shot.target);
            const int sunk = result == ShotResult::Sunk ? boatIdOf(ocean.cells[shot.target]) : 0;
            results += result == ShotResult::Miss ? '-' : static_cast<char>('0' + sunk);
        }
        const auto shots = static_cast<int>(results.size());
        ++score_.histogram[shots];
        return shots;
    }

    void report(double emptyBoard) const {
        const double mean = total_ / (score_.mean() * score_.games());
        std::printf("%s: %.3f shots, standard error %.3f\n", nameOf(score_.strategy).data(), score_.mean(),
                    score_.standardError());
        std::printf("  mean shot %.3f ms, %.2f empty boards\n", mean, mean / emptyBoard);
        std::printf("  worst shot %.2f ms, %.1f empty boards; before timing again, %.2f ms, %.1f\n", worst_,
                    worst_ / emptyBoard, worstFirstTry_, worstFirstTry_ / emptyBoard);
    }

private:
    static constexpr std::size_t openingShots = 24;

    struct TimedShot {
        Cell target;
        double milliseconds = 0;
    };

    TimedShot workOut(const Knowledge& knowledge) {
        TimedShot shot;
        const auto choose = [&] { shot.target = nextShot(score_.strategy, knowledge, unused_).value(); };
        shot.milliseconds = milliseconds(choose);
        worstFirstTry_ = std::max(worstFirstTry_, shot.milliseconds);
        // A new record is timed again, in case the thread was merely interrupted.
        if (shot.milliseconds > worst_) {
            shot.milliseconds = std::min({shot.milliseconds, milliseconds(choose), milliseconds(choose)});
            worst_ = std::max(worst_, shot.milliseconds);
        }
        return shot;
    }

    Score score_;
    Random unused_{0};
    std::unordered_map<std::string, TimedShot> openings_; ///< By the results so far.
    double total_ = 0;
    double worst_ = 0;
    double worstFirstTry_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    const int fleets = std::max(1, argc > 1 ? std::atoi(argv[1]) : 60'000);
    Random random(argc > 2 ? std::atoi(argv[2]) : 1);
    const Knowledge empty(classicOcean, fleetOf(classicLengths));
    Shooter likeliest(Strategy::Likeliest);
    Shooter lookahead(Strategy::Lookahead);
    Score saved;
    double emptyBoards = 0;
    int emptyBoardsTimed = 0;
    for (int game = 0; game < fleets; ++game) {
        // All through the run, since the machine's speed drifts.
        if (game % 20 == 0) {
            emptyBoards += milliseconds([&] { return heatMap(empty); });
            ++emptyBoardsTimed;
        }
        const std::vector<Boat> fleet = drawFleet(classicOcean, classicLengths, random)->boats;
        ++saved.histogram[likeliest.sink(fleet) - lookahead.sink(fleet)];
    }
    const double emptyBoard = emptyBoards / emptyBoardsTimed;
    std::printf("%d fleets. The empty board's heat map takes %.3f ms.\n", fleets, emptyBoard);
    likeliest.report(emptyBoard);
    lookahead.report(emptyBoard);
    std::printf("Saved on the same fleet: %.3f shots, standard error %.3f\n", saved.mean(),
                saved.standardError());
}
