// What a recording tells of programs as beginners write them.
#include "engine/record/search.h"
#include "engine/record/writes.h"
#include "tests/runner/fixture.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/starters.h"
#include "ui/runner/program/runnable_program.h"

#include <QStandardPaths>

namespace recording_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

/// Mostly on a floor plan with two equal rows, and two rooms.
record::Recording recorded(const QString& name, const QByteArray& source,
                           const QByteArrayList& rows = {".#.", ".#."}) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const std::string board = rows.join('\n').toStdString() + '\n';
    const std::string input = std::to_string(size.height) + ' ' + std::to_string(size.width) + '\n' + board;
    const Desk desk({{name, source}});
    RunnableProgram program(findGame("rooms")->task(), {pathOf(desk.path(name))}, desk.options, {});
    return program.record({{{input, "2\n"}}, {{size, record::boardIn(board, size)}}, 2000}, {});
}

/// What each step on the line says.
QString onLine(const record::Recording& run, int line,
               const std::function<QString(const record::Step&)>& word) {
    QStringList words;
    for (const record::Step& step : run.steps) {
        words << (step.line == line ? word(step) : QString());
    }
    return words.join(u' ').simplified();
}

QString named(const Cells& cells) {
    QStringList names;
    for (const Cell cell : cells) {
        names << QString("%1%2").arg(cell.y).arg(cell.x);
    }
    return names.join(u' ');
}

QString cellsOn(const record::Recording& run, int line) {
    return onLine(run, line, [](const record::Step& step) { return named(step.cells()); });
}

QString conditionsOn(const record::Recording& run, int line) {
    return onLine(run, line, [](const record::Step& step) {
        return !step.condition ? "?" : *step.condition ? "T" : "F";
    });
}

QString resultsOn(const record::Recording& run, int line) {
    return onLine(run, line, [&](const record::Step& step) {
        return step.returned ? QString::fromStdString(written(*step.returned, run.syntax)) : QString();
    });
}

const QString everyCell = "00 01 02 10 11 12";
const QByteArray readsRows = "n, m = map(int, input().split())\ng = [input() for _ in range(n)]\n";
const QByteArray eachCell = "for r in range(n):\n  for c in range(m):\n    ";

const QByteArray countsFromOne = R"(#include <stdio.h>
char g[105][105];
int seen[105][105], n, m, qr[99], qc[99], rooms;
int isFree(int r, int c) {
    return g[r][c] == '.' && !seen[r][c];
}
int main(void) {
    char small = 3;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            if (!isFree(r, c)) continue;
            int head = 0, tail = 1;
            qr[0] = r, qc[0] = c;
            while (head < tail) {
                int y = qr[head], x = qc[head];
                head++;
                seen[y][x] = 1;
                if (isFree(y + 1, x)) { qr[tail] = y + 1; qc[tail++] = x; }
            }
            rooms += small;
        }
    printf("%d\n", rooms);
}
)";

const QByteArray inJava = R"(public class Main {
    static int depth(int k) {
        if (k == 0) return 0;
        return 1 + depth(k - 1);
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] g = new char[200][200];
        for (int r = 1; r <= n; r++) {
            String line = in.next();
            for (int c = 1; c <= m; c++)
                g[r][c] = line.charAt(c - 1);
        }
        System.out.println(depth(2));
    }
}
)";

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void cellsLightHoweverTheBoardIsKept_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("cells");
        const auto add = [](const char* name, const QByteArray& setUp, const QByteArray& line,
                            const QString& cells) {
            QTest::newRow(name) << QByteArray(readsRows + setUp + '\n' + eachCell + line + '\n') << cells;
        };
        add("border", "b = ['X' * (m + 2)] + ['X' + row + 'X' for row in g] + ['X' * (m + 2)]",
            "b[r + 1][c + 1]", everyCell);
        add("shifted table", "t = [[0] * (m + 1) for _ in range(n + 1)]",
            "t[r + 1][c + 1] = t[r + 1][c + 1] + len(g[r][c])", everyCell);
        add("transposed", "t = list(zip(*g))", "t[c][r]", everyCell);
        add("map by x and y", "d = {(x, y): g[y][x] for y in range(n) for x in range(m)}", "d[c, r]",
            everyCell);

        add("byte arrays", "t = [bytearray(m) for _ in range(n)]", "t[r][c] = 1", everyCell);
        add("one list by columns", "t = [0] * (n * m)", "t[r + n * c] = g[r][c]", everyCell);
        add("a cell's number in a variable", "t = [0] * (n * m)", "k = r * m + c; t[k] = 1", everyCell);
        add("one list with a border", "t = [int(x == '.') for row in g for x in row + '#']", "t[r * 4 + c]",
            everyCell);

        add("numbers from 1", "t = [0] * (n * m + 1)", "k = r * m + c + 1; t[k] = 1", {});
        add("a queue with room for every cell", "q = [0] * (n * m)", "q[c] = r * m + c", {});
        add("list of steps", "steps = [(0, 1, 5), (1, 0, 5)]", "steps[r][0] + steps[r][1]", {});
        add("a word like a row", "word = '.#.'", "word[c]", {});
        add("in doubt", "t = [[0] * 50 for _ in range(50)]", "t[1][c % 2 + 1]", {});
    }

    void cellsLightHoweverTheBoardIsKept() {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, cells);
        QCOMPARE(cellsOn(recorded("a.py", source), 6), cells);
    }

    void aSquareNumberedByColumnsIsNotMirrored() {
        const record::Recording run = recorded(
            "a.py", readsRows + "t = [0] * 4\n" + eachCell + "g[r][c]\n    t[r + n * c]\n", {"..", ".#"});
        QCOMPARE(cellsOn(run, 7), "00 01 10 11");
    }

    void aTableOfStepsWithTheBoardsSizeStaysDark() {
        const record::Recording run =
            recorded("a.py",
                     readsRows + "d = [[0, 1], [1, 0], [0, -1], [-1, 0]]\nfor k in range(4):\n  d[k][0] + "
                                 "d[k][1]\n  e = d[k]\n  e[0]\n",
                     {"..", "#.", ".#", ".."});
        QCOMPARE(cellsOn(run, 5) + cellsOn(run, 7), "");
    }

    void aListByAnotherNumberStaysDark() {
        const record::Recording run =
            recorded("a.py", readsRows + "label = [0] * (n * m); size = [0] * (n * m)\n" + eachCell +
                                 "label[r * m + c] = k = c\n    size[k] += 1\nfor each in range(n * m):\n  "
                                 "label[each]\n  size[each]\n");
        QCOMPARE(cellsOn(run, 6) + cellsOn(run, 7), everyCell);
    }

    void aCellsNumberIsFollowedIntoCalls() {
        const record::Recording run =
            recorded("a.py", readsRows + "up = list(range(n * m))\ndef find(x):\n  return up[x]\n" +
                                 eachCell + "find(r * m + c)\n");
        QCOMPARE(cellsOn(run, 5), everyCell);
    }

    void aContestProgramsHabitsAreSeenThrough() {
        const record::Recording run = recorded(
            "a.cpp", "#pragma GCC optimize(\"O3\")\n#include <iostream>\n#define F first\n#define S second\n"
                     "int at(std::string s[], std::pair<int, int> p) {\n return s[p.F][p.S];\n}\n"
                     "int main() {\n int n, m;\n std::string g[9];\n std::cin >> n >> m >> g[0] >> g[1];\n "
                     "std::cout << at(g, {1, 2}) + at(g, {0, 1});\n}\n");
        QStringList cells = cellsOn(run, 6).split(u' ');
        cells.sort();
        QCOMPARE(cells.join(u' '), "01 12");
    }

    void aTurnedCopyStaysDark() {
        const record::Recording run = recorded(
            "a.py",
            readsRows + "for turn in range(2):\n  g[0][turn]\n  g = [list(row) for row in zip(*g)]\n");
        QCOMPARE(cellsOn(run, 4), "00");
    }

    void equalRowsAreToldApart() {
        QCOMPARE(
            cellsOn(recorded("a.py", readsRows + "for row in g:\n  for c in range(m):\n    row[c]\n"), 5),
            everyCell);
    }

    void anArrayCountedFromOneHasItsCellsItsSearchAndItsCause() {
        const record::Recording run = recorded("a.c", countsFromOne);
        QCOMPARE(cellsOn(run, 19), "00 10 02 12");
        QCOMPARE(conditionsOn(run, 13), "F T F T T T");
        QCOMPARE(conditionsOn(run, 20), "T F T F");
        QVERIFY(resultsOn(run, 5).startsWith("1 1 0 0"));
        QVERIFY(std::ranges::none_of(run.steps, [](const record::Step& step) {
            return std::ranges::any_of(step.touches, &record::Touch::isStray);
        }));

        const int second = run.next(*run.next(0, [](auto& step) { return step.line == 17; }),
                                    [](auto& step) { return step.line == 17; })
                               .value();
        const record::Search::View search = record::Search(run, run.parts[0]).at(second);
        QCOMPARE(named(search.marked) + " / " + named(search.waiting), "00 / 10");
        const record::Variables shown = run.shownVariables(second);
        QCOMPARE(written(*valueNamed(shown, "g"), {}), "[\".#.\", \".#.\"]");
        QCOMPARE(written(*valueNamed(shown, "small"), {}), "3");
        QCOMPARE(run.steps[record::causeOfDifference(run, {}).value().step].line, 22);
    }

    void javaHasCellsConditionsAndResults() {
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            QSKIP("There is no JDK.");
        }
        const record::Recording run = recorded("Main.java", inJava);
        QCOMPARE(cellsOn(run, 13), everyCell);
        QCOMPARE(conditionsOn(run, 3), "F F T");
        QCOMPARE(resultsOn(run, 4), "2 1");
    }

    void onlyWhatCannotEndRepeats() {
        const record::Recording loop =
            recorded("a.py", "k = 0\nwhile k < 5:\n  for i in range(2):\n    k = i\n");
        QCOMPARE(std::pair(loop.ending, loop.loop), std::pair(record::Ending::Repeats, 2));
        const record::Recording call = recorded("a.py", "def f(k):\n  if k > 0:\n    f(k % 2 + 1)\nf(1)\n");
        QCOMPARE(std::pair(call.ending, call.loop), std::pair(record::Ending::Repeats, 3));
        // Its place in the input, and in a list, is in no variable.
        QVERIFY(
            recorded("a.py",
                     "import sys\nwhile sys.stdin.read(1):\n  pass\nfor x in [1] * 5:\n  pass\nprint(2)\n")
                .isRight());
    }

    void aLoopThatReadsIsNotBlamedForALaterOne() {
        const record::Recording run =
            recorded("a.py", "import sys\nwhile sys.stdin.read(1):\n  pass\nk = 0\nwhile k < 1:\n  pass\n");
        QCOMPARE(std::pair(run.ending, run.loop), std::pair(record::Ending::Repeats, 5));
    }

    void aConditionInDoubtIsLeftOpen() {
        const record::Recording run =
            recorded("a.py", "k = n = 0\ndef f():\n  global k\n  k += 1\n  return True\nif f() and k == 1: n "
                             "= 2\ntry:\n  if [][k]:\n    pass\nexcept IndexError:\n  pass\n");
        QCOMPARE(conditionsOn(run, 6) + conditionsOn(run, 8), "??");
    }

    void outputIsFoundHoweverItIsWritten() {
        for (const char* source :
             {"out = open(1, 'w')\nout.write('2')\n",
              "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(2)\n",
              "import atexit\natexit.register(print, 2)\n",
              "import threading\nthreading.Timer(0.1, print, [2]).start()\n"}) {
            QVERIFY2(recorded("a.py", source).isRight(), source);
        }
    }

    void aGlobalIsFollowedIntoCallsAndSharedRowsAreShown() {
        const record::Recording run = recorded(
            "a.py", "def f():\n  global k\n  k = 7\n  return\nk = 0\nf()\nrows = [[0]] * 2\nprint(k)\n");
        const int last = static_cast<int>(run.steps.size()) - 1;
        QCOMPARE(run.steps[record::lastWrite(run, last, "k").value()].line, 3);
        QCOMPARE(written(*run.valueAt(last, "rows"), run.syntax), "[[0], = [0]]");
    }

    void aStarterReadsItsExercisesInput_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("output");
        QTest::newRow("letters")
            << QByteArray(
                   R"("rows": [1, 9], "palette": [{"text": ".", "name": "a"}, {"text": "x", "name": "b"}])")
            << QByteArray(".x\nx.\n") << QByteArray(".x\nx.\n");
        QTest::newRow("numbers")
            << QByteArray(
                   R"("rows": [2, 2], "numbers": [-9, 9], "input": "size {columns}\n{board}\n{at} {int}\n",
                 "parameters": [{"name": "at", "cell": 0}, {"name": "int", "choices": ["up", "down"]}])")
            << QByteArray("size 2\n1 -2\n3 4\n0 1 up\n") << QByteArray("1 -2\n3 4\n");
        QTest::newRow("spaces")
            << QByteArray(
                   R"("rows": [1, 9], "palette": [{"text": " ", "name": "a"}, {"text": "x", "name": "b"}])")
            << QByteArray(" x\n") << QByteArray("0\n");
    }

    void aStarterReadsItsExercisesInput() {
        QFETCH(const QByteArray, members);
        QFETCH(const QByteArray, input);
        QFETCH(const QByteArray, output);
        const ExerciseDefinition definition = readExercise(
            {{manifestName,
              "{\"format\": \"chalkgrid-exercise\", \"version\": 2, \"title\": \"T\", \"columns\": [1, 9], "
              "\"answer\": \"board\", \"solution\": \"s.py\", " +
                  members + '}'},
             {"s.py", "print()"}});
        for (const Language* language : allLanguages()) {
            const Starter starter = starterFor(definition, *language);
            if (starter.name.endsWith("java") && QStandardPaths::findExecutable("javac").isEmpty()) {
                continue;
            }
            const Desk desk({{starter.name, starter.text}});
            RunnableProgram program(findGame("rooms")->task(), {pathOf(desk.path(starter.name))},
                                    desk.options, {});
            QCOMPARE(QByteArray::fromStdString(program.run({{input.toStdString(), "0\n"}}, {}).run.output)
                         .replace('\r', ""),
                     output);
        }
    }
};

const bool added = addTest<RecordingTest>("recording");

} // namespace recording_test

#include "recording_test.moc"
