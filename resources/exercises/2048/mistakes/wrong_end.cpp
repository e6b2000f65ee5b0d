// Pairs the tiles from the left or the top, whichever way they move.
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

    const bool sideways = direction == 0 || direction == 2;
    for (int line = 0; line < 4; ++line) {
        std::vector<int> tiles;
        bool canMerge = false;
        for (int i = 0; i < 4; ++i) {
            const int row = sideways ? line : i;
            const int column = sideways ? i : line;
            if (canMerge && board[row][column] == tiles.back()) {
                tiles.back() *= 2;
                canMerge = false;
            } else if (board[row][column] != 0) {
                tiles.push_back(board[row][column]);
                canMerge = true;
            }
        }
        while (tiles.size() < 4) {
            tiles.insert(direction < 2 ? tiles.end() : tiles.begin(), 0);
        }
        for (int i = 0; i < 4; ++i) {
            const int row = sideways ? line : i;
            const int column = sideways ? i : line;
            board[row][column] = tiles[i];
        }
    }

    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            std::cout << board[row][column] << (column < 3 ? ' ' : '\n');
        }
    }
    return 0;
}
