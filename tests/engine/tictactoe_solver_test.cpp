#include "engine/tictactoe/analysis/opponent.h"
#include "engine/tictactoe/analysis/tree_walk.h"
#include "engine/tictactoe/history.h"
#include "engine/tictactoe/notation.h"
#include "tests/engine/tictactoe_positions.h"

#include <gtest/gtest.h>

#include <map>

namespace chalkgrid::tictactoe::tictactoe_solver_test {
namespace {

/// Minimax over every move, with the rules themselves.
class BruteForce {
public:
    explicit BruteForce(int lineLength) : lineLength_(lineLength) {}

    MoveForecasts forecastMoves(const Board& board) {
        MoveForecasts forecasts;
        for (const Cell cell : board.find(Mark::None)) {
            const auto [value, moves] = ending(after(board, cell));
            forecasts.push_back({cell, resultFor(board.playerToMove(), value), moves + 1});
        }
        return forecasts;
    }

    std::pair<Value, int> ending(const Board& board) {
        const std::pair key{board.bitsOf(Mark::X), board.bitsOf(Mark::O)};
        if (const auto found = known_.find(key); found != known_.end()) {
            return found->second;
        }
        if (const std::optional<Value> value = finalValueOf(judge(board, lineLength_).verdict)) {
            return known_[key] = {*value, 0};
        }
        const MoveForecast best = std::ranges::max(forecastMoves(board), {}, [](const MoveForecast& move) {
            return static_cast<int>(*move.result) * (100 - *move.moves);
        });
        return known_[key] = {ending(after(board, best.cell)).first, *best.moves};
    }

private:
    int lineLength_;
    std::map<std::pair<Board::Bits, Board::Bits>, std::pair<Value, int>> known_;
};

TEST(Solver, AgreesWithBruteForceOnEveryClassicBoard) {
    Solver solver(classicSize, 3);
    BruteForce bruteForce(3);
    forEachBoard(classicSize, [&](const Board& board) {
        const Judgement judgement = judge(board);
        ASSERT_EQ(solver.valueOf(board), judgement.verdict == Verdict::Invalid
                                             ? std::nullopt
                                             : std::optional(bruteForce.ending(board).first));
        ASSERT_EQ(solver.forecastMoves(board),
                  judgement.playGoesOn() ? bruteForce.forecastMoves(board) : MoveForecasts());
    });
}

TEST(Solver, AgreesWithBruteForceOnOtherBoards) {
    struct Case {
        Size size;
        int lineLength;
        int emptyCells;
        int boards;
    };
    Random random(1);
    for (const auto [size, lineLength, emptyCells, boards] :
         {Case{{2, 2}, 2, 4, 1}, Case{{2, 2}, 3, 4, 1}, Case{{5, 2}, 3, 10, 1}, Case{{4, 3}, 3, 12, 1},
          Case{{3, 4}, 2, 9, 10}, Case{{4, 4}, 3, 10, 15}, Case{{4, 4}, 4, 9, 10}, Case{{5, 5}, 4, 9, 25},
          Case{{6, 5}, 4, 9, 15}, Case{{8, 8}, 6, 7, 10}}) {
        Solver solver(size, lineLength);
        BruteForce bruteForce(lineLength);
        for (int i = 0; i < boards; ++i) {
            const Board board = randomPosition(size, lineLength, emptyCells, random);
            ASSERT_EQ(solver.forecastMoves(board), bruteForce.forecastMoves(board)) << write(board);
            ASSERT_EQ(solver.valueOf(board), bruteForce.ending(board).first) << write(board);
        }
    }
}

TEST(Solver, FindsThePublishedValuesOfEmptyBoards) {
    const auto valueOfEmpty = [](Size size, int line) { return Solver(size, line).valueOf(Board(size)); };
    EXPECT_EQ(valueOfEmpty({4, 3}, 3), Value::XWin);
    EXPECT_EQ(valueOfEmpty({4, 4}, 3), Value::XWin);
    EXPECT_EQ(valueOfEmpty({4, 4}, 4), Value::Draw);
    EXPECT_EQ(valueOfEmpty({5, 5}, 4), Value::Draw);
    EXPECT_EQ(valueOfEmpty({6, 5}, 4), Value::XWin);
    EXPECT_EQ(valueOfEmpty({6, 6}, 5), Value::Draw);
}

TEST(Solver, NeedsFewPositionsForSevenBySeven) {
    const Board board({7, 7});
    EXPECT_EQ(Solver(board.size(), 5).valueOf(board, {.maxPositions = 1'000'000}), Value::Draw);
}

TEST(Solver, SaysUnknownWhenStoppedOrSpent) {
    const Board board({8, 8});
    Solver solver(board.size(), 5);
    EXPECT_EQ(solver.valueOf(board, {.maxPositions = 10'000}), std::nullopt);

    StopSource source;
    const auto stopSoon = [&](std::uint64_t positions) {
        if (positions > 20'000) {
            source.requestStop();
        }
    };
    const MoveForecasts forecasts = solver.forecastMoves(board, {source.token(), stopSoon});
    EXPECT_EQ(std::ranges::count(forecasts, std::optional<Result>(), &MoveForecast::result), 64);
    EXPECT_LT(solver.positions(), 30'000);
}

TEST(Solver, NewsOnlyEverAddsWhatIsTrue) {
    const Board board = boardAfter({5, 5}, {{2, 2}, {0, 1}}, 2);
    std::vector<MoveForecasts> news;
    const MoveForecasts last =
        Solver(board.size(), 4).forecastMoves(board, {}, [&](const MoveForecasts& now) {
            news.push_back(now);
        });
    ASSERT_GE(news.size(), last.size());
    EXPECT_EQ(news.back(), last);
    for (const MoveForecasts& earlier : news) {
        for (std::size_t i = 0; i < last.size(); ++i) {
            ASSERT_TRUE(!earlier[i].result || earlier[i].result == last[i].result);
            ASSERT_TRUE(!earlier[i].moves || earlier[i] == last[i]);
        }
    }
}

TEST(Solver, RefusesABoardOfAnotherSize) {
    EXPECT_THROW(std::ignore = Solver({4, 4}, 3).valueOf(Board()), std::invalid_argument);
}

TEST(Opponent, MakesMistakesAtTheChosenRate) {
    const Board board = boardAfter(classicSize, {{0, 0}}, 1); // Only the middle holds the draw.
    Solver solver(classicSize, 3);
    Random random(1);
    for (const double rate : {0.0, 0.3, 1.0}) {
        int mistakes = 0;
        for (int i = 0; i < 2000; ++i) {
            mistakes += chooseMove(solver, board, rate, random) != Cell{1, 1} ? 1 : 0;
        }
        EXPECT_NEAR(mistakes, 2000 * rate, rate == 0.3 ? 80 : 0);
    }
}

TEST(Opponent, PlaysAPerfectGameToItsEnd) {
    Random random(1);
    for (const auto& [size, lineLength, length] :
         {std::tuple{classicSize, 3, 9}, {{4, 4}, 3, 5}, {{4, 4}, 4, 16}}) {
        Solver solver(size, lineLength);
        Cells moves;
        for (Board board(size); const std::optional<Cell> move = chooseMove(solver, board, 0, random);) {
            board = after(board, moves.emplace_back(*move));
        }
        EXPECT_EQ(std::ssize(moves), length);
        EXPECT_TRUE(reviewGame(solver, moves).blunders.empty());
    }
}

TEST(Opponent, WinsAndBlocksOnABoardItCannotSolve) {
    const Cells moves{{1, 1}, {0, 0}, {2, 2}, {7, 0}, {3, 3}, {0, 7}, {4, 4}, {7, 3}};
    Solver solver({8, 8}, 5);
    Random random(1);
    EXPECT_EQ(chooseMove(solver, boardAfter({8, 8}, moves, 7), 0, random), (Cell{5, 5}));
    EXPECT_EQ(chooseMove(solver, boardAfter({8, 8}, moves, 8), 0, random), (Cell{5, 5}));
    EXPECT_TRUE(contains({{3, 3}, {3, 4}, {4, 3}, {4, 4}}, *chooseMove(solver, Board({8, 8}), 0, random)));
}

TEST(Review, FindsThrownAwayWinsAndDraws) {
    Solver solver(classicSize, 3);
    const GameReview review = reviewGame(solver, {{0, 0}, {1, 0}, {2, 0}, {1, 1}, {0, 1}, {1, 2}});
    EXPECT_EQ(review.blunders, (std::vector<Blunder>{{1, Result::Draw, Result::Loss},
                                                     {2, Result::Win, Result::Draw},
                                                     {4, Result::Draw, Result::Loss}}));
    EXPECT_EQ(review.unknownTurns, 0);
}

TEST(Review, LeavesAHardOpeningUnjudged) {
    Solver solver({8, 8}, 5);
    const Cells moves{{1, 1}, {0, 0}, {2, 2}, {7, 0}, {3, 3}, {0, 7}, {4, 4}, {7, 3}, {5, 5}};
    const GameReview review = reviewGame(solver, moves, {.maxPositions = 20'000});
    EXPECT_GT(review.unknownTurns, 0);
    EXPECT_LT(review.unknownTurns, std::ssize(moves));
}

void expectConsistent(const GameTree& tree, const GameTree::Node& node, BruteForce& bruteForce) {
    ASSERT_EQ(node.value, bruteForce.ending(node.board).first);
    std::uint64_t nodes = 1;
    std::uint64_t visited = node.isSkipped() ? 0 : 1;
    int passingUp = 0;
    for (const GameTree::Node& child : tree.childrenOf(node)) {
        ASSERT_EQ(child.board, after(node.board, *child.move));
        nodes += child.nodes;
        visited += child.nodesWithPruning;
        passingUp += child.passesValueUp && child.value == node.value ? 1 : 0;
        expectConsistent(tree, child, bruteForce);
    }
    ASSERT_EQ(node.nodes, nodes);
    ASSERT_EQ(node.nodesWithPruning, visited);
    ASSERT_EQ(passingUp, node.isLeaf() ? 0 : 1);
}

TEST(GameTree, HasThePublishedCountsAndAddsUp) {
    const GameTree tree = GameTree::of(Board(), 3).value();
    EXPECT_EQ(tree.root().nodes, 549'946);
    EXPECT_EQ(tree.root().nodesWithPruning, 18'297);
    BruteForce bruteForce(3);
    expectConsistent(tree, tree.root(), bruteForce);
}

TEST(TreeWalk, VisitsEachNodeOnceAndEndsWithTheValue) {
    Random random(3);
    for (int round = 0; round < 60; ++round) {
        Board board;
        for (int marks = random.between(3, 8); marks > 0 && judge(board, 3).playGoesOn(); --marks) {
            board.set(random.pick(board.find(Mark::None)), board.playerToMove());
        }
        for (const bool prunes : {false, true}) {
            const TreeWalk walk(GameTree::of(board, 3).value(), prunes);
            std::uint64_t descents = 0;
            std::size_t depth = 0;
            for (std::uint64_t step = 0; step <= walk.lastStep(); ++step) {
                const TreeWalk::Moment moment = walk.at(step);
                const bool goesDown = moment.calls.back().returned == 0;
                ASSERT_EQ(moment.calls.size(), goesDown ? ++depth : --depth);
                ASSERT_EQ(moment.visited, descents += goesDown ? 1 : 0);
                if (const TreeWalk::Call& call = moment.calls.back(); call.isDone()) {
                    ASSERT_EQ(call.best, walk.scoreOf(call.node));
                }
            }
            ASSERT_EQ(descents, walk.visitsIn(walk.tree().root()));
            ASSERT_EQ(walk.at(walk.lastStep()).calls.at(0).best,
                      static_cast<int>(Solver(classicSize, 3).valueOf(board).value()));
        }
    }
}

TEST(GameTree, IsOnlyForSmallLegalBoards) {
    EXPECT_FALSE(GameTree::of(Board({4, 4}), 3));
    EXPECT_FALSE(GameTree::of(Board(classicSize, 0, 1), 3));
    EXPECT_EQ(GameTree::of(Board({4, 3}), 3).value().root().value, Value::XWin);
}

} // namespace
} // namespace chalkgrid::tictactoe::tictactoe_solver_test
