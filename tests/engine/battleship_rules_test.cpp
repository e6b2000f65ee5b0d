#include "engine/battleship/random_game.h"
#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"
#include "tests/engine/generators.h"

#include <limits>

namespace chalkgrid::battleship::battleship_rules_test {
namespace {

constexpr auto across = Orientation::Horizontal;
constexpr auto down = Orientation::Vertical;

std::vector<Boat> byId(std::vector<Boat> boats) {
    std::ranges::sort(boats, {}, &Boat::id);
    return boats;
}

TEST(BattleshipRules, Placements) {
    constexpr int huge = std::numeric_limits<int>::max();
    Ocean ocean({8, 6}, 3);
    ASSERT_EQ(place(ocean, {1, {4, 1}, across}), Placement::Accepted);
    ASSERT_EQ(shoot(ocean, {0, 5}), ShotResult::Miss);
    const Ocean before = ocean;
    EXPECT_EQ(place(ocean, {0, {0, 0}, across}), Placement::IdOutOfRange);
    EXPECT_EQ(place(ocean, {4, {0, 0}, across}), Placement::IdOutOfRange);
    EXPECT_EQ(place(ocean, {1, {0, 0}, across}), Placement::IdTaken);
    EXPECT_EQ(place(ocean, {2, {5, 0}, across}), Placement::LeavesOcean);
    EXPECT_EQ(place(ocean, {2, {1, -1}, down}), Placement::LeavesOcean);
    EXPECT_EQ(place(ocean, {2, {huge, huge}, down}), Placement::LeavesOcean);
    EXPECT_EQ(place(ocean, {2, {1, 1}, across}), Placement::CellInUse);
    EXPECT_EQ(place(ocean, {2, {0, 2}, down}), Placement::CellInUse);
    EXPECT_EQ(ocean, before);
    EXPECT_EQ(place(ocean, {2, {0, 1}, across}), Placement::Accepted);
}

TEST(BattleshipRules, Shots) {
    Ocean ocean({3, 2});
    place(ocean, {7, {0, 0}, across, 2});
    for (const auto& [cell, result] :
         std::initializer_list<std::pair<Cell, const char*>>{{{3, 0}, "ILLEGAL"},
                                                             {{0, -1}, "ILLEGAL"},
                                                             {{2, 1}, "MISS"},
                                                             {{2, 1}, "DUPLICATE"},
                                                             {{1, 0}, "HIT"},
                                                             {{1, 0}, "DUPLICATE"},
                                                             {{0, 0}, "SUNK"},
                                                             {{0, 0}, "DUPLICATE"}}) {
        EXPECT_EQ(nameOf(shoot(ocean, cell)), result);
    }
    EXPECT_EQ(ocean.stats, (Stats{.hits = 2, .misses = 1, .duplicates = 3, .sunk = 1}));
    EXPECT_EQ(ocean.cells.values(), (std::vector{107, 107, 0, 0, 0, -1}));
}

TEST(BattleshipRules, ACrowdedOceanTakesTheWholeFleet) {
    Random random(1);
    EXPECT_EQ(scatter({30, 30}, fleetOf(std::vector(99, 4)), random).size(), 99U);
    EXPECT_EQ(scatter({4, 1}, fleetOf({4, 4}), random).size(), 1U);
}

TEST(BattleshipProperties, TextRoundTrips) {
    EXPECT_TRUE(alwaysHolds([] {
        const auto game = arbitrary<Game>();
        RC_ASSERT((readGames(writeScript(game)).games.at(0) == game));
    }));
}

TEST(BattleshipProperties, TurningOrSteppingKeepsEveryResult) {
    EXPECT_TRUE(alwaysHolds([] {
        const auto game = arbitrary<Game>();
        const auto turn = [&](Cell cell) { return transformed(cell, game.size, Symmetry::RotateClockwise); };
        Ocean plain(game.size, game.boatLimit);
        Ocean other(transformed(game.size, Symmetry::RotateClockwise), game.boatLimit);
        std::vector<Step<PlacementRule>> placementSteps;
        std::vector<Step<ShotRule>> shotSteps;
        for (const Command& command : game.commands) {
            if (const Boat* boat = command.boat()) {
                const Boat swung{boat->id, std::min(turn(boat->position), turn(boat->last())),
                                 boat->orientation == across ? down : across, boat->length};
                RC_ASSERT((place(plain, *boat) == place(other, swung, Trace(placementSteps))));
                RC_ASSERT(placementSteps.back().holds);
            } else if (const Shot* shot = command.shot()) {
                RC_ASSERT((shoot(plain, shot->target) == shoot(other, turn(shot->target), Trace(shotSteps))));
                RC_ASSERT(shotSteps.back().holds);
            }
        }
        RC_ASSERT((transformed(plain.cells, Symmetry::RotateClockwise) == other.cells &&
                   plain.stats == other.stats));
    }));
}

TEST(BattleshipProperties, ANewLayoutHasJustItsBoatsAndKeepsTheShots) {
    EXPECT_TRUE(alwaysHolds([] {
        const auto game = arbitrary<Game>();
        const std::vector<Boat> old = finalOcean(game).boats;
        RC_ASSERT((withBoats(game, old) == game));

        // Each placement of a second game adds or moves the boat with its ID or, if rejected, removes it.
        const auto changes = arbitrary<Game>();
        Ocean layout(game.size);
        std::vector<Boat> staying = old;
        for (const Command& change : changes.commands) {
            if (const Boat* boat = change.boat()) {
                place(layout, *boat);
                std::erase_if(staying, [&](const Boat& other) { return other.id == boat->id; });
            }
        }
        for (const Boat& boat : staying) {
            place(layout, boat);
        }
        const Game moved = withBoats(game, layout.boats);
        const auto isShot = [](const Command& command) { return command.shot() != nullptr; };
        RC_ASSERT((byId(finalOcean(moved).boats) == byId(layout.boats)));
        RC_ASSERT(std::ranges::count_if(moved.commands, isShot) ==
                  std::ranges::count_if(game.commands, isShot));
    }));
}

} // namespace
} // namespace chalkgrid::battleship::battleship_rules_test
