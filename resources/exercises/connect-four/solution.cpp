// Look along the lines from each disc for four of its colour, and only then ask if the board is full.
#include <string>
#include <vector>

// Counts the discs of one colour in an unbroken line that starts at this cell.
int lineLength(const std::vector<std::vector<char>>& board, int row, int column, int dr, int dc) {
    int length = 0;
    for (int r = row, c = column; r < 6 && c >= 0 && c < 7; r += dr, c += dc) {
        if (board[r][c] != board[row][column]) {
            break;
        }
        ++length;
    }
    return length;
}

// Discs fall, so the board is full when its top row is.
bool isFull(const std::vector<std::vector<char>>& board) {
    for (int column = 0; column < 7; ++column) {
        if (board[0][column] == '.') {
            return false;
        }
    }
    return true;
}

std::string findWinner(std::vector<std::vector<char>>& board) {
    // Right, down and the two ways diagonally down. Four directions are
    // enough, because every line can be followed from its first disc.
    const int dr[] = {0, 1, 1, 1};
    const int dc[] = {1, 0, 1, -1};

    for (int row = 0; row < 6; ++row) {
        for (int column = 0; column < 7; ++column) {
            if (board[row][column] == '.') {
                continue;
            }
            for (int k = 0; k < 4; ++k) {
                if (lineLength(board, row, column, dr[k], dc[k]) >= 4) {
                    return board[row][column] == 'R' ? "Red" : "Yellow";
                }
            }
        }
    }
    return isFull(board) ? "Draw" : "None";
}
