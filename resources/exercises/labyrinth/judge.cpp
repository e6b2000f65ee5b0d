// Accepts any shortest path. The solution's output says how short that is.
// Arguments: the input, the solution's output and the student's output.
// Status: 0 right, 1 wrong (it prints why), 2 the judge could not do its work.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

// The student may print any bytes, so no reason quotes the output.
int wrong(const std::string& reason) {
    std::cout << reason << '\n';
    return 1;
}

std::string steps(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " step" : " steps");
}

// Says why the path does not lead from A to B, or nothing if it does.
std::string walk(const Board& board, const std::string& path) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    int row = 0;
    int column = 0;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < columns; ++c) {
            if (board[r][c] == 'A') {
                row = r;
                column = c;
            }
        }
    }

    for (std::size_t i = 0; i < path.size(); ++i) {
        const std::string step = std::to_string(i + 1);
        switch (path[i]) {
        case 'U': --row; break;
        case 'D': ++row; break;
        case 'L': --column; break;
        case 'R': ++column; break;
        default: return "Step " + step + " of the path is not U, D, L or R.";
        }
        if (row < 0 || row >= rows || column < 0 || column >= columns) {
            return "The path walks off the board at step " + step + ".";
        }
        if (board[row][column] == '#') {
            return "The path walks into a wall at step " + step + ".";
        }
    }
    return board[row][column] == 'B' ? "" : "The path does not end at B.";
}

// Reads and checks what follows YES. Says what is wrong, or nothing.
std::string checkPath(std::istream& student, const Board& board, std::size_t shortest) {
    std::string length;
    std::string path;
    student >> length >> path;
    if (length.empty() || length.find_first_not_of("0123456789") != length.npos) {
        return "YES must be followed by the length, as a whole number.";
    }
    if (path.empty()) {
        return "The path is missing after the length.";
    }
    // Compared as text, since the number may be too big for any integer type.
    length.erase(0, length.find_first_not_of('0'));
    if (length != std::to_string(path.size())) {
        return "The length does not match the path of " + steps(path.size()) + ".";
    }
    std::string reason = walk(board, path);
    if (reason.empty() && path.size() > shortest) {
        reason = "The path takes " + steps(path.size());
        reason += ", but a shortest one takes " + steps(shortest) + ".";
    }
    return reason;
}

// Gives no rows if the input is not a whole board.
Board readBoard(std::istream& input) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    input >> rows >> columns;
    Board board;
    std::string line;
    while (board.size() < rows) {
        if (!(input >> line) || line.size() != columns) {
            return {};
        }
        board.push_back(line);
    }
    return board;
}

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Usage: judge INPUT SOLUTION_OUTPUT STUDENT_OUTPUT\n";
        return 2;
    }
    std::ifstream input(argv[1]);
    std::ifstream solution(argv[2]);
    std::ifstream student(argv[3], std::ios::binary);

    const Board board = readBoard(input);
    std::string expected;
    std::size_t shortest = 0;
    solution >> expected;
    const bool reachable = expected == "YES" && solution >> shortest;
    if (board.empty() || (!reachable && expected != "NO") || !student) {
        std::cerr << "The judge could not read one of its three files.\n";
        return 2;
    }

    std::string verdict;
    student >> verdict;
    if (verdict != "YES" && verdict != "NO") {
        return wrong("The output must start with the word YES or NO.");
    }
    if (reachable && verdict == "NO") {
        return wrong("The output says NO, but there is a path from A to B.");
    }
    if (!reachable && verdict == "YES") {
        return wrong("The output says YES, but there is no path from A to B.");
    }
    if (reachable) {
        const std::string reason = checkPath(student, board, shortest);
        if (!reason.empty()) {
            return wrong(reason);
        }
    }
    std::string extra;
    if (student >> extra) {
        return wrong("There is extra text after the answer.");
    }
    return 0;
}
