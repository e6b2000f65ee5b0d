#include "engine/record/recording.h"
#include "engine/record/subscripts.h"

#include <gtest/gtest.h>

namespace chalkgrid::testing::record_test {
namespace {

using namespace record;

constexpr Size board{3, 2};
constexpr Syntax likePython{.roundsDivisionDown = true, .countsBackFromEnd = true};

ValuePtr text(const std::string& letters) {
    return std::make_shared<Value>(Value{Value::Kind::Text, letters});
}

ValuePtr list(std::vector<ValuePtr> items) {
    return std::make_shared<Value>(Value{.kind = Value::Kind::List, .items = std::move(items)});
}

ValuePtr numbers(const std::vector<int>& values) {
    std::vector<ValuePtr> items;
    std::ranges::transform(values, std::back_inserter(items), integerValue);
    return list(items);
}

/// Each cell as row,column.
std::string cellsIn(std::string_view line, Syntax syntax = {}) {
    const Variables variables{
        {"g", list({text("10."), text("...")})},
        {"flat", numbers({0, 0, 0, 0, 0, 0})},
        {"pairs", list({numbers({1}), numbers({2})})},
        {"dr", numbers({-1, 0, 1, 0})},
        {"dc", numbers({0, 1, 0, -1})},
        {"at",
         std::make_shared<Value>(Value{
             .kind = Value::Kind::Record, .items = {integerValue(2), integerValue(0)}, .keys = {"x", "y"}})},
        {"r", integerValue(1)},
        {"c", integerValue(2)},
        {"k", integerValue(2)},
        {"w", integerValue(3)},
        {"zero", integerValue(0)}};
    std::string found;
    for (const Cell cell : cellsOf(tokensOf(line, syntax), variables, board, syntax)) {
        found += (found.empty() ? "" : " ") + std::to_string(cell.y) + ',' + std::to_string(cell.x);
    }
    return found;
}

TEST(Subscripts, PointAtCellsHoweverTheyAreSpelt) {
    EXPECT_EQ(cellsIn("if (g[r][c] == '.')"), "1,2");
    EXPECT_EQ(cellsIn("char x = g[r].charAt(c - 1);"), "1,1");
    EXPECT_EQ(cellsIn("flat[r * w + c] = 1;"), "1,2");
    EXPECT_EQ(cellsIn("g[at.y][at.x] = g[at.y][at.x];"), "0,2");
    EXPECT_EQ(cellsIn("swap(g[0][0], g[r][c % 2]);"), "0,0 1,0");
}

TEST(Subscripts, MayLieOffTheBoard) {
    EXPECT_EQ(cellsIn("g[r + dr[k]][c + dc[k]]"), "2,2");
    EXPECT_EQ(cellsIn("g[r - 2][0]", likePython), "-1,0");
}

TEST(Subscripts, DivideAsTheLanguageDoes) {
    EXPECT_EQ(cellsIn("g[0][(r - 2) % w]"), "0,-1");
    EXPECT_EQ(cellsIn("g[0][(r - 2) % w]", likePython), "0,2");
}

TEST(Subscripts, AreNeverGuessed) {
    for (const char* line : {"g[next(r)][c]", "g[unknown][c]", "g[r / zero][c]", "pairs[0][0]", "dr[k]",
                             "puts(\"g[r][c]\");", "// g[r][c]", "g[r][", "g[dr[9]][0]"}) {
        EXPECT_EQ(cellsIn(line), "") << line;
    }
}

/// main calls a function of two lines, which prints, and then prints itself.
Recording withACall() {
    const auto step = [](int line, int depth, int value, std::size_t printed) {
        return record::Step{
            .line = line, .depth = depth, .variables = {{"n", integerValue(value)}}, .outputSoFar = printed};
    };
    return {
        .steps = {step(5, 0, 1, 0), step(1, 1, 7, 0), step(2, 1, 8, 0), step(6, 0, 1, 2), step(7, 0, 2, 4)},
        .output = "a\nb\n",
        .expected = "a\nc\n"};
}

TEST(Recording, KnowsItsCalls) {
    const Recording run = withACall();
    EXPECT_EQ(run.stepOver(0), 3);
    EXPECT_EQ(run.callers(2), std::vector{0});
    EXPECT_EQ(run.before(3), 0);
    EXPECT_FALSE(run.hasChanged(3, run.steps[3].variables[0]));
    EXPECT_TRUE(run.hasChanged(4, run.steps[4].variables[0]));
    EXPECT_EQ(run.next(3, [](const record::Step& step) { return step.line == 1; }), 1);
}

TEST(Recording, FindsTheLineThatFirstPrintsSomethingElse) {
    Recording run = withACall();
    EXPECT_EQ(run.stepOfFirstDifference(), 3);
    run.expected = "a b";
    EXPECT_EQ(run.stepOfFirstDifference(), std::nullopt);
    EXPECT_TRUE(run.isRight());
}

} // namespace
} // namespace chalkgrid::testing::record_test
