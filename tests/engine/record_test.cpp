#include "engine/record/recording.h"
#include "engine/record/writes.h"

#include <gtest/gtest.h>

namespace chalkgrid::testing::record_test {
namespace {

using namespace record;

constexpr Size board{3, 2};
constexpr Syntax likePython{.lineComment = "#",
                            .indentsBlocks = true,
                            .roundsDivisionDown = true,
                            .countsBackFromEnd = true,
                            .comparesContents = true};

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

Recording oneStepOn(const std::string& line, Syntax syntax) {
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
    Recording run{.syntax = syntax,
                  .files = {std::make_shared<Code>("a", line, syntax)},
                  .parts = {{board, boardIn("10.\n...\n", board)}},
                  .steps = {{.line = 1, .variables = variables, .endsCall = true}}};
    run.study();
    return run;
}

/// Each cell as row,column.
std::string cellsIn(const std::string& line, Syntax syntax = {}) {
    std::string found;
    for (const Cell cell : oneStepOn(line, syntax).steps[0].cells()) {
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
    EXPECT_EQ(cellsIn("g[-1][-1]", likePython), "1,2");
}

TEST(Subscripts, DivideAsTheLanguageDoes) {
    EXPECT_EQ(cellsIn("g[0][(r - 2) % w]"), "0,-1");
    EXPECT_EQ(cellsIn("g[0][(r - 2) % w]", likePython), "0,2");
}

TEST(Subscripts, AreNeverGuessed) {
    for (const char* line :
         {"g[next(r)][c]", "g[unknown][c]", "g[r / zero][c]", "pairs[0][0]", "dr[k]", "puts(\"g[r][c]\");",
          "// g[r][c]", "g[r][", "g[dr[9]][0]", "r = 0; g[r][c]", "for (c = 0; c < w; c++) g[r][c] = 0;"}) {
        EXPECT_EQ(cellsIn(line), "") << line;
    }
}

TEST(Subscripts, StrayOnlyWhereNothingGuardsThem) {
    const auto isStray = [](const std::string& line) {
        return oneStepOn(line, {}).steps[0].touches.at(0).isStray;
    };
    EXPECT_TRUE(isStray("x = g[r + 1][c];"));
    EXPECT_FALSE(isStray("if (r + 1 < 2 && g[r + 1][c] == '.') k++;"));
    EXPECT_TRUE(isStray("if (r < 2 && g[r + 1][c] == '.') k++;"));
    EXPECT_FALSE(isStray("if (zero) g[r + 1][c] = 0;"));
}

TEST(Conditions, OnOneLineAreWorkedOutOrLeftOpen) {
    const auto truth = [](const std::string& test, Syntax syntax = {}) {
        return oneStepOn(syntax.indentsBlocks ? "if " + test + ": k = 0" : "if (" + test + ") k = 0;", syntax)
            .steps[0]
            .condition;
    };
    EXPECT_EQ(truth("g[0][1] == '0' && !(r >= c)"), true);
    EXPECT_EQ(truth("unknown(r) && zero"), false);
    EXPECT_EQ(truth("0 <= r < 1 or g[1][0] not in '.#'", likePython), false);
    EXPECT_EQ(truth("g[1] == '...'", likePython), true);
    for (const char* doubtful :
         {"unknown(r)", "g[1] == \"...\"", "r - 2 < g.size()", "r & 1", "r ? 1 : 0", "c > r > 0"}) {
        EXPECT_EQ(truth(doubtful), std::nullopt) << doubtful;
    }
}

/// Each statement as the letter of its kind, and its first and last line.
std::string outlineOf(const std::string& source, Syntax syntax = {}) {
    std::string outline;
    const Code code("a", source, syntax);
    for (const Statement& one : code.statements()) {
        outline += "pileFo"[static_cast<int>(one.kind)] + std::to_string(one.firstLine) +
                   std::to_string(one.lastLine) + ' ';
    }
    return outline;
}

TEST(Code, KnowsItsBlocks) {
    EXPECT_EQ(outlineOf("#include <a>\nint d[] = {1, 2};\nint f(int x) {\n for (;;)\n  if (x)\n   break;\n  "
                        "else x++;\n for (int y : d) {}\n}"),
              "p22 F39 l47 i56 p66 o77 p77 e88 ");
    EXPECT_EQ(outlineOf("def f(x):\n  while (x and\n    y):  # if\n    if x: break\n  for y in x[1:]:\n    "
                        "pass\nf({1: 2})",
                        likePython),
              "F16 l24 i44 e56 p66 p77 ");
}

TEST(Code, TakesAnyText) {
    for (const Syntax syntax : {Syntax(), likePython}) {
        for (const std::string piece : {"{", "}", "(", "if (", "if (a) ", "else ", "do ", "for (", "a[", "'",
                                        "case ", "if a:\n ", "-", "a::"}) {
            std::string text;
            for (int i = 0; i < 2000; ++i) {
                text += piece;
            }
            EXPECT_EQ(cellsIn(text, syntax), "") << piece;
        }
    }
}

/// main calls a function of two lines, which prints, and then prints itself.
Recording withACall() {
    const auto step = [](int line, int depth, int value, std::size_t printed) {
        return record::Step{
            .line = line, .depth = depth, .variables = {{"n", integerValue(value)}}, .outputSoFar = printed};
    };
    Recording run{
        .files = {std::make_shared<Code>("a", "", Syntax())},
        .parts = {{board}},
        .steps = {step(5, 0, 1, 0), step(1, 1, 7, 0), step(2, 1, 8, 0), step(6, 0, 1, 2), step(7, 0, 2, 4)},
        .output = "a\nb\n",
        .expected = "a\nc\n"};
    run.study();
    return run;
}

TEST(Recording, KnowsItsCalls) {
    const Recording run = withACall();
    EXPECT_EQ(run.stepOver(0), 3);
    EXPECT_EQ(run.callers(2), std::vector{0});
    EXPECT_EQ(run.steps[3].previous, 0);
    EXPECT_FALSE(run.hasChanged(3, run.steps[3].variables[0]));
    EXPECT_TRUE(run.hasChanged(4, run.steps[4].variables[0]));
    EXPECT_EQ(run.next(3, [](const record::Step& step) { return step.line == 1; }), 1);
}

TEST(Recording, FindsTheLineThatFirstPrintsSomethingElse) {
    Recording run = withACall();
    EXPECT_EQ(stepOfFirstDifference(run), 3);
    run.expected = "a b";
    EXPECT_EQ(stepOfFirstDifference(run), std::nullopt);
    EXPECT_TRUE(run.isRight());
}

} // namespace
} // namespace chalkgrid::testing::record_test
