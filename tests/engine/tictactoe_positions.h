#pragma once

#include "engine/core/random.h"
#include "engine/tictactoe/rules.h"

namespace chalkgrid::tictactoe {

inline Board after(Board board, Cell cell) {
    board.set(cell, board.playerToMove());
    return board;
}

/// Random moves that finish no line, until so many cells are empty or there is no such move.
inline Board randomPosition(Size size, int lineLength, int emptyCells, Random& random) {
    Board board(size);
    Cells cells = board.find(Mark::None);
    for (int pass = 0; pass < 3; ++pass) {
        random.shuffle(cells);
        for (const Cell cell : cells) {
            if (board[cell] == Mark::None && std::ssize(board.find(Mark::None)) > emptyCells &&
                judge(after(board, cell), lineLength).playGoesOn()) {
                board = after(board, cell);
            }
        }
    }
    return board;
}

/// Every arrangement of marks, reachable or not.
template <class Visit>
void forEachBoard(Size size, Visit visit) {
    const Board::Bits all = (Board::Bits{1} << size.area()) - 1;
    for (Board::Bits crosses = 0; crosses <= all; ++crosses) {
        Board::Bits noughts = 0;
        do {
            visit(Board(size, crosses, noughts));
            noughts = ((noughts | crosses) + 1) & all & ~crosses;
        } while (noughts != 0);
    }
}

} // namespace chalkgrid::tictactoe
