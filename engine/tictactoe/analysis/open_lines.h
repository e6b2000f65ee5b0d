#pragma once

#include "engine/tictactoe/board.h"

namespace chalkgrid::tictactoe {

using Bits = Board::Bits;

template <class Value>
using ByCell = std::array<Value, maxSide * maxSide>;

inline constexpr Bits everyCell = ~Bits{0};

constexpr Bits withoutLowest(Bits bits) {
    return bits & (bits - 1);
}

constexpr Bits lowestOf(Bits bits) {
    return bits ^ withoutLowest(bits);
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

/// The cells of every line, as bits. The lines along one row, column or diagonal follow each other in order.
[[nodiscard]] std::vector<Bits> lineBits(Size size, int lineLength);

/// Doubles with each mark on a line.
constexpr int weightOf(int gapCount) {
    return 1 << (maxSide - gapCount);
}

struct OpenLine {
    Bits gaps;
    int gapCount;
};

/// The lines that one player can still finish, in the order of lineBits. Those with more than `mostGaps` are
/// left out. It is refilled in place, so that a search allocates nothing.
struct OpenLines {
    Bits marks = 0;
    std::vector<OpenLine> lines;
    Bits winningCells = 0;
    Bits threateningCells = 0; ///< A mark here makes a winning cell.
    int danger = 0;            ///< The sum of the lines' weights.

    void start(const Board& board, Mark player, const std::vector<Bits>& allLines, int mostGaps = maxSide);
    void followOwnMove(const OpenLines& before, Bits cell, int mostGaps = maxSide);
    void followOpposingMove(const OpenLines& before, Bits cell, int mostGaps = maxSide);

    /// The gaps of all the lines.
    [[nodiscard]] Bits gaps() const;
    /// A fork is a move that makes two winning cells. Only a cell that every fork needs can stop them all,
    /// and every cell does if there is no fork.
    [[nodiscard]] Bits cellsAgainstForks() const;
    /// Adds each line's weight, so many times, to its gaps.
    void addWeights(ByCell<int>& weights, int times = 1) const;

private:
    void reset(Bits newMarks);
    void add(OpenLine line, int mostGaps);
};

} // namespace chalkgrid::tictactoe
