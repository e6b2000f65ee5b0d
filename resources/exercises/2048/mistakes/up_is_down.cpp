// Takes 1 to mean down and 3 to mean up.
#include <iostream>
#include <vector>

int main() {
    std::vector<std::vector<int>> board(4, std::vector<int>(4));
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            std::cin >> board[row][column];
        }
    }
    int direction = 0;
    std::cin >> direction;

    const int dr[] = {0, 1, 0, -1};
    const int dc[] = {-1, 0, 1, 0};

    std::vector<std::vector<int>> merged(4, std::vector<int>(4));
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) {
            int row = direction == 1 ? 3 - i : i;
            int column = direction == 2 ? 3 - j : j;
            while (board[row][column] != 0) {
                const int r = row + dr[direction];
                const int c = column + dc[direction];
                if (r < 0 || r >= 4 || c < 0 || c >= 4) {
                    break;
                }
                if (board[r][c] == board[row][column] && merged[r][c] == 0) {
                    board[r][c] *= 2;
                    board[row][column] = 0;
                    merged[r][c] = 1;
                    break;
                }
                if (board[r][c] != 0) {
                    break;
                }
                board[r][c] = board[row][column];
                board[row][column] = 0;
                row = r;
                column = c;
            }
        }
    }

    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            std::cout << board[row][column] << (column < 3 ? ' ' : '\n');
        }
    }
    return 0;
}
