#include "engine/battleship/analysis/estimate.h"
#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/random_game.h"
#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"

#include <gtest/gtest.h>

#include <cmath>
#include <future>
#include <numeric>

namespace chalkgrid::battleship::battleship_heat_map_test {
namespace {

const std::vector<int> classic(classicFleet.begin(), classicFleet.end());

Knowledge afterScript(std::string_view script) {
    return knowledgeOf(readGames(script).games.at(0));
}

Knowledge emptyOcean(Size size, const std::vector<int>& lengths) {
    return {size, fleetOf(lengths)};
}

LayoutCounts exactly(const Knowledge& knowledge, Instructions instructions = fastestInstructions()) {
    return heatMap(knowledge, {}, instructions).value().counts.value();
}

/// A random fleet, and shots in random order at about these percentages of its cells and of the water.
Game randomGame(Size size, const std::vector<int>& lengths, int hitShare, int missShare, Random& random) {
    Game game = withBoats({size}, scatter(size, fleetOf(lengths), random));
    const Ocean ocean = finalOcean(game);
    Cells targets;
    for (const Cell cell : AllCells(size)) {
        if (random.below(100) < (ocean.cells[cell] == water ? missShare : hitShare)) {
            targets.push_back(cell);
        }
    }
    random.shuffle(targets);
    for (const Cell target : targets) {
        game.commands.push_back({Shot{target}});
    }
    return game;
}

/// The definition: every layout is played by the rules, and counts if all the answers are the same.
class BruteForce {
public:
    explicit BruteForce(const Game& game) : game_(game), real_(finalOcean(game)) {
        counts.withBoat = Grid<std::uint64_t>(game.size);
        Ocean ocean(game.size);
        for (const Boat& boat : real_.boats) {
            place(ocean, boat);
        }
        realAnswers_ = answers(ocean);
        layRest(Ocean(game.size));
    }

    LayoutCounts counts;

private:
    using Answers = std::vector<std::pair<ShotResult, int>>;

    [[nodiscard]] Answers answers(Ocean ocean) const {
        Answers all;
        for (const Command& command : game_.commands) {
            if (const Shot* shot = command.shot()) {
                const ShotResult result = shoot(ocean, shot->target);
                all.emplace_back(result, result == ShotResult::Sunk ? ocean.cells[shot->target] : 0);
            }
        }
        return all;
    }

    void layRest(const Ocean& ocean) {
        if (ocean.boats.size() == real_.boats.size()) {
            if (answers(ocean) == realAnswers_) {
                ++counts.layouts;
                for (const Cell cell : ocean.cells.cells()) {
                    counts.withBoat[cell] += ocean.cells[cell] == water ? 0 : 1;
                }
            }
            return;
        }
        Boat boat = real_.boats[ocean.boats.size()];
        const auto missed = [&](Cell cell) { return real_.cells[cell] == miss; };
        Ocean next = ocean;
        for (int choice = 0; choice < game_.size.area() * (boat.length == 1 ? 1 : 2); ++choice) {
            boat.position = game_.size.cellAt(choice % game_.size.area());
            boat.orientation = choice < game_.size.area() ? Orientation::Horizontal : Orientation::Vertical;
            if (place(next, boat) == Placement::Accepted) {
                if (std::ranges::none_of(boat.cells(), missed)) {
                    layRest(next);
                }
                next = ocean;
            }
        }
    }

    const Game& game_;
    Ocean real_;
    Answers realAnswers_;
};

double sumOf(const Grid<double>& chances) {
    return std::reduce(chances.values().begin(), chances.values().end());
}

class OnEitherProcessor : public testing::TestWithParam<Instructions> {
protected:
    static void expectBruteForce(const Game& game) {
        const LayoutCounts expected = BruteForce(game).counts;
        const LayoutCounts got = exactly(knowledgeOf(game), GetParam());
        ASSERT_EQ(got.layouts, expected.layouts) << writeScript(game);
        ASSERT_EQ(got.withBoat.values(), expected.withBoat.values()) << writeScript(game);
    }
};

INSTANTIATE_TEST_SUITE_P(HeatMap, OnEitherProcessor,
                         testing::Values(Instructions::Portable, Instructions::Avx2));

TEST_P(OnEitherProcessor, CountsThePublishedLayoutsOfTheClassicFleet) {
    const LayoutCounts counts = exactly(emptyOcean({10, 10}, classic), GetParam());
    EXPECT_EQ(counts.layouts, 30'093'975'536U);
    EXPECT_EQ(std::reduce(counts.withBoat.values().begin(), counts.withBoat.values().end()),
              17 * counts.layouts);
    EXPECT_EQ(counts.withBoat, transformed(counts.withBoat, Symmetry::RotateClockwise));
}

TEST_P(OnEitherProcessor, MatchesBruteForceOnSmallOceans) {
    Random random(1);
    for (int round = 0; round < 400 && !HasFailure(); ++round) {
        std::vector<int> lengths(random.between(0, 5));
        const int side = lengths.size() > 3 ? 4 : 5;
        std::ranges::generate(lengths, [&] { return random.between(1, 4); });
        const Size size{random.between(1, side), random.between(2, side)};
        expectBruteForce(randomGame(size, lengths, random.below(101), random.between(20, 80), random));
    }
}

TEST_P(OnEitherProcessor, MatchesBruteForceWithFiveBoatsAfloat) {
    Random random(2);
    for (int round = 0; round < 12; ++round) {
        expectBruteForce(randomGame({5, 5}, {5, 4, 3, 3, 2}, 3 * round, 20, random));
        expectBruteForce(randomGame({random.between(12, 15), 15}, {10, 9, 7, 5, 2}, 3 * round, 80, random));
    }
}

TEST_P(OnEitherProcessor, MatchesBruteForceWithMoreThanFiveBoats) {
    Random random(3);
    for (int round = 0; round < 6; ++round) {
        expectBruteForce(randomGame({4, 4}, {4, 3, 2, 2, 2, 1}, 16 * round, 70, random));
        expectBruteForce(randomGame({4, 4}, {3, 3, 3, 2, 2, 2, 1}, 16 * round, 0, random));
    }
}

TEST(HeatMap, TheOrderOfHitsTellsWhereASunkBoatLies) {
    const std::string boats = "ocean 7 1\nplace 1 0 0 h 2\nplace 2 2 0 h 3\n";
    // The hit at 2 comes after the sinking, so it belongs to the other boat.
    EXPECT_EQ(exactly(afterScript(boats + "shot 0 0\nshot 1 0\nshot 2 0\n")).withBoat.values(),
              (std::vector<std::uint64_t>{1, 1, 1, 1, 1, 0, 0}));

    const std::string square = "ocean 3 3\nplace 1 0 0 h 2\nplace 2 2 0 v 2\n";
    EXPECT_EQ(exactly(afterScript(square + "shot 0 0\nshot 1 0\nshot 2 0\n")).layouts, 1U);
    EXPECT_EQ(exactly(afterScript(square + "shot 0 0\nshot 2 0\nshot 1 0\n")).layouts, 2U);
}

TEST(HeatMap, ABoatAfloatDoesNotLieOnHitsAlone) {
    const Knowledge knowledge =
        afterScript("ocean 4 1\nplace 1 0 0 h 2\nplace 2 2 0 h 2\nshot 1 0\nshot 2 0\n");
    EXPECT_FALSE(canFloat(knowledge.sightings(), {.position = {1, 0}, .length = 2}));
    EXPECT_EQ(exactly(knowledge).layouts, 2U);
}

TEST(HeatMap, ABoatOfLengthOneHasOnePlaceACell) {
    EXPECT_EQ(exactly(emptyOcean({3, 2}, {1, 1, 1})).layouts, 6U * 5 * 4);
}

TEST(HeatMap, KnowledgeDoesNotTellWhereTheBoatsAre) {
    const std::string shots = "shot 2 2\nshot 0 0\nshot 2 2\nshot 9 9\n";
    EXPECT_EQ(afterScript("ocean 6 6\nplace 1 1 2 h\n" + shots),
              afterScript("ocean 6 6\nplace 1 2 2 v\n" + shots));
}

TEST(HeatMap, LateBoatsCountAsPlacedFirstAndRejectedOnesNotAtAll) {
    EXPECT_EQ(afterScript("ocean 6 6\nshot 0 0\nplace 2 0 0 h\nplace 1 1 2 h\nshot 2 2\n"),
              afterScript("ocean 6 6\nplace 1 1 2 h\nshot 0 0\nshot 2 2\n"));
}

TEST(HeatMap, IsExactForFiveBoatsOnFifteenByFifteen) {
    const std::uint64_t cells = 225;
    EXPECT_EQ(exactly(emptyOcean({15, 15}, {1, 1, 1, 1, 1})).layouts,
              cells * (cells - 1) * (cells - 2) * (cells - 3) * (cells - 4));
    Random random(4);
    for (int round = 0; round < 20; ++round) {
        std::vector<int> lengths(5);
        std::ranges::generate(lengths, [&] { return random.between(1, 10); });
        const Knowledge knowledge = knowledgeOf(randomGame({15, 15}, lengths, 5 * round, round, random));
        const HeatMap map = heatMap(knowledge).value();
        EXPECT_EQ(map.counts, exactly(knowledge, Instructions::Portable));
        EXPECT_NEAR(sumOf(map.chances), std::reduce(lengths.begin(), lengths.end()), 1e-9);
    }
}

TEST(HeatMap, IsExactOnLargeGamesWithFewBoatsAfloat) {
    EXPECT_EQ(exactly(emptyOcean({100, 100}, {4})).layouts, 2U * 97 * 100);
    Random random(5);
    Game game = withBoats({{30, 30}}, scatter({30, 30}, fleetOf(std::vector(99, 4)), random));
    for (const Boat& boat : finalOcean(game).boats) {
        for (const Cell cell : boat.id > 3 ? boat.cells() : Cells()) {
            game.commands.push_back({Shot{cell}});
        }
    }
    const HeatMap map = heatMap(knowledgeOf(game)).value();
    EXPECT_TRUE(map.isExact());
    EXPECT_NEAR(sumOf(map.chances), 99 * 4, 1e-9);
}

TEST(HeatMap, TheSweepGivesNothingRatherThanRound) {
    // There are about 2^55 layouts, which a double cannot hold exactly.
    const std::array lengths{5, 4, 3, 2, 1};
    EXPECT_FALSE(sweepLayouts(Grid({36, 36}, Sighting::Unknown), lengths, fastestInstructions(), {}));
}

TEST(HeatMap, EstimatesWhereTheCountWouldOverflow) {
    // Two boats sunk at opposite corners of a square of hits can lie in two ways. Two more stay afloat.
    const auto withSquares = [](int squares) {
        Game game{{30, 30}};
        int id = 0;
        for (int square = 0; square < squares; ++square) {
            const Cell corner = Size{10, 10}.cellAt(square) * 3;
            game.commands.push_back({Boat{.id = ++id, .position = corner, .length = 2}});
            game.commands.push_back({Boat{.id = ++id, .position = corner + Cell{0, 1}, .length = 2}});
            for (const Cell offset : {Cell{1, 0}, Cell{0, 1}, Cell{0, 0}, Cell{1, 1}}) {
                game.commands.push_back({Shot{corner + offset}});
            }
        }
        game.commands.push_back({Boat{.id = ++id, .position = {0, 29}, .length = 1}});
        game.commands.push_back({Boat{.id = ++id, .position = {1, 29}, .length = 1}});
        return knowledgeOf(game);
    };
    EXPECT_EQ(exactly(withSquares(45)).layouts, (std::uint64_t{1} << 45) * (900 - 180) * (900 - 181));
    const HeatMap map = heatMap(withSquares(46)).value();
    EXPECT_FALSE(map.isExact());
    EXPECT_NEAR((map.chances[{29, 29}]), 2.0 / (900 - 184), 1e-4);
}

TEST(HeatMap, TheEstimateIsCloseToTheExactChances) {
    Random random(6);
    double error = 0;
    int cells = 0;
    for (int round = 0; round < 100; ++round) {
        const Knowledge knowledge = knowledgeOf(randomGame({10, 10}, classic, round / 2, round / 2, random));
        const Grid<double> exact = heatMap(knowledge)->chances;
        const Grid<double> estimate = estimateChances(knowledge).value();
        for (const Cell cell : knowledge.sightings().find(Sighting::Unknown)) {
            error += std::abs(estimate[cell] - exact[cell]);
            ++cells;
        }
    }
    EXPECT_LT(error / cells, 0.02);
}

TEST(HeatMap, TheEstimateForNinetyNineBoatsComesTrueAsOftenAsItSays) {
    Random random(7);
    for (const int side : {30, 100}) {
        std::array<double, 5> expected{};
        std::array<int, 5> found{};
        for (int share = 10; share <= 60; share += 10) {
            const Game game = randomGame({side, side}, std::vector(99, 4), share, share, random);
            const Ocean ocean = finalOcean(game);
            const Knowledge knowledge = knowledgeOf(game);
            const HeatMap map = heatMap(knowledge).value();
            EXPECT_FALSE(map.isExact());
            EXPECT_NEAR(sumOf(map.chances), 99 * 4, 2);
            for (const Cell cell : knowledge.sightings().find(Sighting::Unknown)) {
                const int band = std::min(4, static_cast<int>(5 * map.chances[cell]));
                expected.at(band) += map.chances[cell];
                found.at(band) += ocean.cells[cell] == water ? 0 : 1;
            }
        }
        for (std::size_t band = 0; band < found.size(); ++band) {
            EXPECT_NEAR(found[band], expected[band], 3 * std::sqrt(expected[band]))
                << side << ", band " << band;
        }
    }
}

TEST(HeatMap, GivesNothingOnceStopped) {
    StopSource source;
    source.requestStop();
    EXPECT_FALSE(heatMap(emptyOcean({10, 10}, classic), source.token()));
    EXPECT_FALSE(heatMap(emptyOcean({100, 100}, std::vector(99, 4)), source.token()));
}

TEST(HeatMap, ThreadsDoNotDisturbEachOther) {
    Random random(8);
    std::vector<std::future<bool>> agreements;
    for (int side = 8; side < 12; ++side) {
        const Knowledge knowledge = knowledgeOf(randomGame({side, side}, classic, 10, 10, random));
        agreements.push_back(std::async(std::launch::async, [knowledge, alone = heatMap(knowledge)] {
            return std::ranges::all_of(std::array<int, 20>{},
                                       [&](int) { return heatMap(knowledge) == alone; });
        }));
    }
    for (std::future<bool>& agrees : agreements) {
        EXPECT_TRUE(agrees.get());
    }
}

} // namespace
} // namespace chalkgrid::battleship::battleship_heat_map_test
