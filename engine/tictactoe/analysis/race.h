#pragma once

#include "engine/tictactoe/analysis/open_lines.h"

namespace chalkgrid::tictactoe {

/// A game cut off after some number of moves, with one question: does the attacker, who has the last of those
/// moves, win by then? So the attacker is to move when the number is odd. Of the board, only the lines that a
/// player can still finish in time are kept.
class Race {
public:
    struct Move {
        Bits cell;
        int promise; ///< Grows with the lines through the cell, and doubles with each mark on one.
    };

    /// Play must go on, and at least `movesLeft` cells be empty.
    void start(const Board& board, const std::vector<Bits>& lines, int movesLeft);
    /// Becomes `before` after a move that does not win.
    void follow(const Race& before, Bits cell);

    [[nodiscard]] int movesLeft() const { return movesLeft_; }
    [[nodiscard]] bool attackerMoves() const { return movesLeft_ % 2 == 1; }
    [[nodiscard]] const OpenLines& moverLines() const { return mover_; }
    [[nodiscard]] Bits moverMarks() const { return mover_.marks; }
    [[nodiscard]] Bits waiterMarks() const { return waiter_.marks; }

    /// The answer, where it is plain without a search.
    [[nodiscard]] std::optional<bool> plainAnswer() const;
    /// Moves among which one is as good as any, the most promising first. Only without a plain answer.
    void listMoves(std::vector<Move>& moves) const;
    /// For each bit of the board, its Move::promise.
    [[nodiscard]] ByCell<int> promises() const;

private:
    [[nodiscard]] Bits withoutDominated(Bits cells) const;

    OpenLines mover_;
    OpenLines waiter_;
    int movesLeft_ = 0;
};

} // namespace chalkgrid::tictactoe
