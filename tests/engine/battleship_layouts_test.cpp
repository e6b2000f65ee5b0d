#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/layouts.h"
#include "engine/battleship/analysis/random_fleet.h"

#include <gtest/gtest.h>

namespace battleship_layouts_test {

using namespace chalkgrid;
using namespace chalkgrid::battleship;

struct Played {
    Knowledge knowledge;
    Cells shots;
    Layout truth;
};

Knowledge knowledgeAfter(Size size, const Layout& layout, const Cells& shots) {
    Ocean ocean(size);
    for (const Boat& boat : layout) {
        EXPECT_EQ(place(ocean, boat), Placement::Accepted);
    }
    Knowledge knowledge(size, layout);
    for (const Cell shot : shots) {
        knowledge.fire(ocean, shot);
    }
    return knowledge;
}

Played play(Size size, const std::vector<int>& lengths, int shotCount, Random& random) {
    Cells shots = Grid<int>(size).find(0);
    random.shuffle(shots);
    shots.resize(shotCount);
    const Layout truth = drawFleet(size, lengths, random).value().boats;
    return {knowledgeAfter(size, truth, shots), shots, truth};
}

TEST(Layouts, AddUpToTheHeatMap) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Size size{random.between(4, 5), random.between(3, 5)};
        const Played played = play(size, {3, random.between(1, 3), 2}, random.below(size.area()), random);
        const std::vector<Layout> layouts = allLayouts(played.knowledge).value();
        LayoutCounts counts{layouts.size(), Grid<std::uint64_t>(size)};
        for (const Layout& layout : layouts) {
            for (const Boat& boat : layout) {
                std::ranges::for_each(boat.cells(), [&](Cell cell) { ++counts.withBoat[cell]; });
            }
        }
        ASSERT_EQ(counts, heatMap(played.knowledge).value().counts);
    }
}

void expectSamples(const Played& played, Cell cell) {
    const std::vector<Layout> layouts = layoutsThrough(played.knowledge, cell, 2);
    ASSERT_FALSE(layouts.empty());
    for (const Layout& layout : layouts) {
        ASSERT_TRUE(std::ranges::any_of(layout, [&](const Boat& boat) { return covers(boat, cell); }));
        ASSERT_EQ(knowledgeAfter(played.knowledge.size(), layout, played.shots), played.knowledge);
    }
}

TEST(Layouts, EveryCellWithAChanceHasSamplesThatWouldHaveGivenTheSameShots) {
    Random random(2);
    for (int round = 0; round < 20; ++round) {
        const Size size = round % 2 == 0 ? Size{6, 6} : Size{10, 10};
        const Played played = play(size, {5, 4, 3, 3, 2}, random.below(size.area() * 2 / 3), random);
        const HeatMap map = heatMap(played.knowledge).value();
        for (const Cell cell : played.knowledge.sightings().find(Sighting::Unknown)) {
            if (map.chances[cell] > 0) {
                ASSERT_NO_FATAL_FAILURE(expectSamples(played, cell)) << round;
            }
        }
    }
}

TEST(Layouts, SamplesAreFoundOnACrowdedOcean) {
    Random random(3);
    for (int round = 0; round < 20; ++round) {
        const int fleets = round % 4 == 0 ? 19 : 5;
        const Size size = round % 4 == 0 ? Size{30, 30} : Size{15, 15};
        std::vector<int> lengths;
        for (int fleet = 0; fleet < fleets; ++fleet) {
            lengths.insert(lengths.end(), {5, 4, 3, 3, 2});
        }
        const Played played = play(size, lengths, random.below(size.area() * 9 / 10), random);
        ASSERT_NO_FATAL_FAILURE(expectSamples(played, random.pick(played.truth).position)) << round;
    }
}

TEST(Layouts, AnEstimateIsCertainOnlyWhereNoBoatFits) {
    const Size size{4, 2};
    const Knowledge knowledge = knowledgeAfter(size, {{1, {0, 1}, Orientation::Horizontal, 3}}, {{1, 0}});
    HeatMap tooSure{Grid<double>(size, 0.0)};
    tooSure.chances[{1, 1}] = 1;
    tooSure.chances[{3, 0}] = 0.1;
    const Grid<double> shown = chancesToShow(tooSure, knowledge);
    EXPECT_LT((shown[{1, 1}]), 1);
    EXPECT_GT((shown[{3, 1}]), 0);
    EXPECT_EQ((shown[{3, 0}]), 0);
}

} // namespace battleship_layouts_test
