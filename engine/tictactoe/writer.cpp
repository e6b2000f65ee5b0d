#include "engine/tictactoe/notation.h"

namespace chalkgrid::tictactoe {

std::string write(const Board& board) {
    std::string text;
    for (const Cell cell : board.cells()) {
        text += letterOf(board[cell]);
        if (cell.x == board.size().width - 1) {
            text += '\n';
        }
    }
    return text;
}

} // namespace chalkgrid::tictactoe
