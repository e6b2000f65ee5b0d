// Brings a dead cell to life with two neighbours as well as with three.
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

    const int dr[] = {-1, -1, -1, 0, 0, 1, 1, 1};
    const int dc[] = {-1, 0, 1, -1, 1, -1, 0, 1};

    std::vector<std::string> next = board;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            int neighbours = 0;
            for (int k = 0; k < 8; ++k) {
                const int r = row + dr[k];
                const int c = column + dc[k];
                if (r < 0 || r >= rows || c < 0 || c >= columns) {
                    continue;
                }
                if (board[r][c] == '#') {
                    ++neighbours;
                }
            }
            if (neighbours == 3 || neighbours == 2) {
                next[row][column] = '#';
            } else {
                next[row][column] = '.';
            }
        }
    }

    for (int row = 0; row < rows; ++row) {
        std::cout << next[row] << '\n';
    }
    return 0;
}
