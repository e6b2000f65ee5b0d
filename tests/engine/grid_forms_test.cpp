// Numbers, squares, places, texts and games.
#include "engine/grid/patterns.h"
#include "engine/grid/play.h"
#include "tests/engine/grid_fixture.h"

#include <numeric>
#include <set>

namespace grid_forms_test {

using namespace chalkgrid;
using namespace chalkgrid::grid;

namespace {

Form numbersForm(Range numbers, Range sides = {1, 6}, bool isSquare = false) {
    return {.rows = sides, .columns = sides, .separator = " ", .numbers = numbers, .isSquare = isSquare};
}

Form robotForm(Range length = {1, 12}) {
    Form form = formOf({".", "#"});
    form.parameters = {{.name = "robot", .kind = Parameter::Kind::Place, .countsFrom = 1, .standsOn = {0}},
                       {"moves", length, {"U", "R", "D", "L"}, Parameter::Kind::Text}};
    form.input = "{robot}\n{board}\n{moves}\n";
    return form;
}

Form gameForm(Size size, bool falls) {
    Form form = formOf({".", "X", "O"}, {size.height, size.height}, {size.width, size.width});
    form.turns = {1, 2};
    form.falls = falls;
    return form;
}

std::string faultOf(const Form& form, std::string_view text) {
    const std::optional<Phrase> fault = findFault(form, readBoard(form, text));
    return fault ? fault->text() : "";
}

Reply truth(bool isTrue) {
    return {isTrue ? "true\n" : "false\n"};
}

/// Looks in the first `ways` of the four directions.
Reply winner(const Board& board, int length, int ways = 4) {
    for (const Cell cell : board.pieces.cells()) {
        for (int way = 0; way < ways && board.pieces[cell] != 0; ++way) {
            const Cell step = std::array<Cell, 4>{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}}.at(way);
            int run = 1;
            while (board.pieces.contains(cell + step * run) &&
                   board.pieces[cell + step * run] == board.pieces[cell]) {
                ++run;
            }
            if (run >= length) {
                return {board.pieces[cell] == 1 ? "X\n" : "O\n"};
            }
        }
    }
    return {board.pieces.find(0).empty() ? "draw\n" : "open\n"};
}

/// By every order of moves, with none of the product's shortcuts.
bool isReached(const Form& form, const Board& board, int length, std::set<std::vector<int>>& failed) {
    if (std::ssize(board.pieces.find(0)) == board.size().area()) {
        return true;
    }
    const int mover = board.pieces.find(1).size() > board.pieces.find(2).size() ? 1 : 2;
    for (const Cell cell : failed.insert(board.pieces.values()).second ? board.pieces.find(mover) : Cells()) {
        Board before = board;
        before.pieces[cell] = 0;
        if (settled(form, before.pieces) == before.pieces && winner(before, length).text == "open\n" &&
            isReached(form, before, length, failed)) {
            return true;
        }
    }
    return false;
}

Reply walked(const Board& board, bool stopsAtAWall = false) {
    Cell robot = std::get<Cell>(board.values[0]);
    for (const int move : std::get<Letters>(board.values[1])) {
        const Cell next = robot + stepOf(static_cast<Direction>(move));
        if (board.pieces.contains(next) && board.pieces[next] == 0) {
            robot = next;
        } else if (stopsAtAWall && board.pieces.contains(next)) {
            break;
        }
    }
    return {std::to_string(robot.y) + ' ' + std::to_string(robot.x)};
}

bool hasWord(Board board, std::optional<Cell> at, std::size_t from, bool mayReuse) {
    const Letters word = std::get<Letters>(board.values[0]);
    for (const Cell cell : from == word.size() ? Cells() : board.pieces.find(word[from])) {
        board.pieces[cell] = mayReuse ? word[from] : -1;
        if ((!at || directionBetween(*at, cell)) && hasWord(board, cell, from + 1, mayReuse)) {
            return true;
        }
        board.pieces[cell] = word[from];
    }
    return from == word.size();
}

/// Whether no number but 0 is twice in a row, a column or, with `box`, a box of that side.
bool hasNoRepeat(const Board& board, int box) {
    std::set<std::array<int, 3>> seen;
    for (const Cell cell : board.pieces.cells()) {
        const int number = board.pieces[cell];
        if (number != 0 &&
            (!seen.insert({0, cell.x, number}).second || !seen.insert({1, cell.y, number}).second ||
             (box > 0 && !seen.insert({2, cell.y / box * box + cell.x / box, number}).second))) {
            return false;
        }
    }
    return true;
}

bool isMagic(const Board& board, bool needsDiagonals = true) {
    const int side = board.size().width;
    std::vector<int> sums(2 * side + 2);
    for (const Cell cell : board.pieces.cells()) {
        for (const int line : {cell.y, side + cell.x, cell.x == cell.y ? 2 * side : -1,
                               cell.x + cell.y == side - 1 ? 2 * side + 1 : -1}) {
            if (line >= 0) {
                sums[line] += board.pieces[cell];
            }
        }
    }
    const std::set different(board.pieces.values().begin(), board.pieces.values().end());
    return std::ssize(different) == side * side &&
           std::set(sums.begin(), sums.end() - (needsDiagonals ? 0 : 2)).size() == 1;
}

std::ptrdiff_t countWhere(const Form& form, const Cases& made,
                          const std::function<bool(const Board&)>& holds) {
    return std::ranges::count_if(made.cases,
                                 [&](const check::Case& one) { return holds(readBoard(form, one.text)); });
}

} // namespace

TEST(GridForms, NumbersAreReadAndKeptInTheirRange) {
    const Form form = numbersForm({-50, 50}, {1, 6}, true);
    EXPECT_EQ(refusalOf(form, " +13\t-7\r\n0 007"), "13 -7\n0 7\n");
    EXPECT_EQ(refusalOf(form, "1 2.5\n"), "1:3 \"2.5\" is not a whole number from -50 to 50.");
    EXPECT_EQ(refusalOf(form, "99999999999\n").substr(0, 4), "1:1 ");
    EXPECT_EQ(faultOf(form, "51\n"), "Every number must be -50 to 50, and one is 51.");
    EXPECT_EQ(faultOf(form, "1 2\n"), "The board must be square, not 1 by 2.");
}

TEST(GridForms, APlaceAndATextAreReadAsTheInputCountsThem) {
    const Form form = robotForm({0, 4});
    EXPECT_EQ(readBoard(form, "1 2\n#.\nRRU\n").values, (Values{Cell{1, 0}, Letters{1, 1, 0}}));
    EXPECT_EQ(refusalOf(form, "1 1\n.\n\n"), "1 1\n.\n\n");
    EXPECT_EQ(refusalOf(form, "0 1\n.\nR\n").substr(0, 21), "1:1 This does not fit");
    EXPECT_EQ(refusalOf(form, "1 1\n.\nRRRRR\n").substr(0, 2), "3:");
    EXPECT_EQ(faultOf(form, "1 3\n..\nR\n"), "The place \"robot\" is off the board.");
    EXPECT_EQ(faultOf(form, "1 1\n#.\nR\n"), "The place \"robot\" cannot be on #.");
    EXPECT_EQ(transformed(readBoard(form, "1 2\n#.\nR\n"), Symmetry::RotateClockwise).values[0],
              Value(Cell{0, 1}));
}

TEST(GridForms, CasesOfNumbersHaveEveryKindOfBoard) {
    const Form form = numbersForm({-50, 50});
    const Cases made = generateCases(rulesOf(form, [](const Board& board) {
        return Reply{std::to_string(board.pieces[{0, 0}])};
    }));
    const auto count = [&](const std::function<bool(const std::vector<int>&)>& holds) {
        return countWhere(form, made, [&](const Board& board) {
            return board.size().area() >= 6 && holds(board.pieces.values());
        });
    };
    const auto differ = [](const std::vector<int>& all) {
        return std::set(all.begin(), all.end()).size() == all.size();
    };
    for (const int number : {-50, 0, 50}) {
        EXPECT_GE(count([&](const auto& all) { return std::ranges::count(all, number) == std::ssize(all); }),
                  1)
            << number;
    }
    EXPECT_GE(count([](const auto& all) { return std::ranges::max(all) < 0; }), 5);
    EXPECT_GE(count([&](const auto& all) { return differ(all) && std::ranges::is_sorted(all); }), 1);
    EXPECT_GE(count([&](const auto& all) { return differ(all) && !std::ranges::is_sorted(all); }), 5);
    EXPECT_LE(countWhere(form, made, [](const Board& board) { return board.size().area() == 1; }), 20);
}

TEST(GridForms, NumbersShrinkTowardsZeroOnASquare) {
    const Form form = numbersForm({-maxNumber, maxNumber}, {2, 9}, true);
    const auto lowest = [](const Board& board) { return std::ranges::min(board.pieces.values()); };
    const check::Report report =
        reportOn(rulesOf(form, [&](const Board& board) { return Reply{std::to_string(lowest(board))}; }),
                 [&](const Board& board) { return Reply{std::to_string(std::max(-1000, lowest(board)))}; });
    std::vector<int> numbers = readBoard(form, report.smallest.value().input).pieces.values();
    std::ranges::sort(numbers);
    EXPECT_EQ(numbers, (std::vector{-1001, 0, 0, 0}));
}

TEST(GridForms, SymmetricBoardsNeedNoExamplesAndStaySoAsTheyShrink) {
    const Form form = numbersForm({0, 9}, {3, 8}, true);
    const auto sum = [](const Board& board, bool isWrong) {
        const int total = std::accumulate(board.pieces.values().begin(), board.pieces.values().end(), 0);
        return Reply{std::to_string(total + (isWrong && board.pieces[{0, 1}] > 2 ? 1 : 0)),
                     std::ranges::count(mirrorsOf(board.pieces), Pattern::Transposed) == 0};
    };
    const Referee referee = rulesOf(form, [&](const Board& board) { return sum(board, false); });
    EXPECT_GE(generateCases(referee).cases.size(), 300U);
    EXPECT_EQ(reportOn(referee, [&](const Board& board) { return sum(board, true); }).smallest.value().input,
              "0 3 0\n3 0 0\n0 0 0\n");
}

TEST(GridForms, AMagicSquareOfOneSizeHasCasesThatMissJustOneKindOfSum) {
    for (const int side : {3, 4}) {
        // Of the rows, the columns and the two diagonals, it leaves out one kind.
        const auto magicBut = [side](int skipped) {
            return [=](const Board& board) {
                std::map<std::pair<int, int>, int> sums;
                for (const Cell cell : board.pieces.cells()) {
                    sums[{0, cell.y}] += board.pieces[cell];
                    sums[{1, cell.x}] += board.pieces[cell];
                    sums[{2, 0}] += cell.x == cell.y ? board.pieces[cell] : 0;
                    sums[{3, 0}] += cell.x + cell.y == side - 1 ? board.pieces[cell] : 0;
                }
                const std::set different(board.pieces.values().begin(), board.pieces.values().end());
                return truth(
                    std::ssize(different) == side * side && std::ranges::all_of(sums, [&](const auto& one) {
                        return one.first.first == skipped || one.second == side * (side * side + 1) / 2;
                    }));
            };
        };
        const Referee referee = rulesOf(numbersForm({1, side * side}, {side, side}, true), magicBut(-1));
        for (int skipped = 0; skipped < (side == 3 ? 2 : 4); ++skipped) {
            EXPECT_FALSE(reportOn(referee, magicBut(skipped)).passed()) << side << ' ' << skipped;
        }
    }
}

TEST(GridForms, SudokusAndMagicSquaresNeedNoExamples) {
    const Form sudoku = numbersForm({1, 9}, {9, 9}, true);
    const Referee judge = rulesOf(sudoku, [](const Board& board) { return truth(hasNoRepeat(board, 3)); });
    EXPECT_GE(std::ranges::count(generateCases(judge).cases, "true\n", &check::Case::expected), 60);
    EXPECT_FALSE(reportOn(judge, [](const Board& board) { return truth(hasNoRepeat(board, 0)); }).passed());

    const Form magic = numbersForm({1, 99}, {3, 7}, true);
    const Referee referee = rulesOf(magic, [](const Board& board) { return truth(isMagic(board)); });
    EXPECT_GE(std::ranges::count(generateCases(referee).cases, "true\n", &check::Case::expected), 60);
    EXPECT_FALSE(reportOn(referee, [](const Board& board) { return truth(isMagic(board, false)); }).passed());
}

TEST(GridForms, ARobotsFailureShrinksToOneWallAndTwoMoves) {
    const Form form = robotForm();
    const check::Report report = reportOn(rulesOf(form, [](const Board& board) { return walked(board); }),
                                          [](const Board& board) { return walked(board, true); });
    const Board smallest = readBoard(form, report.smallest.value().input);
    EXPECT_FALSE(findFault(form, smallest));
    EXPECT_LE(smallest.size().area(), 4);
    EXPECT_EQ(smallest.pieces.find(1).size(), 1U);
    EXPECT_EQ(std::get<Letters>(smallest.values[1]).size(), 2U);
}

TEST(GridForms, WordsAreOftenSpelledAndOftenNearly) {
    std::vector<std::string> letters;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        letters.emplace_back(1, letter);
    }
    Form form = formOf(letters, {1, 4}, {1, 4});
    form.parameters = {{"word", {1, 6}, letters, Parameter::Kind::Text}};
    form.input = "{board}\n{word}\n";
    const Referee referee =
        rulesOf(form, [](const Board& board) { return truth(hasWord(board, {}, 0, false)); });
    const Cases made = generateCases(referee);
    EXPECT_GE(countWhere(form, made,
                         [](const Board& board) {
                             return std::get<Letters>(board.values[0]).size() >= 4 &&
                                    hasWord(board, {}, 0, false);
                         }),
              30);
    const check::Report report =
        reportOn(referee, [](const Board& board) { return truth(hasWord(board, {}, 0, true)); });
    EXPECT_GE(report.failed, 10);
    EXPECT_EQ(report.smallest.value().input.substr(report.smallest->input.size() - 4), "AAA\n");
}

TEST(GridGames, TicTacToeHasItsKnownNumberOfPositions) {
    const Form form = gameForm({3, 3}, false);
    const Referee referee = rulesOf(form, [](const Board& board) { return winner(board, 3); });
    int inside = 0;
    for (int code = 0; code < 19'683; ++code) {
        Board board{Grid<int>({3, 3})};
        for (int i = 0, rest = code; i < 9; ++i, rest /= 3) {
            board.pieces[board.size().cellAt(i)] = rest % 3;
        }
        inside += referee.caseOf(board) ? 1 : 0;
    }
    EXPECT_EQ(inside, 5478);
}

TEST(GridGames, WhatNoGameReachesIsNamed) {
    const Form form = gameForm({3, 2}, true);
    EXPECT_EQ(faultOf(form, "X..\n...\n"), "The piece in row 0, column 0 is in the air.");
    EXPECT_EQ(faultOf(form, "...\nO..\n"), "There is too much of O: the players take turns, and X begins.");
    EXPECT_EQ(faultOf(form, "X..\nO..\n"), "No order of turns stacks the pieces like this.");
    const Referee referee = rulesOf(form, [](const Board& board) { return winner(board, 2); });
    EXPECT_EQ(referee.replyTo(readBoard(form, "X.O\nX.O\n")),
              (Reply{"The game would have ended before this board.", true}));
}

TEST(GridGames, EveryCaseOfConnectFourIsReachedAndSoIsTheSmallestFailure) {
    const Form form = gameForm({7, 6}, true);
    const Referee referee = rulesOf(form, [](const Board& board) { return winner(board, 4); });
    const Cases made = generateCases(referee, 7);
    const auto reached = [&](const Board& board) {
        std::set<std::vector<int>> failed;
        return isReached(form, board, 4, failed);
    };
    EXPECT_EQ(countWhere(form, made, reached), std::ssize(made.cases));
    ASSERT_EQ(made.groups.size(), 4U);
    for (int group = 0; group < 4; ++group) {
        EXPECT_GE(8 * std::ranges::count(made.cases, group, &check::Case::group), std::ssize(made.cases))
            << group;
    }
    const Board smallest = readBoard(
        form,
        reportOn(referee, [](const Board& board) { return winner(board, 4, 3); }).smallest.value().input);
    EXPECT_TRUE(reached(smallest));
    EXPECT_LE(42 - smallest.pieces.find(0).size(), 13U);
}

} // namespace grid_forms_test
