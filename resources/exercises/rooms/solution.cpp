// Each floor cell not yet marked starts a new room. Mark the whole room.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

// Marks a floor cell with an o, and all the floor that is joined to it.
void markRoom(std::vector<std::string>& board, int row, int column) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};

    std::queue<std::pair<int, int>> waiting;
    board[row][column] = 'o';
    waiting.push({row, column});
    while (!waiting.empty()) {
        row = waiting.front().first;
        column = waiting.front().second;
        waiting.pop();
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = column + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= columns) {
                continue;
            }
            if (board[r][c] == '.') {
                board[r][c] = 'o';
                waiting.push({r, c});
            }
        }
    }
}

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (int row = 0; row < rows; ++row) {
        std::cin >> board[row];
    }

    int rooms = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (board[row][column] == '.') {
                ++rooms;
                markRoom(board, row, column);
            }
        }
    }
    std::cout << rooms << '\n';
    return 0;
}
