#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/race.h"
#include "engine/battleship/analysis/random_fleet.h"
#include "engine/battleship/random_game.h"
#include "engine/battleship/reader.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace chalkgrid::battleship::battleship_race_test {
namespace {

Ocean oceanWith(Size size, const std::vector<Boat>& boats) {
    Ocean ocean(size);
    for (const Boat& boat : boats) {
        EXPECT_EQ(place(ocean, boat), Placement::Accepted);
    }
    return ocean;
}

std::set<Cell> choicesOf(Strategy strategy, std::string_view script) {
    const Knowledge knowledge = knowledgeOf(readGames(script).games.at(0));
    Random random(1);
    std::set<Cell> cells;
    for (int draw = 0; draw < 300; ++draw) {
        cells.insert(nextShot(strategy, knowledge, random).value());
    }
    return cells;
}

TEST(RandomFleet, EveryLayoutIsEquallyLikely) {
    const Size size{4, 3};
    const std::vector lengths{3, 2, 1};
    const auto layouts = static_cast<int>(heatMap({size, fleetOf(lengths)})->counts->layouts);
    constexpr int drawsEach = 100;
    std::map<std::vector<int>, int> seen;
    Random random(1);
    for (int draw = 0; draw < drawsEach * layouts; ++draw) {
        const DrawnFleet fleet = drawFleet(size, lengths, random).value();
        ASSERT_TRUE(fleet.uniform);
        ++seen[oceanWith(size, fleet.boats).cells.values()];
    }
    ASSERT_EQ(std::ssize(seen), layouts);
    double chiSquared = 0;
    for (const auto& [layout, count] : seen) {
        chiSquared += std::pow(count - drawsEach, 2) / drawsEach;
    }
    EXPECT_NEAR(chiSquared, layouts - 1, 4 * std::sqrt(2 * (layouts - 1)));
}

TEST(RandomFleet, ACrowdedOceanIsFilledAndSaysThatItIsNotUniform) {
    Random random(1);
    const DrawnFleet fleet = drawFleet({30, 30}, std::vector(99, 4), random).value();
    EXPECT_FALSE(fleet.uniform);
    EXPECT_EQ(oceanWith({30, 30}, fleet.boats).boats.size(), 99U);
}

TEST(RandomFleet, GivesNothingWhereThereIsNoRoom) {
    Random random(1);
    EXPECT_FALSE(drawFleet({4, 4}, {5}, random));
    EXPECT_FALSE(drawFleet({2, 2}, {2, 2, 1}, random));
    EXPECT_FALSE(drawFleet({5, 2}, {3, 3, 3}, random));
}

TEST(Strategy, EachFinishesAnyGameInProgressWithoutAWastedShot) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Size size{random.between(1, 8), random.between(4, 8)};
        std::vector<int> lengths(random.between(1, round % 20 == 0 ? 12 : 5));
        std::ranges::generate(lengths, [&] { return random.between(1, 4); });
        const Game game = interestingGame(size, fleetOf(lengths), random);
        for (const Strategy strategy : allStrategies) {
            Ocean ocean = finalOcean(game);
            Knowledge knowledge = knowledgeOf(game);
            while (const std::optional<Cell> target = nextShot(strategy, knowledge, random)) {
                const ShotResult result = knowledge.fire(ocean, *target);
                ASSERT_TRUE(result != ShotResult::Duplicate && result != ShotResult::Illegal);
            }
            ASSERT_EQ(ocean.stats.sunk, std::ssize(ocean.boats));
        }
    }
}

TEST(Strategy, HuntersFireBesideAHitUntilItsBoatSinks) {
    const std::string hit = "ocean 4 4\nplace 1 1 1 h 2\nplace 2 0 3 h 3\nshot 1 1\nshot 1 0\n";
    const std::set<Cell> beside{{0, 1}, {2, 1}, {1, 2}};
    EXPECT_EQ(choicesOf(Strategy::HuntAndTarget, hit), beside);
    EXPECT_EQ(choicesOf(Strategy::Parity, hit), beside);
    EXPECT_EQ(choicesOf(Strategy::Random, hit).size(), 14U);
    EXPECT_EQ(choicesOf(Strategy::HuntAndTarget, hit + "shot 2 1\n").size(), 13U);
}

TEST(Strategy, ParityIsSpacedByTheShortestBoatAfloat) {
    const std::string boats = "ocean 7 1\nplace 1 0 0 h 2\nplace 2 4 0 h 3\n";
    EXPECT_EQ(choicesOf(Strategy::Parity, boats), (std::set<Cell>{{0, 0}, {2, 0}, {4, 0}, {6, 0}}));
    EXPECT_EQ(choicesOf(Strategy::Parity, boats + "shot 0 0\nshot 1 0\n"), (std::set<Cell>{{3, 0}, {6, 0}}));
}

TEST(Strategy, LikeliestFiresAtTheFirstOfTheHottestCells) {
    EXPECT_EQ(choicesOf(Strategy::Likeliest, "ocean 6 1\nplace 1 0 0 h 4\n"), (std::set{Cell{2, 0}}));
}

TEST(Race, ScoreGivesTheMeanAndItsStandardError) {
    const Score score{Strategy::Random, {{2, 1}, {4, 2}, {10, 1}}};
    EXPECT_EQ(score.games(), 4);
    EXPECT_DOUBLE_EQ(score.mean(), 5);
    EXPECT_DOUBLE_EQ(score.standardError(), std::sqrt(3));
    EXPECT_EQ(Score().mean(), 0);
    EXPECT_EQ((Score{Strategy::Random, {{7, 1}}}.standardError()), 0);
}

TEST(Race, RandomFireNeedsWhatTheoryPredicts) {
    // The last of 17 cells in a random order of 100 comes, on average, at 17 × 101 / 18.
    const Score score = runRace({.strategies = {Strategy::Random}, .games = 3000}).scores.at(0);
    EXPECT_NEAR(score.mean(), 17.0 * 101 / 18, 4 * score.standardError());
}

TEST(Race, ClevererStrategiesNeedFewerShots) {
    const Race race = runRace({.games = 60});
    ASSERT_EQ(race.status, Race::Status::Finished);
    EXPECT_TRUE(race.uniformFleets);
    EXPECT_TRUE(std::ranges::is_sorted(race.scores, std::ranges::greater(), &Score::mean));
    EXPECT_NEAR(race.scores.back().mean(), 44.4, 4 * race.scores.back().standardError());
}

TEST(Race, ASeedRepeatsAScoreWhoeverElseTakesPart) {
    RaceSetup setup{.size = {6, 5}, .lengths = {3, 2}, .games = 40};
    const Score amongAll = runRace(setup).scores.at(2);
    setup.strategies = {Strategy::Parity};
    EXPECT_EQ(runRace(setup).scores.at(0), amongAll);
    ++setup.seed;
    EXPECT_NE(runRace(setup).scores.at(0), amongAll);
}

TEST(Race, ThreadsDoNotChangeTheScores) {
    EXPECT_EQ(runRace({.games = 7, .threads = 3}), runRace({.games = 7}));
}

TEST(Race, ReportsEachGameAndKeepsThemWhenStopped) {
    StopSource source;
    std::vector<int> reported;
    const auto progress = [&](const Race& soFar) {
        reported.push_back(soFar.games);
        if (soFar.games == 3) {
            source.requestStop();
        }
    };
    const Race race = runRace({.threads = 2}, progress, source.token());
    EXPECT_EQ(reported, (std::vector{1, 2, 3}));
    EXPECT_EQ(race.status, Race::Status::Stopped);
    EXPECT_EQ(race.scores, runRace({.games = 3}).scores);
}

TEST(Race, SaysWhenTheFleetHasNoRoom) {
    EXPECT_EQ(runRace({.size = {4, 4}}).status, Race::Status::NoRoomForFleet);
}

} // namespace
} // namespace chalkgrid::battleship::battleship_race_test
