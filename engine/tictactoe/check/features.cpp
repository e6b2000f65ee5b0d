#include "engine/tictactoe/check/problem.h"
#include "engine/tictactoe/notation.h"

#include <algorithm>

namespace chalkgrid::tictactoe {
namespace {

Phrase clauseOn(const Line& line) {
    return line[0].y == line[1].y ? Phrase("row %1 is a line, or the next move can make it one"_tr, line[0].y)
           : line[0].x == line[1].x
               ? Phrase("column %1 is a line, or the next move can make it one"_tr, line[0].x)
           : line[0].x == line[0].y
               ? Phrase("the diagonal from the top left is a line, or the next move can make it one"_tr)
               : Phrase("the diagonal from the top right is a line, or the next move can make it one"_tr);
}

} // namespace

std::vector<Phrase> featuresOf(const check::Case& asked) {
    static const std::vector<Line> lines = allLines(classicSize, classicLineLength);
    const Board board = boardOf(asked);
    const Verdict verdict = verdictOf(asked.expected).value();
    const int lead = board.count(Mark::X) - board.count(Mark::O);
    const int marks = board.count(Mark::X) + board.count(Mark::O);
    std::vector<Phrase> clauses{
        Phrase("the verdict is %1"_tr, nameOf(verdict)),
        lead < 0    ? "O has more marks than X"_tr
        : lead > 1  ? "X leads by two marks or more"_tr
        : lead == 0 ? "it would be X's turn"_tr
                    : "it would be O's turn"_tr,
        marks == classicSize.area()
            ? Phrase("the board is full"_tr)
            : Phrase::counted("the board has %n mark|the board has %n marks"_tr, marks)};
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
            clauses.push_back(clauseOn(line));
        }
        std::ranges::copy_if(cells, std::back_inserter(winning), [&](Cell cell) {
            return isThreat && board[cell] == Mark::None && !contains(winning, cell);
        });
    }
    if (winning.size() == 1) {
        clauses.emplace_back("the only winning move is at row %1, column %2"_tr, winning.front().y,
                             winning.front().x);
    }
    if (made > 1) {
        clauses.emplace_back("there are two lines or more"_tr);
    }
    for (const Cell cell : board.cells()) {
        clauses.emplace_back(board[cell] == Mark::None ? "row %1, column %2 is empty"_tr
                                                       : "row %1, column %2 has a mark"_tr,
                             cell.y, cell.x);
    }
    return clauses;
}

} // namespace chalkgrid::tictactoe
