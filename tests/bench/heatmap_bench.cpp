// The exact heat map beside a loop-and-popcount counter.
// Usage: heatmap_bench [GAMES_FOR_THE_WORST_POSITION]

#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/random_fleet.h"
#include "engine/battleship/analysis/strategy.h"
#include "engine/battleship/random_game.h"

#include <benchmark/benchmark.h>

#include <bit>
#include <cstdio>
#include <ctime>

namespace {

using namespace chalkgrid;
using namespace chalkgrid::battleship;

constexpr Size classicOcean{10, 10};
const std::vector<int> classicLengths(classicFleet.begin(), classicFleet.end());

/// One bit for each place of a boat.
using PlaceSet = std::array<std::uint64_t, 3>;

PlaceSet operator&(const PlaceSet& a, const PlaceSet& b) {
    return {a[0] & b[0], a[1] & b[1], a[2] & b[2]};
}

template <class Visit>
void forEach(const PlaceSet& places, const Visit& visit) {
    for (int word = 0; word < std::ssize(places); ++word) {
        for (std::uint64_t bits = places[word]; bits != 0; bits &= bits - 1) {
            visit(64 * word + std::countr_zero(bits));
        }
    }
}

struct Places {
    explicit Places(int length) {
        for (const Orientation orientation : orientationsOf(length)) {
            for (const Cell cell : AllCells(classicOcean)) {
                if (const Boat boat{1, cell, orientation, length}; classicOcean.contains(boat.last())) {
                    boats.push_back(boat);
                }
            }
        }
        layouts.resize(boats.size());
    }

    /// For each of these places, the other boat's places that keep clear of it.
    [[nodiscard]] std::vector<PlaceSet> leaving(const Places& other) const {
        std::vector<PlaceSet> sets;
        for (const Boat& boat : boats) {
            PlaceSet& clear = sets.emplace_back();
            for (std::size_t place = 0; place < other.boats.size(); ++place) {
                clear[place / 64] |= std::uint64_t{!overlap(boat, other.boats[place])} << place % 64;
            }
        }
        return sets;
    }

    std::vector<Boat> boats;
    std::vector<std::uint64_t> layouts;
};

/// Adds to each cell the counts of its seven images under turning and mirroring.
Grid<std::uint64_t> withImages(Grid<std::uint64_t> counts) {
    Grid<std::uint64_t> sum(counts.size());
    for (int turn = 0; turn < 4; ++turn) {
        const Grid<std::uint64_t> mirrored = transformed(counts, Symmetry::MirrorLeftRight);
        for (const Cell cell : sum.cells()) {
            sum[cell] += counts[cell] + mirrored[cell];
        }
        counts = transformed(counts, Symmetry::RotateClockwise);
    }
    return sum;
}

/// Loops over the places of all boats but two, and counts that last pair with bit sets and popcounts.
/// The pair is the two boats of length 3, so one loop serves for both.
#if defined(__x86_64__) || defined(__i386__)
[[gnu::target("popcnt"), gnu::flatten]]
#endif
LayoutCounts
loopAndPopcount() {
    // No place of the longest boat is its own image, so one in eight stands for them all.
    Places five(5);
    std::erase_if(five.boats, [](const Boat& boat) {
        return boat.orientation == Orientation::Vertical || boat.position.x > 2 || boat.position.y > 4;
    });
    Places four(4);
    Places three(3);
    Places two(2);
    const auto fiveFour = five.leaving(four);
    const auto fiveThree = five.leaving(three);
    const auto fiveTwo = five.leaving(two);
    const auto fourThree = four.leaving(three);
    const auto fourTwo = four.leaving(two);
    const auto twoThree = two.leaving(three);
    const auto threeThree = three.leaving(three);
    LayoutCounts counts{0, Grid<std::uint64_t>(classicOcean)};
    for (std::size_t a = 0; a < five.boats.size(); ++a) {
        forEach(fiveFour[a], [&](int b) {
            forEach(fiveTwo[a] & fourTwo[b], [&](int c) {
                const PlaceSet free = fiveThree[a] & fourThree[b] & twoThree[c];
                std::uint64_t pairs = 0;
                forEach(free, [&](int d) {
                    const PlaceSet last = free & threeThree[d];
                    const std::uint64_t ways =
                        std::popcount(last[0]) + std::popcount(last[1]) + std::popcount(last[2]);
                    three.layouts[d] += 2 * ways;
                    pairs += ways;
                });
                five.layouts[a] += pairs;
                four.layouts[b] += pairs;
                two.layouts[c] += pairs;
                counts.layouts += pairs;
            });
        });
    }
    for (const Places* places : {&five, &four, &three, &two}) {
        for (std::size_t place = 0; place < places->boats.size(); ++place) {
            for (const Cell cell : places->boats[place].cells()) {
                counts.withBoat[cell] += places->layouts[place];
            }
        }
    }
    return {8 * counts.layouts, withImages(counts.withBoat)};
}

/// The least processor time of some tries, in milliseconds for one call.
template <class Work>
double milliseconds(int tries, int callsPerTry, const Work& work) {
    double least = 1e9;
    for (int tried = 0; tried < tries; ++tried) {
        const std::clock_t start = std::clock();
        for (int call = 0; call < callsPerTry; ++call) {
            auto result = work();
            benchmark::DoNotOptimize(result);
        }
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least / callsPerTry;
}

/// Returns whether the counts are the baseline's.
bool emptyBoard(double baseline) {
    const Knowledge empty(classicOcean, fleetOf(classicLengths));
    const LayoutCounts expected = loopAndPopcount();
    bool same = true;
    const auto time = [&](const char* name, Instructions instructions) {
        same = same && heatMap(empty, {}, instructions)->counts == expected;
        const double taken = milliseconds(5, 50, [&] { return heatMap(empty, {}, instructions); });
        std::printf("Empty classic board, %s: %.3f ms, %.0f times as fast\n", name, taken, baseline / taken);
    };
    time("portable", Instructions::Portable);
    if (fastestInstructions() == Instructions::Avx2) {
        time("AVX2", Instructions::Avx2);
    }
    return same;
}

/// The slowest heat map among all the positions that a strategy meets.
void worstPosition(Strategy strategy, int games, double baseline) {
    Random random(1);
    double worst = 0;
    int positions = 0;
    for (int game = 0; game < games; ++game) {
        const std::vector<Boat> fleet = drawFleet(classicOcean, classicLengths, random)->boats;
        Ocean ocean = finalOcean(withBoats({classicOcean}, fleet));
        for (Knowledge known(classicOcean, fleet); !known.lengthsAfloat().empty(); ++positions) {
            std::optional<HeatMap> map;
            const auto count = [&] { return (map = heatMap(known)).has_value(); };
            // A new record is timed again, in case the thread was merely interrupted.
            if (milliseconds(1, 1, count) > worst) {
                worst = std::max(worst, milliseconds(3, 1, count));
            }
            known.fire(ocean, strategy == Strategy::Likeliest ? *likeliestCell(*map, known)
                                                              : *nextShot(strategy, known, random));
        }
    }
    std::printf("Worst of %d positions in %d games of %s fire: %.2f ms, 1/%.0f of the baseline\n", positions,
                games, nameOf(strategy).data(), worst, baseline / worst);
}

} // namespace

int main(int argc, char** argv) {
    const int games = argc > 1 ? std::atoi(argv[1]) : 1000;
    const double baseline = milliseconds(20, 1, loopAndPopcount);
    std::printf("Empty classic board, loop and popcount (the baseline): %.1f ms of processor time\n",
                baseline);
    if (!emptyBoard(baseline)) {
        std::puts("The counts differ.");
        return 1;
    }
    if (games > 0) {
        worstPosition(Strategy::Likeliest, games, baseline);
        worstPosition(Strategy::Random, games, baseline);
    }
}
