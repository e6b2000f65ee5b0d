// Exercises that are set as a function.
#include "tests/runner/fixture.h"
#include "ui/output/report_outline.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/program/runnable_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace function_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

/// A students' copy with one case, so that only the function is built, and runs once.
struct Setting {
    QByteArray members;
    QString input;
    QString answer;
};

const QByteArray walls = R"("palette": [{"text": ".", "name": "floor"}, {"text": "#", "name": "wall"}])";
const std::map<QString, Setting> settings{
    {"sum",
     {R"("numbers": [-9, 99], "input": "{rows} {columns}\n{board}\n", "function": {"name": "cornerSum", "board": "int", "returns": "int"})",
      "2 3\n-7 1 2\n3 4 40\n", "33\n"}},
    {"flip",
     {walls + R"(, "answer": "board", "function": {"name": "flip", "board": "int", "returns": "in place"})",
      ".#.\n...\n", "##.\n...\n"}},
    {"robot",
     {walls +
          R"(, "parameters": [{"name": "robot", "cell": 1}, {"name": "moves", "letters": "RD", "length": [0, 9]}],
                "input": "at {robot}:\n{board}\n{moves}\n", "answer": "cells",
                "function": {"name": "walk", "board": "char", "returns": "cells", "arguments": ["moves", "board", "robot"]})",
      "at 1 2:\n.#.\n...\nDR\n", "1 2\n"}},
    {"copy",
     {walls +
          R"(, "separator": " ", "answer": "board", "function": {"name": "copy_of", "board": "char", "returns": "board"})",
      ". # .\n# . .\n", ". # .\n# . .\n"}},
    {"has",
     {walls + R"(, "function": {"name": "hasWall", "board": "bool", "returns": "bool"})", ".#\n", "true\n"}},
    {"top",
     {walls + R"(, "function": {"name": "top", "board": "rows", "returns": "text"})", ".#\n..\n", ".#\n"}},
    {"uneven",
     {R"("palette": [{"text": ".", "name": "free"}, {"text": "wK", "name": "king"}], "separator": " ", "function": {"name": "top", "board": "rows", "returns": "text"})",
      ". .\nwK wK\n", ". .\n"}},
    {"sizes",
     {walls + R"(, "function": {"name": "sizes", "board": "char", "returns": "ints"})", ".#.\n...\n",
      "2 3\n"}}};

QByteArray manifestOf(const QByteArray& members) {
    return R"({"format": "chalkgrid-exercise", "version": 2, "title": "T", "rows": [1, 2], "columns": [1, 3], )" +
           members + '}';
}

ExercisePtr exerciseFor(const QString& name) {
    const Setting& setting = settings.at(name);
    const QJsonObject stored{{"input", setting.input}, {"answer", setting.answer}, {"group", 0}};
    return std::make_shared<const Exercise>(Files{
        {manifestName, manifestOf(setting.members + R"(, "cases": "cases.json")")},
        {"cases.json",
         QJsonDocument(QJsonObject{{"groups", QJsonArray{"All"}}, {"cases", QJsonArray{stored}}}).toJson()}});
}

CheckResult checked(const ExercisePtr& exercise, const DeskFiles& files) {
    const Desk desk(files);
    return checkSubmission(exercise->task(),
                           HandIn{pathOf(desk.path(files.size() == 1 ? files.firstKey() : QString()))},
                           desk.options, {});
}

void addRows(const std::vector<std::array<const char*, 4>>& rows) {
    for (const char* column : {"setting", "file", "source", "summary"}) {
        QTest::addColumn<QString>(column);
    }
    for (int number = 1; const auto& [setting, file, source, summary] : rows) {
        QTest::addRow("%d %s %s", number++, setting, file) << setting << file << source << summary;
    }
}

} // namespace

class FunctionTest : public QObject {
    Q_OBJECT

private slots:
    void itIsCalledAsItIsWritten_data() {
        addRows(
            {{"sum", "a.py",
              "class Solution:\n    def cornerSum(self, g: List[List[int]]) -> int:\n        print('hi')\n   "
              "     return deque(g).pop()[-1] + g[0][0]\n\nprint(Solution().cornerSum([[1]]))\n"},
             {"sum", "a.py",
              "calls = []\ndef corner_sum(g, unused=0):\n    calls.append(1)\n    return (g[0][0] + "
              "g[-1][-1]) * len(calls)\ndef test():\n    corner_sum([[0]])\ntest()\nn = int(input())\n"},
             {"sum", "a.py",
              "import sys\nwords = sys.stdin.read().split()\nprint(int(words[2]) + int(words[-1]))\n"},
             {"sum", "a.c",
              "int corner_sum(int rows, int columns, int g[rows][columns]) { printf(\"hi\"); return g[0][0] "
              "+ g[rows - 1][columns - 1]; }"},
             {"sum", "a.c",
              "int cornerSum(int** g, int gridSize, int* gridColSize) { return fmin(g[0][0], INT_MAX) + "
              "g[gridSize - 1][gridColSize[0] - 1]; }"},
             {"sum", "a.c",
              "#include <stdio.h>\n#define N 20\nint y1;\nvoid read(void) {}\nint cornerSum(int g[][N], int "
              "width, int height) { return g[0][0] + g[height - 1][width - 1]; }\nint main() { "
              "puts(\"mine\"); }"},
             {"sum", "a.cpp",
              "#include <vector>\nusing Grid = std::vector<std::vector<long long>>;\nint data, "
              "count;\nnamespace week { struct A { long long cornerSum(const Grid&, int); static long long "
              "cornerSum(const Grid g) { return g[0][0] + g.back().back(); } }; }"},
             {"sum", "A.java",
              "package a.b;\nimport javafx.util.Pair;\npublic class _64 { public static class Solution { "
              "long cornerSum(int[][] g) { System.out.println(1); List<Pair<Integer, Integer>> all = "
              "List.of(new Pair<>(g[0][0], g[1][2])); return all.get(0).getKey() + all.get(0).getValue(); } "
              "} }"},
             {"sum", "a.py",
              "for cornerSum in [1]:\n    one = cornerSum\nif one:\n    def cornerSum(g):\n        return "
              "reduce(add, [g[0][0], g[1][2] * one])\n"},
             {"sum", "a.c",
              "#define rows 2\nint cornerSum(int m, int n, int (*g)[n]) { return g[0][0] + g[rows - 1][n - "
              "1]; }"},
             {"sum", "a.cpp",
              "template <class T> int cornerSum(T& g) { return g[0][0] + g[g.size() - 1][2]; }"},
             {"sum", "a.java",
              "class A { private int cornerSum(long[][] g) { return 0; } public int cornerSum(int[][] g) { "
              "return g[0][0] + g[1][2]; } }"},
             {"uneven", "a.cpp", "string top(vector<string>& b) { return b[1] == \"wK wK\" ? b[0] : \"\"; }"},
             {"flip", "a.py", "def flip(board):\n    board[0][0] = 1 - board[0][0]\n"},
             {"flip", "a.py",
              "import sys\ndef flip(rows):\n    return ['#' + rows[0][1:]] + "
              "rows[1:]\nprint(*flip(sys.stdin.read().split()), sep='\\n')\n"},
             {"flip", "a.cpp",
              "class Solution {\npublic:\n    void flip(vector<vector<int>>& b) { b[0][0] = max(b[0][1], 0); "
              "cout << 1; }\n};"},
             {"flip", "a.java", "public void flip(int[][] b) { b[0][0] ^= 1; }"},
             {"robot", "a.py",
              "def walk(moves, board, r, c):\n    return r + moves.count('D'), c + moves.count('R') * "
              "(board[r][c] == '#')\n"},
             {"robot", "a.c",
              "int walk(const char* moves, int rows, int columns, char b[rows][columns], int r, int c, int "
              "result[][2]) { result[0][0] = r + (moves[0] == 'D'); result[0][1] = c + (b[r][c] == '#'); "
              "return 1; }"},
             {"robot", "a.cpp",
              "#include <string>\n#include <vector>\nstd::pair<int, int> walk(const std::string& moves, "
              "const std::vector<std::string>& b, int r, int c) { return {r + (moves == \"DR\"), c + "
              "(b[r][c] == '#')}; }"},
             {"robot", "a.java",
              "class Robot { record At(int row, int column) {} static List<At> walk(String moves, "
              "List<List<Character>> b, int r, int c) { return List.of(new At(r + moves.indexOf('R'), c + "
              "(b.get(r).get(c) == '#' ? 1 : 0))); } }"},
             {"copy", "a.py", "def copyOf(rows: list[str]):\n    return [row.strip() for row in rows]\n"},
             {"copy", "a.c",
              "char** copy_of(char** b, int size, int* colSize, int* returnSize, int** returnColumnSizes) { "
              "*returnSize = size; *returnColumnSizes = colSize; return b; }"},
             {"has", "a.c",
              "int has_wall(int rows, int columns, int b[rows][columns]) { return 7 * b[0][1]; }"},
             {"top", "a.py", "def top(rows):\n    return rows[0]\n"},
             {"top", "a.c", "char* top(char* rows[], int count) { return rows[count - 2]; }"},
             {"sizes", "a.c",
              "int* sizes(char** b, int size, int* colSize, int* returnSize) { static int two[2]; two[0] = "
              "size; two[1] = *colSize; *returnSize = 2; return two; }"}});
    }

    void itIsCalledAsItIsWritten() {
        QFETCH(QString, setting);
        QFETCH(QString, file);
        QFETCH(QString, source);
        VERIFY_RESULT(checked(exerciseFor(setting), {{file, source.toUtf8()}}), "passes " + file);
    }

    void aWrongNameOrSignatureIsToldTheRightOne_data() {
        addRows({{"sum", "a.py", "def cornersum(g):\n    return 0\nprint(cornersum([[1]]))\n",
                  "compile error: a.py has no function cornerSum, only cornersum. Write it as: def "
                  "cornerSum(board: list[list[int]]) -> int:"},
                 {"sum", "a.py", "class S:\n    def cornerSum(g):\n        return 0\n",
                  "compile error: In a.py, cornerSum takes or returns something else*"},
                 {"sum", "a.java", "class S { void cornerSum(int[][] g) {} }",
                  "*Write it as: public int cornerSum(int[][] board)"},
                 {"sum", "a.c", "int cornerSum(int g) { return 0; }",
                  "*Write it as: int cornerSum(int rows, int columns, int board[rows][columns])"},
                 {"flip", "a.cpp", "void flip(vector<vector<int>> copy) {}",
                  "*Write it as: void flip(vector<vector<int>>& board)"},
                 {"robot", "a.cpp", "int walk(vector<string>& b) { return 0; }",
                  "*vector<pair<int, int>> walk(string moves, vector<vector<char>>& board, int robotRow, int "
                  "robotColumn)"},
                 {"sum", "a.py", "def cornerSum(g:\n    return 0\n", "compile error: *SyntaxError*"},
                 {"sum", "a.py", "def total(g):\n    return 0\ninput()\n", "fails a.py: *no-function*"}});
    }

    void aWrongNameOrSignatureIsToldTheRightOne() {
        QFETCH(QString, setting);
        QFETCH(QString, file);
        QFETCH(QString, source);
        QFETCH(QString, summary);
        VERIFY_RESULT(checked(exerciseFor(setting), {{file, source.toUtf8()}}), summary);
    }

    void aReportSpeaksOfTheCall_data() {
        addRows({{"sum", "a.py", "def cornerSum(g):\n    return 0\n",
                  "cornerSum([[-7, 1, 2], [3, 4, 40]]) returned 0, not 33."},
                 {"sum", "a.py", "def cornerSum(g):\n    return '33'\n",
                  "cornerSum([[-7, 1, 2], [3, 4, 40]]) returned '33', not 33."},
                 {"has", "a.py", "def hasWall(g):\n    return g[1]\n", "hasWall([[false, true]]) crashed."},
                 {"robot", "a.py", "def walk(m, b, r, c):\n    return []\n",
                  "walk(\"DR\", [[\".\", \"#\", \".\"], [\".\", \".\", \".\"]], 0, 1) returned [], not [[1, "
                  "2]]."},
                 {"flip", "a.py", "def flip(b):\n    b = []\n",
                  "flip([[0, 1, 0], [0, 0, 0]]) left the board as [[0, 1, 0], [0, 0, 0]], not [[1, 1, 0], "
                  "[0, 0, 0]]."}});
    }

    void aReportSpeaksOfTheCall() {
        QFETCH(QString, setting);
        QFETCH(QString, source);
        QFETCH(QString, summary);
        const ReportOutline outline(checked(exerciseFor(setting), {{"a.py", source.toUtf8()}}));
        QCOMPARE(outline.cases.at(0).account, summary);
    }

    void steppingBeginsInsideTheFunction() {
        const ExercisePtr exercise = exerciseFor("sum");
        const Desk desk({{"a.py", "LAST = -1\nclass S:\n    def __init__(self):\n        self.first = 0\n"
                                  "    def cornerSum(self, g):\n        print(g)\n        return "
                                  "g[0][self.first] + g[1][LAST]\n"}});
        RunnableProgram built(exercise->task(), {pathOf(desk.path("a.py"))}, desk.options, {});
        const record::Recording recording =
            built.record({{exercise->task().suite().cases.front()}, {{{3, 2}}}, 100}, {});
        QCOMPARE(recording.steps.size(), 2U);
        QCOMPARE(recording.steps.front().line, 6);
        QCOMPARE(recording.output, "33\n");
    }

    void aSolutionThatReturnsAnotherKindIsTheTeachersFault() {
        const auto exercise = std::make_shared<const Exercise>(Files{
            {manifestName,
             manifestOf(
                 walls +
                 R"(, "solution": "s.py", "function": {"name": "f", "board": "char", "returns": "int"})")
                 .replace("[1, 3]", "[1, 1]")},
            {"s.py", "def f(board):\n    return [len(board)]\n"}});
        exercise->programs().allow();
        VERIFY_RESULT(checked(exercise, {{"a.py", "def f(b):\n    return 1\n"}}),
                      "setup: f is said to return “int”*[1]");
    }

    void theStartersForAJudgeBuildAndOneThatIsFilledInIsFound() {
        const ExercisePtr exercise = exerciseFor("robot");
        DeskFiles files(startersFor(*exercise->task().function));
        QCOMPARE(files.keys().join(u' '),
                 "Main.java Solution.java main.py solution.c solution.cpp solution.py");
        for (const char* name : {"Solution.java", "solution.c", "solution.cpp", "solution.py"}) {
            VERIFY_RESULT(checked(exercise, {{name, files[name]}}), QString("fails %1*").arg(name));
        }
        files["solution.py"].replace("return []", "return [(robotRow + 1, robotColumn + 1)]");
        VERIFY_RESULT(checked(exercise, files), "passes solution.py");
    }
};

const bool added = chalkgrid::addTest<FunctionTest>("function");

} // namespace function_test

#include "function_test.moc"
