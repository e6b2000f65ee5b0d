#include "engine/tictactoe/analysis/blocker.h"
#include "engine/tictactoe/analysis/pairing.h"
#include "engine/tictactoe/notation.h"
#include "tests/engine/tictactoe_positions.h"

#include <gtest/gtest.h>

#include <map>

namespace chalkgrid::tictactoe::tictactoe_blocking_test {
namespace {

/// Tries every gap of every open line, for an attacker whose opponent only blocks.
class PlainBlocking {
public:
    PlainBlocking(Size size, int lineLength) {
        for (const Line& line : allLines(size, lineLength)) {
            Board board(size);
            std::ranges::for_each(line.cells(), [&](Cell cell) { board.set(cell, Mark::X); });
            lines_.push_back(board.bitsOf(Mark::X));
        }
    }

    /// With the attacker given every empty cell outside the zone.
    bool blocks(const Board& board, Mark attacker, Bits zone = everyCell) {
        const Bits defences = board.bitsOf(opponentOf(attacker));
        return blocks(board.bitsOf(attacker) | ~(zone | defences), defences,
                      board.playerToMove() == attacker);
    }

private:
    bool blocks(Bits attacks, Bits defences, bool attackerMoves) {
        Bits open = 0;
        for (const Bits line : lines_) {
            if ((line & defences) == 0 && std::popcount(line & ~attacks) <= (attackerMoves ? 1 : 0)) {
                return false;
            }
            open |= (line & defences) == 0 ? line : 0;
        }
        const auto [known, isNew] =
            known_.try_emplace({open, open & attacks, attackerMoves}, attackerMoves || open == 0);
        bool& blocked = known->second;
        for (Bits gaps = open & ~attacks; isNew && gaps != 0 && blocked == attackerMoves; gaps &= gaps - 1) {
            blocked = attackerMoves ? blocks(attacks | lowestOf(gaps), defences, false)
                                    : blocks(attacks, defences | lowestOf(gaps), true);
        }
        return blocked;
    }

    std::vector<Bits> lines_;
    std::map<std::tuple<Bits, Bits, bool>, bool> known_;
};

/// Holds a Blocker against the plain search. Its turns are short, so that it is often cut off.
struct Comparison {
    Comparison(Size size, int line) : lineLength(line), blocker(size, line), plain(size, line) {}

    void add(const Board& board) {
        for (const Mark attacker : {Mark::X, Mark::O}) {
            std::optional<Blocker::Zone> zone;
            Budget budget;
            std::uint64_t allowance = 2;
            do {
                budget.allow(allowance *= 2);
                zone = blocker.defenceAgainst(board, attacker, budget);
            } while (!zone && !budget.mayGoOn());
            if (zone) {
                ASSERT_EQ(*zone & (board.bitsOf(Mark::X) | board.bitsOf(Mark::O)), 0) << write(board);
                ASSERT_TRUE(plain.blocks(board, attacker, *zone)) << write(board) << letterOf(attacker);
                found += pairingAgainst(board, lineLength, attacker) ? 0 : 1;
            } else {
                missed += plain.blocks(board, attacker) ? 1 : 0;
            }
        }
    }

    int lineLength;
    Blocker blocker;
    PlainBlocking plain;
    int found = 0; ///< Of the defences that are more than a pairing.
    int missed = 0;
};

TEST(Blocker, AgreesWithAPlainSearchOnEverySmallBoard) {
    for (const Size size : {Size{3, 3}, Size{5, 2}, Size{4, 3}}) {
        Comparison comparison(size, 3);
        forEachBoard(size, [&](const Board& board) {
            if (judge(board, 3).playGoesOn()) {
                comparison.add(board);
            }
        });
        EXPECT_GT(comparison.found, 100 * comparison.missed);
    }
}

TEST(Blocker, AgreesWithAPlainSearchOnLargerBoards) {
    Random random(1);
    for (const auto& [size, lineLength, emptyCells, boards] : {std::tuple{Size{4, 4}, 3, 12, 500},
                                                               {{4, 4}, 4, 14, 200},
                                                               {{5, 4}, 4, 16, 20},
                                                               {{5, 5}, 4, 16, 100},
                                                               {{6, 6}, 4, 16, 200},
                                                               {{7, 7}, 5, 18, 50},
                                                               {{8, 8}, 5, 18, 100}}) {
        Comparison comparison(size, lineLength);
        for (int i = 0; i < boards; ++i) {
            comparison.add(randomPosition(size, lineLength, emptyCells - i % 2, random));
        }
        EXPECT_GE(comparison.found, 10 * comparison.missed) << size.width << 'x' << size.height;
    }
}

/// Too large for the plain search. But a defence must hold after every attack, those that it skipped too.
TEST(Blocker, HoldsAfterEveryAttackOnOpenBoards) {
    Random random(1);
    for (const auto& [size, lineLength, emptyCells] :
         {std::tuple{Size{5, 5}, 4, 21}, {{6, 6}, 4, 24}, {{7, 7}, 5, 43}}) {
        Blocker blocker(size, lineLength);
        Budget budget;
        int searched = 0;
        for (int i = 0; i < 300 && searched < 20; ++i) {
            const Board board = randomPosition(size, lineLength, emptyCells, random);
            if (pairingAgainst(board, lineLength, Mark::X) ||
                !blocker.defenceAgainst(board, Mark::X, budget)) {
                continue;
            }
            ++searched;
            for (const Cell cell : board.find(Mark::None)) {
                ASSERT_TRUE(blocker.defenceAgainst(after(board, cell), Mark::X, budget))
                    << write(after(board, cell));
            }
        }
        EXPECT_GT(searched, 0);
    }
}

TEST(Blocker, TurnsARememberedZoneWithTheBoard) {
    const Board empty({7, 7});
    Blocker blocker(empty.size(), 5);
    Budget budget;
    Cell attack{3, 2};
    for (int turn = 0; turn < 4; ++turn) {
        const Board board = after(empty, attack);
        const std::uint64_t before = budget.positions();
        EXPECT_EQ(blocker.defenceAgainst(board, Mark::X, budget).value() & board.bitsOf(Mark::X), 0);
        EXPECT_EQ(budget.positions() - before<100, turn> 0);
        attack = transformed(attack, empty.size(), Symmetry::RotateClockwise);
    }
}

/// False if there are no pairs to check.
bool checkPairing(const Board& board, int lineLength, Mark attacker) {
    const std::optional<Pairs> pairs = pairingAgainst(board, lineLength, attacker);
    if (!pairs) {
        return false;
    }
    Cells used;
    for (const auto& [first, second] : *pairs) {
        for (const Cell cell : {first, second}) {
            EXPECT_TRUE(board.size().contains(cell) && board[cell] == Mark::None && !contains(used, cell))
                << write(board);
            used.push_back(cell);
        }
    }
    for (const Line& line : allLines(board.size(), lineLength)) {
        const Cells cells = line.cells();
        const auto isBlocked = [&](Cell cell) { return board[cell] == opponentOf(attacker); };
        const auto isOnLine = [&](const auto& pair) {
            return contains(cells, pair.first) && contains(cells, pair.second);
        };
        EXPECT_TRUE(std::ranges::any_of(cells, isBlocked) || std::ranges::any_of(*pairs, isOnLine))
            << write(board);
    }
    return true;
}

TEST(Pairing, PutsAPairOnEveryOpenLine) {
    int found = 0;
    forEachBoard(classicSize, [&](const Board& board) { found += checkPairing(board, 3, Mark::X) ? 1 : 0; });
    EXPECT_GT(found, 1000);

    Random random(1);
    found = 0;
    for (int i = 0; i < 20'000; ++i) {
        Board board({minSide + random.below(7), minSide + random.below(7)});
        for (int marks = random.below(board.size().area() / 2); marks > 0; --marks) {
            board.set(random.pick(board.find(Mark::None)), board.playerToMove());
        }
        found += checkPairing(board, minSide + random.below(5), i % 2 == 0 ? Mark::X : Mark::O) ? 1 : 0;
    }
    EXPECT_GT(found, 1000);
}

TEST(Pairing, IsFoundWhereTheTextbookHasOne) {
    EXPECT_EQ(pairingAgainst(Board({5, 5}), 5, Mark::X).value().size(), 12); // Hales and Jewett's.
    EXPECT_TRUE(checkPairing(Board({8, 8}), 7, Mark::O));
    EXPECT_EQ(pairingAgainst(Board(), 4, Mark::X), Pairs());
    // These have more lines than half their cells.
    EXPECT_EQ(pairingAgainst(Board(), 3, Mark::X), std::nullopt);
    EXPECT_EQ(pairingAgainst(Board({4, 4}), 4, Mark::X), std::nullopt);
    EXPECT_EQ(pairingAgainst(Board({8, 8}), 2, Mark::X), std::nullopt);
}

} // namespace
} // namespace chalkgrid::tictactoe::tictactoe_blocking_test
