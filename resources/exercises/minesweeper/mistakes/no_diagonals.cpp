// Counts only the four neighbours that share a side.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (int row = 0; row < rows; ++row) {
        std::cin >> board[row];
    }

    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};

    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (board[row][column] == '*') {
                continue;
            }
            int mines = 0;
            for (int k = 0; k < 4; ++k) {
                const int r = row + dr[k];
                const int c = column + dc[k];
                if (r < 0 || r >= rows || c < 0 || c >= columns) {
                    continue;
                }
                if (board[r][c] == '*') {
                    ++mines;
                }
            }
            board[row][column] = static_cast<char>('0' + mines);
        }
    }

    for (int row = 0; row < rows; ++row) {
        std::cout << board[row] << '\n';
    }
    return 0;
}
