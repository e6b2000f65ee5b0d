#include <iostream>
#include <string>
#include <vector>

class SnakeMove {
public:
    // Returns the rows after one move, or {"YOU LOST"}.
    std::vector<std::string> move(std::vector<std::string> board) {
        // Your code goes here.
        return board;
    }
};

int main() {
    std::vector<std::string> board;
    for (std::string line; std::getline(std::cin, line) || !board.empty(); line.clear()) {
        if (!line.empty()) {
            board.push_back(line);
        } else if (!board.empty()) {
            for (const std::string& row : SnakeMove().move(board)) {
                std::cout << row << '\n';
            }
            std::cout << '\n';
            board.clear();
        }
    }
}
