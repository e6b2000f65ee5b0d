// Runs a student's SnakeMove class on the boards of standard input. work.h includes the student's file.
#include <algorithm>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

// All but the last lines stand before the student's code, out of reach of its macros.
namespace chalkgrid_driver {

template <class Solution>
bool answer(std::vector<std::string> rows) {
    try {
        Solution solution{};
        for (const auto& row : solution.move(rows)) {
            std::cout << row << '\n';
        }
        std::cout << std::endl;
        return true;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        std::cout << "(crashed)\n" << std::endl;
        return false;
    }
}

template <class Solution>
int run() {
    std::vector<std::vector<std::string>> boards(1);
    for (std::string line; std::getline(std::cin, line);) {
        if (line.empty()) {
            boards.emplace_back();
        } else {
            boards.back().push_back(line);
        }
    }
    bool allWell = true;
    for (const std::vector<std::string>& rows : boards) {
        allWell = (rows.empty() || answer<Solution>(rows)) && allWell;
    }
    return allWell ? 0 : 1;
}

} // namespace chalkgrid_driver

// A class pasted without the lines above it still compiles.
using std::string;
using std::vector;

#define main chalkgrid_students_main
#include "work.h"
#undef main
#undef int

int main() {
    return chalkgrid_driver::run<SnakeMove>();
}
