#include "engine/tictactoe/analysis/race.h"

namespace chalkgrid::tictactoe {

void Race::start(const Board& board, const std::vector<Bits>& lines, int movesLeft) {
    movesLeft_ = movesLeft;
    mover_.start(board, board.playerToMove(), lines, (movesLeft_ + 1) / 2);
    waiter_.start(board, opponentOf(board.playerToMove()), lines, movesLeft_ / 2);
}

void Race::follow(const Race& before, Bits cell) {
    movesLeft_ = before.movesLeft_ - 1;
    mover_.followOpposingMove(before.waiter_, cell, (movesLeft_ + 1) / 2);
    waiter_.followOwnMove(before.mover_, cell, movesLeft_ / 2);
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
    ByCell<Bits> onAllItsLines;
    onAllItsLines.fill(everyCell);
    Bits useful = 0;
    for (const OpenLines* side : {&mover_, &waiter_}) {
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

ByCell<int> Race::promises() const {
    ByCell<int> promise{};
    mover_.addWeights(promise, attackerMoves() ? 2 : 1);
    waiter_.addWeights(promise, attackerMoves() ? 1 : 2);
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
