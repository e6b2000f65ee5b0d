#include "engine/tictactoe/analysis/race.h"

#include "engine/tictactoe/rules.h"

namespace chalkgrid::tictactoe {
namespace {

using Bits = Board::Bits;
using BitsByCell = std::array<Bits, maxSide * maxSide>;

constexpr Bits everyCell = ~Bits{0};

constexpr int weightOf(int gapCount) {
    return 1 << (maxSide - gapCount);
}

constexpr Bits withoutLowest(Bits bits) {
    return bits & (bits - 1);
}

constexpr bool hasSeveral(Bits bits) {
    return withoutLowest(bits) != 0;
}

template <class Visit>
void forEachIndex(Bits bits, Visit visit) {
    for (; bits != 0; bits = withoutLowest(bits)) {
        visit(std::countr_zero(bits));
    }
}

} // namespace

std::vector<Bits> lineBits(Size size, int lineLength) {
    std::vector<Bits> lines;
    for (const Line& line : allLines(size, lineLength)) {
        Board board(size);
        for (int i = 0; i < line.length; ++i) {
            board.set(line[i], Mark::X);
        }
        lines.push_back(board.bitsOf(Mark::X));
    }
    return lines;
}

void Race::Side::reset(Bits newMarks) {
    marks = newMarks;
    lines.clear();
    winningCells = 0;
    threateningCells = 0;
    danger = 0;
}

inline void Race::Side::add(OpenLine line, int ownMovesLeft) {
    if (line.gapCount <= ownMovesLeft) {
        lines.push_back(line);
        winningCells |= line.gapCount == 1 ? line.gaps : 0;
        threateningCells |= line.gapCount == 2 ? line.gaps : 0;
        danger += weightOf(line.gapCount);
    }
}

/// A fork is a move that makes two winning cells. Only a cell that every fork needs can stop them all, and
/// every cell does if there is no fork.
Bits Race::Side::cellsAgainstForks() const {
    BitsByCell needed; // Only the entries of threatening cells are used.
    forEachIndex(threateningCells, [&](int cell) { needed[cell] = 0; });
    for (const OpenLine& line : lines) {
        if (line.gapCount == 2) {
            forEachIndex(line.gaps, [&](int cell) { needed[cell] |= line.gaps; });
        }
    }
    Bits defences = everyCell;
    forEachIndex(threateningCells, [&](int cell) {
        const bool forks = hasSeveral(withoutLowest(needed[cell]));
        defences &= forks ? needed[cell] : everyCell;
    });
    return defences;
}

void Race::start(const Board& board, const std::vector<Bits>& lines, int movesLeft) {
    movesLeft_ = movesLeft;
    mover_.reset(board.bitsOf(board.playerToMove()));
    waiter_.reset(board.bitsOf(opponentOf(board.playerToMove())));
    for (const Bits line : lines) {
        const Bits gaps = line & ~(mover_.marks | waiter_.marks);
        if ((line & waiter_.marks) == 0) {
            mover_.add({gaps, std::popcount(gaps)}, (movesLeft_ + 1) / 2);
        }
        if ((line & mover_.marks) == 0) {
            waiter_.add({gaps, std::popcount(gaps)}, movesLeft_ / 2);
        }
    }
}

void Race::follow(const Race& before, Bits cell) {
    movesLeft_ = before.movesLeft_ - 1;
    mover_.reset(before.waiter_.marks);
    for (const OpenLine& line : before.waiter_.lines) {
        if ((line.gaps & cell) == 0) {
            mover_.add(line, (movesLeft_ + 1) / 2);
        }
    }
    waiter_.reset(before.mover_.marks | cell);
    for (const OpenLine& line : before.mover_.lines) {
        waiter_.add({line.gaps & ~cell, line.gapCount - ((line.gaps & cell) != 0 ? 1 : 0)}, movesLeft_ / 2);
    }
}

std::optional<bool> Race::plainAnswer() const {
    if (mover_.winningCells != 0) {
        return attackerMoves();
    }
    if (hasSeveral(waiter_.winningCells)) {
        return !attackerMoves();
    }
    // Erdős and Selfridge: a defender who always takes the cell of most weight keeps the danger from growing
    // from one of its turns to the next, so it never reaches the weight of a finished line.
    if (attackerMoves() ? 2 * mover_.danger < weightOf(0) : waiter_.danger < weightOf(0)) {
        return false;
    }
    if (waiter_.winningCells == 0) {
        if (mover_.cellsAgainstForks() != everyCell) {
            return attackerMoves();
        }
        if (movesLeft_ == 3) {
            return false; // Nothing but a fork wins so soon.
        }
    }
    return std::nullopt;
}

/// A cell is no better than another that lies on all its open lines; one on no open line is no use at all.
Bits Race::withoutDominated(Bits cells) const {
    BitsByCell onAllItsLines;
    onAllItsLines.fill(everyCell);
    Bits useful = 0;
    for (const Side* side : {&mover_, &waiter_}) {
        for (const OpenLine& line : side->lines) {
            useful |= line.gaps;
            forEachIndex(line.gaps & cells, [&](int cell) { onAllItsLines[cell] &= line.gaps; });
        }
    }
    Bits kept = cells & useful;
    forEachIndex(kept, [&](int cell) {
        const Bits others = kept & ~(Bits{1} << cell);
        kept = (onAllItsLines[cell] & others) != 0 ? others : kept;
    });
    return kept;
}

std::array<int, maxSide * maxSide> Race::promises() const {
    std::array<int, maxSide * maxSide> promise{};
    for (const Side* side : {&mover_, &waiter_}) {
        const int share = (side == &mover_) == attackerMoves() ? 2 : 1;
        for (const OpenLine& line : side->lines) {
            forEachIndex(line.gaps, [&](int cell) { promise[cell] += share * weightOf(line.gapCount); });
        }
    }
    return promise;
}

void Race::listMoves(std::vector<Move>& moves) const {
    moves.clear();
    if (waiter_.winningCells != 0) {
        moves.push_back({waiter_.winningCells, 0});
        return;
    }
    const auto promise = promises();
    forEachIndex(withoutDominated(waiter_.cellsAgainstForks() | mover_.threateningCells), [&](int cell) {
        moves.push_back({Bits{1} << cell, promise[cell]});
    });
    std::ranges::sort(moves, [](const Move& a, const Move& b) {
        return a.promise != b.promise ? a.promise > b.promise : a.cell < b.cell;
    });
}

} // namespace chalkgrid::tictactoe
