#include "engine/battleship/analysis/endgame.h"
#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/lookahead.h"
#include "engine/battleship/analysis/net.h"
#include "engine/battleship/analysis/race.h"
#include "engine/battleship/analysis/random_fleet.h"
#include "engine/battleship/random_game.h"
#include "engine/battleship/reader.h"

#include <gtest/gtest.h>

namespace chalkgrid::battleship::battleship_lookahead_test {
namespace {

/// One game in progress.
struct World {
    Ocean ocean;
    Knowledge knowledge;
};

using Worlds = std::vector<World>;

World worldWith(Size size, const std::vector<Boat>& fleet) {
    return {finalOcean(withBoats({size}, fleet)), Knowledge(size, fleet)};
}

Worlds everyWorld(Size size, const std::vector<int>& lengths) {
    std::vector<Ocean> oceans{Ocean(size)};
    for (const Boat& boat : fleetOf(lengths)) {
        for (const Ocean& before : std::exchange(oceans, {})) {
            for (const Orientation orientation : orientationsOf(boat.length)) {
                for (const Cell cell : AllCells(size)) {
                    if (Ocean ocean = before;
                        place(ocean, {boat.id, cell, orientation, boat.length}) == Placement::Accepted) {
                        oceans.push_back(ocean);
                    }
                }
            }
        }
    }
    Worlds worlds;
    for (const Ocean& ocean : oceans) {
        worlds.push_back(worldWith(size, ocean.boats));
    }
    return worlds;
}

/// Fires in each world, and groups those that the shooter still cannot tell apart.
std::vector<Worlds> afterShot(Worlds worlds, Cell target) {
    std::vector<Worlds> groups;
    for (World& world : worlds) {
        world.knowledge.fire(world.ocean, target);
        const auto alike = std::ranges::find_if(
            groups, [&](const Worlds& group) { return group[0].knowledge == world.knowledge; });
        (alike == groups.end() ? groups.emplace_back() : *alike).push_back(std::move(world));
    }
    return groups;
}

/// The fewest shots, summed over the worlds, when the best of the `choices` is taken each time.
int totalShots(const Worlds& worlds, const std::function<Cells(const Knowledge&)>& choices) {
    if (worlds[0].knowledge.lengthsAfloat().empty()) {
        return 0;
    }
    std::vector<int> totals;
    for (const Cell target : choices(worlds[0].knowledge)) {
        int& total = totals.emplace_back(static_cast<int>(worlds.size()));
        for (const Worlds& group : afterShot(worlds, target)) {
            total += totalShots(group, choices);
        }
    }
    return std::ranges::min(totals);
}

Cells cellsNotShot(const Knowledge& knowledge) {
    return knowledge.sightings().find(Sighting::Unknown);
}

Cells searchedCell(const Knowledge& knowledge) {
    const LayoutCounts counts = heatMap(knowledge)->counts.value();
    Cells candidates = cellsNotShot(knowledge);
    std::erase_if(candidates, [&](Cell cell) { return counts.withBoat[cell] == 0; });
    return {searchEndgame(listLayouts(knowledge, counts).value(), candidates,
                          Grid<double>(knowledge.size(), 1), 1'000'000'000)};
}

Cells lookaheadCell(const Knowledge& knowledge) {
    Random random(1);
    return {nextShot(Strategy::Lookahead, knowledge, random).value()};
}

TEST(Lookahead, TheEndgameSearchNeedsAsFewShotsAsTryingEverything) {
    const std::vector<std::pair<Size, std::vector<int>>> games{
        {{7, 1}, {2}}, {{7, 1}, {3, 2}}, {{3, 2}, {2, 2}}, {{3, 2}, {2, 1}}, {{6, 1}, {2, 2, 1}}};
    for (const auto& [size, lengths] : games) {
        const Worlds worlds = everyWorld(size, lengths);
        EXPECT_EQ(totalShots(worlds, searchedCell), totalShots(worlds, cellsNotShot));
    }
}

TEST(Lookahead, NeedsFewerShotsThanTheLikeliestCellOverEveryLayout) {
    const Worlds worlds = everyWorld({4, 4}, {3, 2});
    const auto likeliest = [](const Knowledge& known) {
        return Cells{*likeliestCell(*heatMap(known), known)};
    };
    EXPECT_LT(totalShots(worlds, lookaheadCell), totalShots(worlds, likeliest));
}

TEST(Lookahead, TheListHoldsTheLayoutsThatTheHeatMapCounts) {
    Random random(1);
    for (int game = 0; game < 15; ++game) {
        // So crowded that it is often in doubt where a sunk boat lies.
        World world = worldWith({4, 3}, drawFleet({4, 3}, {3, 2, 2, 1}, random)->boats);
        while (const std::optional<Cell> target = nextShot(Strategy::Random, world.knowledge, random)) {
            const LayoutCounts counts = heatMap(world.knowledge)->counts.value();
            const LayoutList list = listLayouts(world.knowledge, counts).value();
            ASSERT_EQ(list.layouts.size(), counts.layouts);
            const auto bit = std::ranges::find(list.cells, *target) - list.cells.begin();
            const auto hit = [&](const LayoutList::Layout& layout) { return (layout.fleet >> bit & 1) != 0; };
            ASSERT_EQ(static_cast<std::uint64_t>(std::ranges::count_if(list.layouts, hit)),
                      counts.withBoat[*target]);
            world.knowledge.fire(world.ocean, *target);
        }
    }
}

TEST(Lookahead, TheNetIsTheSmallerColourOfTheChessboard) {
    const Net net = netFor(Grid<Sighting>({3, 3}, Sighting::Unknown), 2);
    for (const Cell cell : net.knots.cells()) {
        EXPECT_EQ(net.knots[cell] > 0.5, (cell.x + cell.y) % 2 == 1);
    }
    EXPECT_DOUBLE_EQ((net.crossings[{0, 0}]), 0.5);
    EXPECT_DOUBLE_EQ((net.crossings[{1, 1}]), 1);
}

TEST(Lookahead, FiresAlikeAtFleetsThatGaveTheSameResults) {
    const auto shotAt = [](const std::string& boats) {
        return lookaheadCell(
            knowledgeOf(readGames("ocean 6 6\n" + boats + "shot 2 2\nshot 4 4\n").games.at(0)));
    };
    EXPECT_EQ(shotAt("place 1 2 2 h 3\nplace 2 0 0 v 2\n"), shotAt("place 1 0 5 h 3\nplace 2 2 1 v 2\n"));
}

TEST(Lookahead, RepeatsItsScoreOnAnyNumberOfThreads) {
    RaceSetup setup{.strategies = {Strategy::Lookahead}, .games = 2};
    const Race alone = runRace(setup);
    setup.threads = 2;
    EXPECT_EQ(runRace(setup), alone);
}

TEST(Lookahead, FiresOnAnEstimatedMapUnlessStopped) {
    const Knowledge knowledge({20, 20}, fleetOf(std::vector(12, 4)));
    ASSERT_FALSE(heatMap(knowledge)->isExact());
    EXPECT_TRUE(knowledge.size().contains(lookaheadCell(knowledge).at(0)));
    StopSource source;
    source.requestStop();
    EXPECT_FALSE(lookaheadShot(knowledge, source.token()));
}

} // namespace
} // namespace chalkgrid::battleship::battleship_lookahead_test
