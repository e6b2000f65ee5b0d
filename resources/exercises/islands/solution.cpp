// Count each land cell that is still there as a new island, and sink that whole island.
#include <vector>

// Turns a land cell into water, and all the land that is joined to it.
void sink(std::vector<std::vector<char>>& grid, int row, int column) {
    const int rows = static_cast<int>(grid.size());
    const int columns = static_cast<int>(grid[0].size());
    if (row < 0 || row >= rows || column < 0 || column >= columns) {
        return;
    }
    if (grid[row][column] == '0') {
        return;
    }
    grid[row][column] = '0';
    sink(grid, row - 1, column);
    sink(grid, row + 1, column);
    sink(grid, row, column - 1);
    sink(grid, row, column + 1);
}

int numIslands(std::vector<std::vector<char>>& grid) {
    const int rows = static_cast<int>(grid.size());
    const int columns = static_cast<int>(grid[0].size());

    int islands = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (grid[row][column] == '1') {
                ++islands;
                sink(grid, row, column);
            }
        }
    }
    return islands;
}
