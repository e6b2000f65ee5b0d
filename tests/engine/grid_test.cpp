#include "engine/grid/answers.h"
#include "engine/grid/check/cases.h"
#include "engine/grid/check/problem.h"
#include "engine/grid/notation.h"
#include "tests/engine/grid_fixture.h"

#include <atomic>

namespace grid_test {

using namespace chalkgrid;
using namespace chalkgrid::grid;

namespace {

/// It rejects floating discs and counts that taking turns cannot give. `lines` is how many directions it
/// tries.
Reply connectFour(const Board& board, int lines = 4) {
    const auto at = [&](Cell cell) { return board.pieces.contains(cell) ? board.pieces[cell] : -1; };
    const auto lead = std::ssize(board.pieces.find(1)) - std::ssize(board.pieces.find(2));
    std::string winner = "nobody\n";
    for (const Cell cell : board.pieces.cells()) {
        if (at(cell) > 0 && at(cell + Cell{0, 1}) == 0) {
            return {"A disc floats.", true};
        }
        for (int line = 0; line < lines && at(cell) > 0; ++line) {
            const Cell step = std::array<Cell, 4>{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}}.at(line);
            if (at(cell + step) == at(cell) && at(cell + step * 2) == at(cell) &&
                at(cell + step * 3) == at(cell)) {
                winner = at(cell) == 1 ? "X\n" : "O\n";
            }
        }
    }
    return lead == 0 || lead == 1 ? Reply{winner} : Reply{"The players take turns.", true};
}

Reply countOfWalls(const Board& board) {
    return {std::to_string(board.pieces.find(1).size()) + '\n'};
}

KnownMistake mistakeOf(const Form& form, const std::string& id, const Rule& solver) {
    return {{id, id, {}}, [=](const std::string& input) {
                return check::Answer{{}, solver(readBoard(form, input)).text};
            }};
}

} // namespace

TEST(GridReader, TakesTheInputAsPeopleSaveItOrBareRows) {
    Form form = formOf({"0", "2", "16"});
    form.separator = " ";
    form.input = "{rows} {columns}\n{board}\n";
    for (const std::string_view text :
         {"2 2\n0 2\n16 0\n", "\xEF\xBB\xBF\r\n2  2 \r\n 0\t2\r\n16 0\r\n\r\n", "0 2\n16 0"}) {
        EXPECT_EQ(refusalOf(form, text), "2 2\n0 2\n16 0\n") << text;
    }
    EXPECT_EQ(refusalOf(form, "3 2\n0 2\n16 0\n"),
              "1:1 This says that the number of rows is 3, but it is 2.");
    EXPECT_EQ(refusalOf(form, "0 2\n16 7\n"), "2:4 \"7\" is not a piece. Use \"0\", \"2\", \"16\".");
    EXPECT_EQ(refusalOf(form, "16 2\n\n0 2\n0 2\n\n2 2\n").substr(0, 22), "5:1 This row is blank.");
    EXPECT_EQ(refusalOf(formOf({"."}), std::string(1'000'000, '.')),
              "1:1 A board has at most 100 rows and 100 columns.");
}

TEST(GridReader, DropsNoWhiteSpaceWhereAPieceIsASpace) {
    Form form = formOf({" ", "*"});
    EXPECT_EQ(refusalOf(form, "  \n* \n  \n"), "  \n* \n  \n");
    EXPECT_EQ(refusalOf(form, " *\n*\n"), "2:1 This row is 1 wide, but the first is 2 wide.");
    form.separator = " ";
    EXPECT_EQ(readBoard(form, "*   *\n").pieces.values(), (std::vector{1, 0, 1}));
}

TEST(GridReader, FindsParametersBeforeAndAfterTheBoard) {
    Form form = formOf({".", "#"});
    form.parameters = {{"k", {-3, 12}}, {"way", {0, 1}, {"up", "up left"}}};
    form.input = "way={way}\n{board} {k}\n";
    EXPECT_EQ(readBoard(form, "way=up left\n.#\n#. 12\n").values, (Values{12, 1}));
    EXPECT_EQ(refusalOf(form, "way=down\n. 1\n").substr(0, 26), "1:5 This does not fit the ");
    EXPECT_EQ(refusalOf(form, "way=up\n. 13\n").substr(0, 2), "2:");
    EXPECT_EQ(readBoard(form, ".#\n", Values{5, 0}).values, (Values{5, 0}));
}

TEST(GridForm, RefusesWhatCannotBeReadBack) {
    EXPECT_TRUE(findFault(formOf({"1", "10"})));
    EXPECT_TRUE(findFault(formOf({".", "."})));
    Form form = formOf({"1", "10"});
    form.separator = ",";
    EXPECT_FALSE(findFault(form));
    form.input = "{row}\n{board}\n";
    EXPECT_NE(findFault(form).value().text().find("{row}"), std::string::npos);
}

TEST(GridAnswers, ABoardIsComparedByLinesAndTheRestByWords) {
    Form form = formOf({" ", "*"});
    EXPECT_TRUE(sameAnswer(form, "1 2\n", "1\n2"));
    form.answer = AnswerKind::Board;
    EXPECT_TRUE(sameAnswer(form, "* \n  \n", "*\r\n"));
    EXPECT_FALSE(sameAnswer(form, " *\n", "* \n"));
    EXPECT_FALSE(sameAnswer(form, "  \n* \n", "*\n"));
    EXPECT_EQ(tilesOf(form, "1*\n", {3, 2}).value().codes.values(),
              (std::vector{Tiles::firstOther, 1, 0, 0, 0, 0}));
    EXPECT_EQ(cellsOf("2\n(0, 1)\n7 7\n", {3, 3}), (Cells{{1, 0}}));
}

TEST(GridCases, AreManyVariedAndTheSameEveryTime) {
    Referee referee = rulesOf(formOf({".", "#"}, {1, 40}, {1, 30}), countOfWalls);
    const Cases made = generateCases(referee);
    std::set<std::string> texts;
    for (const check::Case& one : made.cases) {
        texts.insert(one.text);
    }
    EXPECT_GE(texts.size(), 300U);
    EXPECT_EQ(texts.size(), made.cases.size());
    EXPECT_TRUE(texts.contains(".\n") && texts.contains("#.\n.#\n"));
    EXPECT_EQ(std::ranges::count(made.cases, "1200\n", &check::Case::expected), 1);
    referee.workers = 3;
    EXPECT_TRUE(std::ranges::equal(generateCases(referee).cases, made.cases, {}, &check::Case::text,
                                   &check::Case::text));
    EXPECT_EQ(generateCases(rulesOf(formOf({".", "#"}, {3, 3}, {3, 3}), countOfWalls)).cases.size(), 512U);
}

TEST(GridCases, GrowWhereMostBoardsAreRejected) {
    std::atomic<int> runs = 0;
    const Cases made =
        generateCases(rulesOf(formOf({".", "X", "O"}, {6, 6}, {7, 7}), [&](const Board& board) {
            ++runs;
            return connectFour(board);
        }));
    EXPECT_GE(made.cases.size(), 300U);
    EXPECT_LT(runs, 3 * std::ssize(made.cases));
    ASSERT_EQ(made.groups, (std::vector<std::string>{"Answer: O", "Answer: X", "Answer: nobody"}));
    for (int group = 0; group < 3; ++group) {
        EXPECT_GE(6 * std::ranges::count(made.cases, group, &check::Case::group), std::ssize(made.cases))
            << group;
    }
}

TEST(GridCases, SpellAChoiceThatChanceNeverWould) {
    std::vector<std::string> letters;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        letters.emplace_back(1, letter);
    }
    Form form = formOf(letters, {5, 9}, {5, 9});
    form.parameters = {{"word", {0, 0}, {"QUIZ"}}};
    form.input = "{word}\n{board}\n";
    const Cases made = generateCases(rulesOf(form, [&](const Board& board) {
        const std::size_t at = inputOf(form, board).find("QUIZ", 1);
        return Reply{at == std::string::npos ? "absent" : "at " + std::to_string(at)};
    }));
    ASSERT_EQ(made.groups, (std::vector<std::string>{"Answer: absent", "Answer: at N"}));
    EXPECT_GE(4 * std::ranges::count(made.cases, 1, &check::Case::group), std::ssize(made.cases));
}

TEST(GridCases, ASolutionThatRejectsNearlyAllIsAFault) {
    const Referee referee = rulesOf(formOf({".", "#"}), [](const Board& board) {
        return Reply{"No.", board.size().area() > 1};
    });
    try {
        std::ignore = generateCases(referee);
        FAIL();
    } catch (const TooFewBoards& few) {
        EXPECT_EQ(few.accepted, 2);
        EXPECT_EQ(few.reason, "No.");
    }
}

TEST(GridCheck, FindsShrinksAndNamesAMistakeThatOnlyARareBoardShows) {
    const Form form = formOf({".", "X", "O"}, {6, 6}, {7, 7});
    const Rule oneDiagonal = [](const Board& board) { return connectFour(board, 3); };
    Referee referee = rulesOf(form, [](const Board& board) { return connectFour(board); });
    referee.mistakes = {
        mistakeOf(form, "rows only", [](const Board& board) { return connectFour(board, 1); }),
        mistakeOf(form, "one diagonal", oneDiagonal)};
    const check::Report report = reportOn(referee, oneDiagonal);
    ASSERT_FALSE(report.passed());
    ASSERT_EQ(report.findings.size(), 1U);
    EXPECT_EQ(report.findings[0].mistake.id, "one diagonal");
    const Board smallest = readBoard(form, report.smallest->input);
    EXPECT_FALSE(connectFour(smallest).isOutside);
    EXPECT_LE(42 - smallest.pieces.find(0).size(), 14U) << report.smallest->input;
}

TEST(GridCheck, ShrinksSizesPiecesAndParameters) {
    Form form = formOf({".", "a", "b", "c"}, {5, 30}, {4, 30});
    form.parameters = {{"k", {0, 1000}}};
    form.input = "{k}\n{board}\n";
    const check::Report report = reportOn(rulesOf(form, countOfWalls), [](const Board& board) {
        return std::get<int>(board.values[0]) > 70 && std::ranges::max(board.pieces.values()) >= 2
                   ? Reply{"-1"}
                   : countOfWalls(board);
    });
    const Board smallest = readBoard(form, report.smallest.value().input);
    EXPECT_EQ(smallest.size(), (Size{4, 5}));
    EXPECT_EQ(smallest.values[0], Value(71));
    EXPECT_EQ(countsOf(form, smallest), (std::vector{19, 0, 1, 0}));
    EXPECT_TRUE(report.findings.empty());
}

TEST(GridCheck, SaysWhichMistakeNoBoardShows) {
    const Form form = formOf({".", "#"}, {2, 3}, {2, 4});
    Referee referee = rulesOf(form, countOfWalls);
    referee.mistakes = {mistakeOf(form, "none at all", countOfWalls)};
    EXPECT_EQ(generateCases(referee).uncaught, std::vector<std::string>{"none at all"});
}

} // namespace grid_test
