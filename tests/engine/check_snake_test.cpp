#include "engine/snake/check/problem.h"
#include "engine/snake/notation.h"
#include "engine/snake/rules.h"
#include "tests/engine/checking.h"

#include <iterator>

namespace chalkgrid::testing::check_snake_test {
namespace {

using Rows = std::vector<std::string>;

/// Right unless it is given a flaw, or two with a + between them.
Rows move(const Rows& rows, std::string_view flaws) {
    const std::size_t plus = flaws.find('+');
    const auto has = [first = flaws.substr(0, plus), second = flaws.substr(plus + 1)](std::string_view flaw) {
        return flaw == first || flaw == second;
    };
    int height = static_cast<int>(rows.size());
    int width = static_cast<int>(rows[0].size());
    std::map<int, Cell> body;
    for (int y = 0; y < (has("loops swapped") ? width : height); ++y) {
        for (int x = 0; x < (has("loops swapped") ? height : width); ++x) {
            if (rows.at(y).at(x) != '.' && !(has("no 9") && rows[y][x] == '9')) {
                body[rows[y][x] - '0'] = {x, y};
            }
        }
    }
    const int last = static_cast<int>(body.size()) - 1;
    Cell head = body[0] * 2 - body[1];
    if (has("wraps") || (has("negative index") && (head.x < 0 || head.y < 0))) {
        head = {(head.x + width) % width, (head.y + height) % height};
    }
    if (has("limits swapped")) {
        std::swap(width, height);
    }
    const int low = has("> 0") ? 1 : 0;
    const int slack = has("> size") ? 1 : has(">= size - 1") ? -1 : 0;
    if (head.x < low || head.y < low || head.x >= width + slack || head.y >= height + slack ||
        has("always lost") || (has("ten columns") && head.x >= 10) || (has("long ones lose") && last >= 5)) {
        return {"YOU LOST"};
    }
    const char met = rows.at(head.y).at(head.x);
    const bool isTail = met == '0' + last;
    if (met != '.' && (isTail ? has("tail solid") : !has("through body")) &&
        !(has("last two leave") && met == '0' + last - 1)) {
        return {"YOU LOST"};
    }
    Rows after = rows;
    after[body[last].y][body[last].x] = has("tail stays") ? static_cast<char>('0' + last) : '.';
    for (int i = 0; i < last; ++i) {
        after[body[i].y][body[i].x] = static_cast<char>('1' + i);
    }
    after[head.y][head.x] = has("tail cleared last") && isTail ? '.' : '0';
    return after;
}

check::Program student(const std::string& flaw) {
    return programOf([flaw](std::istream& in, std::ostream& out) {
        Rows rows;
        for (std::string line; std::getline(in, line) || !rows.empty(); line.clear()) {
            if (!line.empty()) {
                rows.push_back(line);
                continue;
            }
            for (const std::string& row : move(std::exchange(rows, {}), flaw)) {
                out << row << '\n';
            }
            out << '\n';
        }
    });
}

const std::vector<check::Case>& cases() {
    static const check::Problem plain = snake::problem();
    return casesOf(plain);
}

TEST(SnakeCases, AreValidDistinctAndAnsweredByTheRules) {
    std::set<std::string> texts;
    for (const check::Case& made : cases()) {
        const std::vector<check::Case> read = snake::problem().read(made.text);
        ASSERT_EQ(read.size(), 1U) << made.text;
        snake::Board board = snake::boardOf(made);
        ASSERT_EQ(made.text, snake::write(draw(board)));
        ASSERT_EQ(made.expected, advance(board).lost() ? snake::writeLoss() : snake::write(draw(board)));
        ASSERT_TRUE(texts.insert(made.text).second) << made.text;
    }
}

TEST(SnakeCases, CoverEverySnakeOnSmallBoardsAndEveryKindOfMoveOnLargeOnes) {
    int onThreeByThree = 0;
    std::set<std::pair<std::size_t, Direction>> leaving;
    std::set<std::tuple<std::size_t, Direction, int>> meeting;
    for (const check::Case& made : cases()) {
        snake::Board board = snake::boardOf(made);
        const snake::Outcome outcome = advance(board);
        onThreeByThree += board.ground.size() == Size{3, 3} ? 1 : 0;
        if (outcome.fate == snake::Fate::LeavesBoard && board.ground.size() == Size{11, 11}) {
            leaving.emplace(board.body.size(), outcome.direction);
        } else if (outcome.segmentOnTarget) {
            meeting.emplace(board.body.size(), outcome.direction, *outcome.segmentOnTarget);
        }
    }
    EXPECT_EQ(onThreeByThree, 644); // The directed paths of a 3×3 grid.
    EXPECT_EQ(leaving.size(), 9U * 4);
    // Going straight, a head can meet only segments 5, 7 and 9: of five, three and one lengths.
    EXPECT_EQ(meeting.size(), (5U + 3 + 1) * 4);
}

TEST(SnakeCheck, SaysWhatEveryFailureHas) {
    const check::Report report = checkProgram(snake::problem(), cases(), student("no 9"));
    ASSERT_FALSE(report.common.empty());
    EXPECT_EQ(report.common.front().clause.text(), "the snake has 10 segments");
    EXPECT_EQ(report.common.front().failing, report.failed);
}

TEST(SnakeCheck, FindsNothingInCommonWhereNothingStandsOut) {
    const check::Report report =
        checkProgram(snake::problem(), cases(), programOf([](std::istream& in, std::ostream& out) {
                         const std::string input(std::istreambuf_iterator<char>(in), {});
                         for (const check::Case& asked : snake::problem().read(input)) {
                             const bool slips = std::hash<std::string>()(asked.text) % 7 == 0;
                             out << (!slips                           ? asked.expected
                                     : asked.expected == "YOU LOST\n" ? asked.text
                                                                      : "YOU LOST\n")
                                 << '\n';
                         }
                     }));
    EXPECT_GT(report.failed, 1000);
    EXPECT_TRUE(report.common.empty());
}

TEST(SnakeCheck, AccusesNoRightProgram) {
    const check::Report report = checkProgram(snake::problem(), cases(), student(""), {.workers = 2});
    EXPECT_TRUE(report.passed());
    EXPECT_EQ(report.failed, 0);
}

struct Flaw {
    const char* name;
    int fewestCells;
    Ids mistakes;
};

TEST(SnakeCheck, CatchesShrinksAndNamesOnlyWhatItKnows) {
    for (const Flaw& flaw : std::vector<Flaw>{{"tail solid", 6, {"tail-solid"}},
                                              {"through body", 8, {"through-body"}},
                                              {"> 0", 3, {"edge-off-by-one"}},
                                              {"> size", 2, {"edge-off-by-one"}},
                                              {">= size - 1", 3, {"edge-off-by-one"}},
                                              {"limits swapped", 3, {"rows-and-columns"}},
                                              {"loops swapped", 2, {"rows-and-columns"}},
                                              {"wraps", 2, {"wraps-round"}},
                                              {"negative index", 2, {"wraps-round"}},
                                              {"tail stays", 3, {"tail-stays"}},
                                              {"always lost", 3, {"same-answer"}},
                                              {"long ones lose", 6, {}},
                                              {"ten columns", 11, {}},
                                              {"no 9", 10, {}},
                                              {"last two leave", 8, {}},
                                              {"tail cleared last", 6, {}}}) {
        SCOPED_TRACE(flaw.name);
        const check::Program program = student(flaw.name);
        const check::Report report = checkProgram(snake::problem(), cases(), program);
        ASSERT_FALSE(report.passed());
        const check::Failure& failure = *report.smallest;
        ASSERT_EQ(failure.cases.size(), 1U);
        EXPECT_TRUE(fails(program, failure.input, failure.expected));
        EXPECT_EQ(snake::boardOf(failure.cases[0]).ground.size().area(), flaw.fewestCells) << failure.input;
        EXPECT_EQ(namedIn(report), flaw.mistakes);
    }
}

TEST(SnakeCheck, ShrinksALargeBoardByItself) {
    const std::vector<check::Case> large = snake::problem().read("......\n.432..\n.501..\n......\n");
    const check::Report report = checkProgram(snake::problem(), large, student("tail solid"));
    EXPECT_EQ(report.smallest->input, "432\n501\n");
}

TEST(SnakeCheck, ACrashAtTwoEdgesFailsNoOtherGroup) {
    const check::Report report = checkProgram(snake::problem(), cases(), student("> size"));
    EXPECT_EQ(report.smallest->run.ending, check::Ending::Crash);
    for (const check::GroupResult& group : report.groups) {
        const bool crashes =
            std::string(group.name).ends_with("right") || std::string(group.name).ends_with("bottom");
        EXPECT_EQ(group.failed, crashes ? group.cases : 0) << group.name;
    }
}

TEST(SnakeExercise, LeavesOutBoardsThatItDoesNotDefine) {
    EXPECT_TRUE(snake::problem().read("10#\n\n10@\n\n10..........\n\n1.0\n").empty());
}

TEST(SnakeCheck, AProgramWithOneThingToSayHasNoMistakeAboutEdges) {
    const check::Program once = programOf([](std::istream&, std::ostream& out) { out << "YOU LOST\n"; });
    EXPECT_EQ(namedIn(check::checkProgram(snake::problem(), cases(), once)), Ids{"same-answer"});
}

TEST(SnakeCheck, ReadingAllAsOneBoardIsNotBlamedOnState) {
    const check::Program whole = programOf([](std::istream& in, std::ostream& out) {
        for (const std::string& row : move({std::istream_iterator<std::string>(in), {}}, "")) {
            out << row << '\n';
        }
    });
    const check::Report report = check::checkProgram(snake::problem(), cases(), whole);
    EXPECT_EQ(namedIn(report), Ids{"one-board"});
    EXPECT_NE(report.remark, check::Remark::StateLeftOver);
}

TEST(SnakeCheck, TwoMistakesGetTwoHints) {
    const auto namedFor = [](const std::string& flaws) {
        return namedIn(checkProgram(snake::problem(), cases(), student(flaws)));
    };
    const std::vector<std::string> flaws{"tail solid", "tail stays", "> 0", "wraps", "through body"};
    std::vector<Ids> alone;
    for (const std::string& flaw : flaws) {
        alone.push_back(namedFor(flaw));
        for (std::size_t other = 0; other + 1 < alone.size(); ++other) {
            Ids both = alone[other];
            both.insert(alone.back().begin(), alone.back().end());
            EXPECT_EQ(namedFor(flaw + '+' + flaws[other]), both) << flaw << " and " << flaws[other];
        }
    }
}

} // namespace
} // namespace chalkgrid::testing::check_snake_test
