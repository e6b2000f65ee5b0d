// A right SnakeMove class, with a main of its own that the driver must set aside.
#include <iostream>
#include <map>
#include <string>
#include <vector>

class SnakeMove {
public:
    std::vector<std::string> move(std::vector<std::string> board) {
        const int height = board.size();
        const int width = board[0].size();
        std::map<char, std::pair<int, int>> body;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                if (board[y][x] != '.') {
                    body[board[y][x]] = {x, y};
                }
            }
        }
        const int x = 2 * body['0'].first - body['1'].first;
        const int y = 2 * body['0'].second - body['1'].second;
        const char tail = body.rbegin()->first;
        for (const auto& [digit, cell] : body) {
            board[cell.second][cell.first] = digit == tail ? '.' : digit + 1;
        }
        if (x < 0 || y < 0 || x >= width || y >= height || board[y][x] != '.') {
            return {"YOU LOST"};
        }
        board[y][x] = '0';
        return board;
    }
};

int main() {
    std::cout << SnakeMove().move({"10."})[0] << '\n';
}
