#include "tests/cli/run_cli.h"
#include "tests/qt_main.h"
#include "ui/base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace trace_test {

namespace {

// Each looks for the head, and then at the cell below it, on line 4. They have the same lines.
constexpr auto inPython = R"(import sys
def below(board, r, c):
    down = r + 1
    return board[down][c]
def main():
    board = sys.stdin.read().split()
    r = 0
    while "0" not in board[r]: r += 1
    print("YOU LOST" if below(board, r, 0) != "." else "?")
main()
)";

constexpr auto inCpp = R"(#include <bits/stdc++.h>
char below(const std::vector<std::string>& board, int r, int c) {
    int down = r + 1;
    return board.at(down).at(c);
}
int main() {
    std::vector<std::string> board(2);
    std::cin >> board[0] >> board[1];
    int r = board[0][0] == '0' ? 0 : 1;
    puts(below(board, r, 0) != '.' ? "YOU LOST" : "?");
}
)";

constexpr auto inC = R"(#include <stdio.h>
char below(char* board[2], int r, int c) {
    int down = r + 1;
    return board[down][c];
}
int main(void) {
    char top[9], bottom[9], *board[3] = {top, bottom, 0};
    scanf("%s %s", top, bottom);
    puts(below(board, top[0] == '0' ? 0 : 1, 0) != '.' ? "YOU LOST" : "?");
}
)";

constexpr auto inJava = R"(public class Main {
    static char below(String[] board, int r, int c) {
        int down = r + 1;
        return board[down].charAt(c);
    }
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        String[] board = {in.next(), in.next()};
        System.out.println(below(board, board[0].charAt(0) == '0' ? 0 : 1, 0) != '.' ? "YOU LOST" : "?");
    }
}
)";

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    CliResult run(const QString& name, const QByteArray& source, const QByteArray& board,
                  const QStringList& options = {}) {
        chalkgrid::ui::writeFile(folder_.filePath(name), source);
        return runCli(QStringList{"trace", "snake", "--json", "--source", folder_.filePath(name)} + options,
                      board);
    }

    static QJsonObject jsonOf(const CliResult& result) {
        return QJsonDocument::fromJson(result.out).object();
    }
    static QJsonObject lastStep(const CliResult& result) {
        return jsonOf(result)["steps"].toArray().last().toObject();
    }

private slots:
    void aCrashEndsOnItsLineWithItsCell_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Python") << "below.py" << QByteArray(inPython);
        QTest::newRow("C++") << "below.cpp" << QByteArray(inCpp);
        QTest::newRow("C") << "below.c" << QByteArray(inC);
        QTest::newRow("Java") << "Main.java" << QByteArray(inJava);
    }

    void aCrashEndsOnItsLineWithItsCell() {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        const CliResult result = run(name, source, "1.\n0.\n");
        QVERIFY2(result.status == 1, result.error);
        QCOMPARE(jsonOf(result)["ending"].toString(), "crash");
        QCOMPARE(lastStep(result)["line"].toInt(), 4);
        QCOMPARE(lastStep(result)["function"].toString(), "below");
        QCOMPARE(lastStep(result)["variables"].toObject()["down"].toString(), "2");
        QCOMPARE(QJsonDocument(lastStep(result)["cells"].toArray()).toJson(QJsonDocument::Compact),
                 "[[2,0]]");
        for (const auto& step : jsonOf(result)["steps"].toArray()) {
            if (step.toObject()["line"] == 3) {
                QVERIFY(!step.toObject()["variables"].toObject().contains("down"));
            }
        }
    }

    void aRightRunEndsWellAlsoOnAnOldKernel() {
        qputenv("CHALKGRID_LANDLOCK_ABI", "1");
        const CliResult result = run("Main.java", inJava, "0.\n1.\n");
        qunsetenv("CHALKGRID_LANDLOCK_ABI");
        QVERIFY2(result.status == 0, result.error);
        QCOMPARE(jsonOf(result)["output"].toString(), "YOU LOST\n");
    }

    void anExceptionThatWasCaughtIsNotBlamed() {
        const CliResult result = run("Main.java", R"(public class Main {
    public static void main(String[] arguments) {
        try { Integer.parseInt("x"); } catch (NumberFormatException caught) { }
        System.exit(4);
    }
})",
                                     "10.\n");
        QCOMPARE(jsonOf(result)["ending"].toString(), "crash");
        QCOMPARE(lastStep(result)["line"].toInt(), 4);
    }

    void anEndlessLoopStopsAtTheLimit() {
        const CliResult result =
            run("loop.py", "n = 0\nwhile True:\n    n += 1\n", "10.\n", {"--limit", "50"});
        QCOMPARE(jsonOf(result)["ending"].toString(), "step limit");
        QCOMPARE(jsonOf(result)["steps"].toArray().size(), 50);
    }

    void withoutGdbItSaysWhatToInstall() {
        SKIP_ON_WINDOWS("links");
        QDir(folder_.path()).mkdir("bin");
        for (const char* tool : {"gcc", "as", "ld"}) {
            QFile::link(QStandardPaths::findExecutable(tool), folder_.filePath("bin/") + tool);
        }
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder_.filePath("bin").toUtf8());
        const CliResult result = run("below.c", inC, "10.\n...\n");
        qputenv("PATH", path);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.error.contains("gdb"), result.error);
    }
};

const bool added = chalkgrid::addTest<TraceTest>("trace");

} // namespace trace_test

#include "trace_test.moc"
