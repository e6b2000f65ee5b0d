#include <array>
#include <iostream>
#include <string>

// Returns the verdict on the three rows.
std::string judge(const std::array<std::string, 3>& board) {
    // Your code goes here.
    return "Invalid";
}

int main() {
    int count = 0;
    std::cin >> count;
    for (std::array<std::string, 3> board; count > 0; --count) {
        std::cin >> board[0] >> board[1] >> board[2];
        std::cout << judge(board) << '\n';
    }
}
