#include "engine/tictactoe/history.h"
#include "engine/tictactoe/notation.h"
#include "tests/engine/generators.h"

#include <map>
#include <set>

namespace chalkgrid::tictactoe::tictactoe_rules_test {
namespace {

Board boardOf(std::string_view text, std::optional<Size> size = std::nullopt) {
    Board board;
    readBoards(text, size, [&](const Board& read) { board = read; });
    return board;
}

std::vector<Board> allBoards(Size size) {
    std::vector<Board> boards;
    for (Board::Bits crosses = 0; crosses < 1U << size.area(); ++crosses) {
        for (Board::Bits noughts = 0; noughts < 1U << size.area(); ++noughts) {
            if ((crosses & noughts) == 0) {
                boards.emplace_back(size, crosses, noughts);
            }
        }
    }
    return boards;
}

/// Plays on from a board in every way, and counts the games.
int countGames(const Board& board, int lineLength, std::map<std::string, int>& reached) {
    const auto [known, isNew] = reached.emplace(write(board), 0);
    if (isNew && !judge(board, lineLength).playGoesOn()) {
        known->second = 1;
    } else if (isNew) {
        for (const Cell cell : board.find(Mark::None)) {
            Board next = board;
            next.set(cell, board.playerToMove());
            known->second += countGames(next, lineLength, reached);
        }
    }
    return known->second;
}

TEST(TicTacToeRules, ExamplesAreDecidedByTheirRule) {
    for (const auto& [text, verdict, rule] :
         std::initializer_list<std::tuple<const char*, const char*, Rule>>{
             {"__O/_XO/___", "Invalid", Rule::OLeads},
             {"XX_/___/___", "Invalid", Rule::XLeadsByTwo},
             {"XXX/OOO/___", "Invalid", Rule::BothHaveLines},
             {"XXX/OO_/O__", "Invalid", Rule::OMovedAfterWin},
             {"OOO/XX_/XX_", "Invalid", Rule::XMovedAfterWin},
             {"XXX_/OO_O/XXX_/O_O_", "Invalid", Rule::NoSharedMark},
             {"XXX/___/OO_", "X win", Rule::XHasLine},
             {"XXX/OOX/OOX", "X win", Rule::XHasLine},
             {"OX_/OX_/_X_", "X win", Rule::XHasLine},
             {"XX_/OOO/X__", "O win", Rule::OHasLine},
             {"XXO/OOX/XXO", "Draw", Rule::Full},
             {"X_X/OO_/___", "Next win", Rule::CanFinishLine},
             {"XO_/XX_/__O", "Next cannot win", Rule::NothingYet}}) {
        std::vector<Step<Rule>> steps;
        EXPECT_EQ(nameOf(judge(boardOf(text), 3, Trace(steps)).verdict), verdict) << text;
        EXPECT_EQ(steps.back(), Step<Rule>{rule}) << text;
    }
}

TEST(TicTacToeRules, ExhaustiveCounts) {
    std::array<int, 6> counts{};
    for (const Board& board : allBoards(classicSize)) {
        ++counts.at(static_cast<int>(judge(board).verdict));
    }
    EXPECT_EQ(counts, (std::array{14205, 626, 316, 16, 2358, 2162}));

    std::map<std::string, int> reached;
    EXPECT_EQ(countGames(Board(), 3, reached), 255168);
    EXPECT_EQ(reached.size(), 5478U);
    EXPECT_EQ(std::ranges::count_if(
                  reached, [](const auto& entry) { return !judge(boardOf(entry.first)).playGoesOn(); }),
              958);
}

TEST(TicTacToeRules, InvalidMeansThatNoGameReachesIt) {
    for (const auto& [size, lineLength] :
         {std::pair(classicSize, 3), std::pair(classicSize, 2), std::pair(Size{4, 2}, 2)}) {
        std::map<std::string, int> reached;
        countGames(Board(size), lineLength, reached);
        for (const Board& board : allBoards(size)) {
            ASSERT_EQ(judge(board, lineLength).verdict != Verdict::Invalid, reached.contains(write(board)))
                << write(board);
        }
    }
}

TEST(TicTacToeRules, RandomGamesMeetEveryLegalVerdict) {
    Random random(1);
    std::set<Verdict> seen;
    for (int i = 0; i < 50; ++i) {
        const Cells moves = interestingGame(classicSize, 3, random);
        seen.insert(judge(boardAfter(classicSize, moves, static_cast<int>(moves.size()))).verdict);
    }
    EXPECT_EQ(seen.size(), 5U);
    EXPECT_FALSE(seen.contains(Verdict::Invalid));
}

TEST(TicTacToeProperties, TextRoundTrips) {
    EXPECT_TRUE(alwaysHolds([] {
        const Board board = arbitrary<Position>().board;
        RC_ASSERT((boardOf(write(board), board.size()) == board));
    }));
}

TEST(TicTacToeProperties, TurningOrSteppingKeepsTheVerdict) {
    EXPECT_TRUE(alwaysHolds([] {
        const auto [board, lineLength] = arbitrary<Position>();
        for (const Symmetry symmetry : {Symmetry::MirrorLeftRight, Symmetry::RotateClockwise}) {
            Board other(transformed(board.size(), symmetry));
            for (const Cell cell : board.cells()) {
                other.set(transformed(cell, board.size(), symmetry), board[cell]);
            }
            std::vector<Step<Rule>> steps;
            const bool same =
                judge(other, lineLength, Trace(steps)).verdict == judge(board, lineLength).verdict;
            RC_ASSERT(same && steps.back().holds);
        }
    }));
}

TEST(TicTacToeProperties, EveryLegalPositionHasAGame) {
    for (const Board& board : allBoards(classicSize)) {
        const std::optional<Cells> moves = gameLeadingTo(board, 3);
        ASSERT_EQ(moves.has_value(), judge(board).verdict != Verdict::Invalid);
        for (int played = 0; moves && played <= std::ssize(*moves); ++played) {
            const Board earlier = boardAfter(classicSize, *moves, played);
            ASSERT_TRUE(played == std::ssize(*moves) ? earlier == board : judge(earlier).playGoesOn())
                << write(board);
        }
    }
}

} // namespace
} // namespace chalkgrid::tictactoe::tictactoe_rules_test
