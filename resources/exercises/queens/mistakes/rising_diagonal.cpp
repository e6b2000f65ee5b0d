// Misses attacks on the diagonals that rise from left to right.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> board(8);
    for (int row = 0; row < 8; ++row) {
        std::cin >> board[row];
    }

    const int dr[] = {0, 1, 1};
    const int dc[] = {1, 0, 1};

    int queens = 0;
    bool attacked = false;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            if (board[row][column] != '*') {
                continue;
            }
            ++queens;
            for (int k = 0; k < 3; ++k) {
                int r = row + dr[k];
                int c = column + dc[k];
                while (r < 8 && c >= 0 && c < 8) {
                    if (board[r][c] == '*') {
                        attacked = true;
                    }
                    r += dr[k];
                    c += dc[k];
                }
            }
        }
    }

    if (queens == 8 && !attacked) {
        std::cout << "valid\n";
    } else {
        std::cout << "invalid\n";
    }
    return 0;
}
