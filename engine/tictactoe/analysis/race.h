#pragma once

#include "engine/tictactoe/board.h"

namespace chalkgrid::tictactoe {

/// The cells of every line, as bits.
[[nodiscard]] std::vector<Board::Bits> lineBits(Size size, int lineLength);

/// A game cut off after some number of moves, with one question: does the attacker, who has the last of those
/// moves, win by then? So the attacker is to move when the number is odd. Of the board, only the lines that a
/// player can still finish in time are kept.
class Race {
public:
    using Bits = Board::Bits;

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
    [[nodiscard]] Bits moverMarks() const { return mover_.marks; }
    [[nodiscard]] Bits waiterMarks() const { return waiter_.marks; }

    /// The answer, where it is plain without a search.
    [[nodiscard]] std::optional<bool> plainAnswer() const;
    /// Moves among which one is as good as any, the most promising first. Only without a plain answer.
    void listMoves(std::vector<Move>& moves) const;
    /// For each bit of the board, its Move::promise.
    [[nodiscard]] std::array<int, maxSide * maxSide> promises() const;

private:
    struct OpenLine {
        Bits gaps;
        int gapCount;
    };

    struct Side {
        Bits marks = 0;
        std::vector<OpenLine> lines;
        Bits winningCells = 0;
        Bits threateningCells = 0; ///< A mark here makes a winning cell.
        int danger = 0;            ///< The sum of its lines' weights.

        void reset(Bits newMarks);
        void add(OpenLine line, int ownMovesLeft);
        [[nodiscard]] Bits cellsAgainstForks() const;
    };

    [[nodiscard]] Bits withoutDominated(Bits cells) const;

    Side mover_;
    Side waiter_;
    int movesLeft_ = 0;
};

} // namespace chalkgrid::tictactoe
