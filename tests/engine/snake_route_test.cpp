#include "engine/snake/analysis/route.h"
#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "tests/engine/snake_arrivals.h"

#include <gtest/gtest.h>

#include <set>

namespace chalkgrid::snake::snake_route_test {
namespace {

using Finding = Route::Finding;

Board boardFrom(std::string_view rows) {
    Board board;
    readBoards(rows, [&](const Entry& entry) { board = requireValid(entry); });
    return board;
}

/// Breadth-first search over whole bodies, with the rules themselves.
Arrivals arrivalsByBruteForce(Board board) {
    Arrivals arrivals(board.ground.size());
    std::set<Cells> met{board.body};
    std::vector<Cells> frontier{board.body};
    for (int moves = 0; !frontier.empty(); ++moves) {
        std::vector<Cells> next;
        for (const Cells& body : frontier) {
            arrivals[body[0]] = arrivals[body[0]].value_or(moves);
            for (const Direction direction : allDirections) {
                board.body = body;
                if (canSteer(board, direction) && !advance(board, direction).lost() &&
                    met.insert(board.body).second) {
                    next.push_back(board.body);
                }
            }
        }
        frontier = std::move(next);
    }
    return arrivals;
}

Board randomMaze(Random& random) {
    Board board = randomBoard({random.between(2, 6), random.between(2, 5)}, random);
    const int rarity = random.between(3, 9);
    for (const Cell cell : draw(board).find(empty)) {
        board.ground[cell] = random.oneIn(rarity) ? wall : empty;
    }
    if (const Cells free = draw(board).find(empty); !free.empty()) {
        board.ground[random.pick(free)] = apple;
    }
    return board;
}

Board largestBoard() {
    Board board{Drawing({maxSide, maxSide}, empty), {}};
    for (int x = maxLength - 1; x >= 0; --x) {
        board.body.push_back({x, 0});
    }
    board.ground[{maxSide - 1, maxSide - 1}] = apple;
    return board;
}

TEST(SnakeRoute, NextMovesAreLeftStraightAndRight) {
    const auto [left, straight, right] = nextMoves(boardFrom("#0.\n.1.\n"));
    EXPECT_EQ(left.fate, Fate::HitsWall);
    EXPECT_EQ(straight.fate, Fate::LeavesBoard);
    EXPECT_EQ(right.fate, Fate::Survives);
    EXPECT_EQ(right.target, (Cell{2, 0}));
}

TEST(SnakeRoute, SaysWhyThereIsNone) {
    EXPECT_EQ(findRoute(boardFrom("10.\n")).finding, Finding::NoApple);
    EXPECT_EQ(findRoute(boardFrom("10#@\n")).finding, Finding::WalledOff);
    EXPECT_EQ(findRoute(boardFrom("@10.\n")).finding, Finding::Trapped);
}

TEST(SnakeRoute, GoesWhereTheBodyWas) {
    EXPECT_EQ(writeMoves(findRoute(boardFrom("#01\n@32\n")).moves), "DL");
}

TEST(SearchTrace, EndsWithTheRouteAndTakesWhatWaitsFirst) {
    Random random(2);
    for (int round = 0; round < 400; ++round) {
        Board board = randomMaze(random);
        board.variant = {random.oneIn(3) && board.ground.size().height > 2 && board.ground.size().width > 2,
                         random.oneIn(3)};
        SCOPED_TRACE(write(draw(board)));
        const Route shortest = findRoute(board);
        for (const SearchOrder order : allSearchOrders) {
            const SearchTrace trace = SearchTrace::of(searchSpaceOf(board), order).value();
            const std::vector<int> route = trace.route();
            ASSERT_EQ(!route.empty(), shortest.finding == Finding::Found);
            if (order != SearchOrder::DepthFirst && !route.empty()) {
                ASSERT_EQ(route.size(), shortest.moves.size() + 1);
            }
            Board moved = board;
            for (std::size_t i = 1; i < route.size(); ++i) {
                ASSERT_FALSE(advance(moved, trace.states()[route[i]].move).lost());
                ASSERT_EQ(moved.body, trace.bodyOf(route[i]));
            }
            for (int turn = 0; turn < std::min<std::ptrdiff_t>(30, std::ssize(trace.taken())); ++turn) {
                ASSERT_EQ(trace.waiting(turn - 1, true).at(0), trace.taken()[turn]);
            }
        }
    }
}

TEST(SnakeRoute, AgreesWithBruteForce) {
    Random random(1);
    std::set<Finding> findings;
    for (int round = 0; round < 1500; ++round) {
        Board board = randomMaze(random);
        SCOPED_TRACE(write(draw(board)));
        const Arrivals expected = arrivalsByBruteForce(board);
        ASSERT_EQ(earliestArrivals(board), expected);

        const Route route = findRoute(board);
        findings.insert(route.finding);
        for (const Cell goal : board.ground.find(apple)) {
            ASSERT_EQ(route.finding == Finding::Found, expected[goal].has_value());
            ASSERT_EQ(std::ssize(route.moves), expected[goal].value_or(0));
            for (const Direction move : route.moves) {
                ASSERT_TRUE(canSteer(board, move) && !advance(board, move).lost());
            }
            ASSERT_EQ(board.head() == goal, route.finding == Finding::Found);
        }
    }
    EXPECT_EQ(findings, (std::set{Finding::Found, Finding::NoApple, Finding::WalledOff, Finding::Trapped}));
}

TEST(SnakeRoute, CrossesTheLargestBoardInFewStates) {
    const Route route = findRoute(largestBoard());
    EXPECT_EQ(route.moves.size(), 22 + 31);
    EXPECT_LT(route.states, 500'000);
}

TEST(SnakeRoute, NeedsNoSearchForAWalledOffApple) {
    Board board = largestBoard();
    board.ground[{30, 31}] = board.ground[{31, 30}] = wall;
    const Route route = findRoute(board);
    EXPECT_EQ(route.finding, Finding::WalledOff);
    EXPECT_EQ(route.states, 0);
}

TEST(SnakeRoute, ReportsProgressAndStops) {
    StopSource source;
    std::vector<int> reports;
    const Route route = findRoute(largestBoard(), source.token(), [&](int states) {
        reports.push_back(states);
        if (reports.size() == 3) {
            source.requestStop();
        }
    });
    EXPECT_EQ(route.finding, Finding::Stopped);
    ASSERT_EQ(reports.size(), 3);
    EXPECT_LT(reports[1], reports[2]);
    EXPECT_FALSE(SearchTrace::of(searchSpaceOf(largestBoard()), SearchOrder::AStar, source.token()));
}

} // namespace
} // namespace chalkgrid::snake::snake_route_test
