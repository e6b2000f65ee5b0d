// Work out the smallest sum that reaches each cell from the sums above it and to its left.
#include <algorithm>
#include <vector>

int minPathSum(std::vector<std::vector<int>>& board) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());

    std::vector<std::vector<int>> best(rows, std::vector<int>(columns));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            // The smallest sum of a path up to this cell, without the cell itself.
            int before = 0;
            if (row > 0 && column > 0) {
                before = std::min(best[row - 1][column], best[row][column - 1]);
            } else if (row > 0) {
                before = best[row - 1][column];
            } else if (column > 0) {
                before = best[row][column - 1];
            }
            best[row][column] = before + board[row][column];
        }
    }
    return best[rows - 1][columns - 1];
}
