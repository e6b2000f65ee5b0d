// Treats row 0 and column 0 as off the board.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (int row = 0; row < rows; ++row) {
        std::cin >> board[row];
    }

    const std::string letters = "UDLR";
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};

    std::queue<std::pair<int, int>> waiting;
    int goalRow = 0;
    int goalColumn = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (board[row][column] == 'A') {
                waiting.push({row, column});
            } else if (board[row][column] == 'B') {
                goalRow = row;
                goalColumn = column;
            }
        }
    }

    while (!waiting.empty() && board[goalRow][goalColumn] == 'B') {
        const int row = waiting.front().first;
        const int column = waiting.front().second;
        waiting.pop();
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = column + dc[k];
            if (r <= 0 || r >= rows || c <= 0 || c >= columns) {
                continue;
            }
            if (board[r][c] == '.' || board[r][c] == 'B') {
                board[r][c] = letters[k];
                waiting.push({r, c});
            }
        }
    }
    if (board[goalRow][goalColumn] == 'B') {
        std::cout << "NO\n";
        return 0;
    }

    std::string path;
    int row = goalRow;
    int column = goalColumn;
    while (board[row][column] != 'A') {
        const auto k = letters.find(board[row][column]);
        path += letters[k];
        row -= dr[k];
        column -= dc[k];
    }
    std::reverse(path.begin(), path.end());
    std::cout << "YES\n" << path.size() << '\n' << path << '\n';
    return 0;
}
