// Try each cell as the start, follow the word a letter at a time, and go back from dead ends.
#include <string>
#include <vector>

// Whether the rest of the word, from the letter at index, can be spelt starting at this cell.
bool spells(std::vector<std::vector<char>>& board, const std::string& word, int index, int row, int column) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    const int length = static_cast<int>(word.size());
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};

    if (index == length) {
        return true;
    }
    if (row < 0 || row >= rows || column < 0 || column >= columns) {
        return false;
    }
    if (board[row][column] != word[index]) {
        return false;
    }

    // Cover the letter while the path uses it, and put it back afterwards.
    board[row][column] = '#';
    bool found = false;
    for (int k = 0; k < 4 && !found; ++k) {
        found = spells(board, word, index + 1, row + dr[k], column + dc[k]);
    }
    board[row][column] = word[index];
    return found;
}

bool exist(std::vector<std::vector<char>>& board, const std::string& word) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());

    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (board[row][column] == word[0] && spells(board, word, 0, row, column)) {
                return true;
            }
        }
    }
    return false;
}
