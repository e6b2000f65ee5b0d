#include "engine/tictactoe/check/problem.h"
#include "engine/tictactoe/notation.h"

#include <algorithm>

namespace chalkgrid::tictactoe {
namespace {

std::string placeOf(Cell cell) {
    return "row " + std::to_string(cell.y) + ", column " + std::to_string(cell.x);
}

std::string wordsFor(const Line& line) {
    return line[0].y == line[1].y   ? "row " + std::to_string(line[0].y)
           : line[0].x == line[1].x ? "column " + std::to_string(line[0].x)
           : line[0].x == line[0].y ? "the diagonal from the top left"
                                    : "the diagonal from the top right";
}

} // namespace

std::vector<std::string> featuresOf(const check::Case& asked) {
    static const std::vector<Line> lines = allLines(classicSize, classicLineLength);
    const Board board = boardOf(asked);
    const Verdict verdict = verdictOf(asked.expected).value();
    const int lead = board.count(Mark::X) - board.count(Mark::O);
    const int marks = board.count(Mark::X) + board.count(Mark::O);
    std::vector<std::string> clauses{"the verdict is " + std::string(nameOf(verdict)),
                                     lead < 0    ? "O has more marks than X"
                                     : lead > 1  ? "X leads by two marks or more"
                                     : lead == 0 ? "it would be X's turn"
                                                 : "it would be O's turn",
                                     marks == classicSize.area() ? "the board is full"
                                                                 : "the board has " + std::to_string(marks) +
                                                                       (marks == 1 ? " mark" : " marks")};
    Cells winning;
    int made = 0;
    for (const Line& line : lines) {
        const Cells cells{line[0], line[1], line[2]};
        const auto count = [&](Mark mark) {
            return std::ranges::count_if(cells, [&](Cell cell) { return board[cell] == mark; });
        };
        const bool isMade = count(Mark::X) == classicLineLength || count(Mark::O) == classicLineLength;
        const bool isThreat =
            verdict == Verdict::NextWin && count(board.playerToMove()) == 2 && count(Mark::None) == 1;
        made += isMade ? 1 : 0;
        if (isMade || isThreat) {
            clauses.push_back(wordsFor(line) + " is a line, or the next move can make it one");
        }
        std::ranges::copy_if(cells, std::back_inserter(winning), [&](Cell cell) {
            return isThreat && board[cell] == Mark::None && !contains(winning, cell);
        });
    }
    if (winning.size() == 1) {
        clauses.push_back("the only winning move is at " + placeOf(winning.front()));
    }
    if (made > 1) {
        clauses.emplace_back("there are two lines or more");
    }
    for (const Cell cell : board.cells()) {
        clauses.push_back(placeOf(cell) + (board[cell] == Mark::None ? " is empty" : " has a mark"));
    }
    return clauses;
}

} // namespace chalkgrid::tictactoe
