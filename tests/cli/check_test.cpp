// Real programs, built and run. The engine's tests cover every known mistake without starting a process.
#include "tests/cli/check_fixture.h"
#include "tests/qt_main.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTest>

namespace check_test {

using namespace check_fixture;

namespace {

bool isAlive(const QByteArray& pid) {
    const QByteArray status = contentsOf("/proc/" + pid.trimmed() + "/stat");
    return !status.isEmpty() && !status.contains(") Z ");
}

#define SKIP_WITHOUT_JAVA(path)                                                                              \
    if ((path).endsWith(".java") && QStandardPaths::findExecutable("javac").isEmpty())                       \
    QSKIP("javac is not installed")

} // namespace

class CheckTest : public QObject, Scratch {
    Q_OBJECT

private slots:
    void init() { folder_.emplace(); }

    void passesRightPrograms_data() {
        QTest::addColumn<QString>("path");
        for (const char* path : {"snake/SnakeMove.cpp", "snake/handed_in.java", "snake/snake_move.py",
                                 "tictactoe/judge.c", "tictactoe/judge.py", "battleship/functions",
                                 "battleship/class/ocean.cpp", "battleship/play.py"}) {
            QTest::newRow(path) << path;
        }
    }

    void passesRightPrograms() {
        QFETCH(QString, path);
        SKIP_WITHOUT_JAVA(path);
        const QJsonObject report = reportOf({path.section('/', 0, 0), "--source", programs + path});
        QCOMPARE(report["status"], 0);
        QCOMPARE(report["passed"], true);
        QVERIFY(report["smallest"].isNull());
        QCOMPARE(report["mistakes"].toArray().size(), 0);
    }

    void passesOddStyles_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QByteArray>("odd");
        const auto row = [](const char* name, const char* path, const char* usual, const char* odd) {
            QTest::newRow(name) << path << QByteArray(usual) << QByteArray(odd);
        };
        const char* library = "battleship/functions/Ocean.cpp";
        row("helpers between the namespaces", library, "namespace WarBoats {",
            "namespace helpers { int one() { return 1; } }\nnamespace WarBoats {");
        row("a trailing return type", library, "BoatPlacement PlaceBoat(Ocean& ocean, const Boat& boat)",
            "auto PlaceBoat(Ocean& ocean, const Boat& boat) -> BoatPlacement");
        row("void main", "tictactoe/judge.c", "    return 0;\n}",
            "    return 7;\n}\nvoid main(void) { program(); }");
        row("input before the class", "snake/snake_move.py", "class SnakeMove",
            "rows = input()\nclass SnakeMove");
        row("a menu", "snake/snake_move.py", "print(Snake",
            "while True:\n  try: input()\n  except: pass\nprint(Snake");
    }

    void passesOddStyles() {
        QFETCH(QString, path);
        QFETCH(QByteArray, usual);
        QFETCH(QByteArray, odd);
        const QByteArray source = spoilt(path, usual, odd).replace("int main(void)", "int program(void)");
        put("battleship/functions/WarBoats.h", contentsOf(programs + "battleship/functions/WarBoats.h"));
        QCOMPARE(reportOf({path.section('/', 0, 0), "--source", put(path, source)})["status"], 0);
    }

    void startsJavaFromThePublicClass() {
        const QString path = put(
            "Main.java",
            "class Helper { public static void main(String[] a) {} }\n"
            "public class Main { public static void main(String[] a) { System.out.println(\"Draw\"); } }\n");
        SKIP_WITHOUT_JAVA(path);
        const QJsonObject report = reportOf({"tictactoe", "--patience", "1", "--source", path});
        QCOMPARE(report["smallest"]["got"], "Draw\n");
    }

    void namesMistakes_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("length");
        const auto row = [](const char* path, const char* right, const char* wrong, const char* mistake,
                            const char* kind, int length) {
            QTest::addRow("%s %s", path, mistake)
                << path << QByteArray(right) << QByteArray(wrong) << mistake << kind << length;
        };
        row("snake/snake_move.py", "in cells[:-1]:", "in cells:", "tail-solid", "wrong answer", 6);
        row("snake/snake_move.py", "y < len(board)", "y <= len(board)", "edge-off-by-one", "crash", 2);
        row("snake/handed_in.java", "y >= board.length", "y > board.length", "edge-off-by-one", "crash", 2);
        row("tictactoe/judge.c", "048246", "048", "diagonal-missed", "wrong answer", 10);
        row("tictactoe/judge.c", "for (scanf", "printf(\"Boards: \"); for (scanf", "other-text",
            "wrong answer", 10);
        row("battleship/functions/Ocean.cpp", "x < ocean.width", "x <= ocean.width", "edge-off-by-one", "",
            20);
        row("battleship/functions/Ocean.cpp", "x >= 0 && y >= 0 && ", "", "negatives-unchecked", "", 20);
        row("battleship/class/ocean.cpp", "x + (across ? 4 : 1) > width_", "x >= width_", "overhang-wraps",
            "", 20);
    }

    void namesMistakes() {
        QFETCH(QString, path);
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, kind);
        QFETCH(int, length);
        SKIP_WITHOUT_JAVA(path);
        QStringList arguments{path.section('/', 0, 0), "--source", put(path, spoilt(path, right, wrong))};
        if (path.startsWith("battleship")) {
            arguments << "--shared"
                      << programs + path.section('/', 0, 1) +
                             (path.contains("class") ? "/ocean.h" : "/WarBoats.h");
        }
        const QJsonObject report = reportOf(arguments);
        QCOMPARE(report["status"], 1);
        QCOMPARE(report["findings"].toArray().size(), 1);
        QTEST(report["findings"][0]["id"].toString(), "mistake");
        QCOMPARE(report["unsettled"], 0);
        // What comes of reaching outside an array is not ours to say.
        QVERIFY(kind.isEmpty() || report["smallest"]["kind"] == kind);
        const QString input = report["smallest"]["input"].toString();
        QVERIFY2(input.simplified().remove(' ').size() <= length, qPrintable(input));
    }

    void survivesProgramsThatMisbehave_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("kind");
        QTest::newRow("signal") << "kill -SEGV $$"
                                << "crash";
        QTest::newRow("exit status") << "cat >/dev/null; exit 3"
                                     << "crash";
        QTest::newRow("loop") << "trap '' TERM; while :; do sleep 1; done"
                              << "timeout";
        QTest::newRow("closed output") << "exec >&- 2>&-; sleep 60"
                                       << "timeout";
        QTest::newRow("flood") << "yes"
                               << "output limit";
        QTest::newRow("flood of errors") << "yes >&2"
                                         << "timeout";
        QTest::newRow("unread input") << "exec <&-; printf '\\377\\033[2J'"
                                      << "wrong answer";
    }

    void survivesProgramsThatMisbehave() {
        QFETCH(QString, script);
        QFETCH(QString, kind);
        const QString timeout = kind == "timeout" ? "0.3" : "30";
        const QJsonObject report =
            reportOf({"snake", "--timeout", timeout, "--patience", "1", "--", "sh", "-c", script});
        QCOMPARE(report["status"], 1);
        QCOMPARE(report["smallest"]["kind"], kind);
        QCOMPARE(report["failed"], report["cases"]);
    }

    void endsChildrenLeftBehind() {
        const QString pids = folder_->filePath("pids");
        const QString script = R"(setsid sleep 600 & echo $! >> "$1"; exec "$0" tictactoe)";
        QCOMPARE(reportOf({"tictactoe", "--", "sh", "-c", script, CHALKGRID_CLI, pids})["status"], 0);
        const QByteArrayList started = contentsOf(pids).trimmed().split('\n');
        QVERIFY(started.size() > 1);
        QTRY_VERIFY(std::ranges::none_of(started, isAlive));
    }

    void nothingOutlivesACheckThatIsEnded_data() {
        QTest::addColumn<bool>("killed");
        QTest::newRow("SIGTERM") << false;
        QTest::newRow("kill -9") << true;
    }

    void nothingOutlivesACheckThatIsEnded() {
        QFETCH(bool, killed);
        const QDir temporary = QFileInfo(put("temp/.keep", "")).dir();
        const QString source =
            put("a.py",
                "import subprocess as s, time\nchild = s.Popen(['sleep', '600'], start_new_session=True)\n"
                "print(child.pid, file=open('pid', 'w'), flush=True)\ntime.sleep(600)\n");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", temporary.path());
        QProcess check;
        check.setProcessEnvironment(environment);
        check.start(CHALKGRID_CLI, {"check", "snake", "--timeout", "600", "--source", source});
        QByteArray pid;
        QTRY_VERIFY_WITH_TIMEOUT((pid = contentsOf(temporary.filePath(
                                      temporary.entryList({"*run*"}, QDir::Dirs).value(0) + "/run-1/pid")))
                                     .endsWith('\n'),
                                 60'000);
        QVERIFY(isAlive(pid));
        killed ? check.kill() : check.terminate();
        QVERIFY(check.waitForFinished());
        QCOMPARE(check.exitStatus(), QProcess::CrashExit);
        QTRY_VERIFY(!isAlive(pid));
        QCOMPARE(temporary.isEmpty(), !killed);
        check.start(CHALKGRID_CLI, {"check", "snake", "--source", "no-such.py"});
        QVERIFY(check.waitForFinished() && temporary.isEmpty());
    }

    void asksWhichFileAndNamesTheOneThatRan() {
        put("work/a.c", contentsOf(programs + "tictactoe/judge.c"));
        put("work/b.c", spoilt("tictactoe/judge.c", "048246", "048"));
        const QStringList arguments{"check", "tictactoe", "--source", folder_->filePath("work")};
        const CliResult asked = runCli(arguments);
        QCOMPARE(asked.status, 2);
        QCOMPARE(asked.error, "Several files could be the program: a.c, b.c. Choose one with --main FILE.\n");

        qputenv("CHALKGRID_LANDLOCK_ABI", "0");
        const CliResult told = runCli(arguments + QStringList{"--main", "a.c"});
        qunsetenv("CHALKGRID_LANDLOCK_ABI");
        QCOMPARE(told.status, 0);
        QVERIFY(told.error.contains("cannot confine"));
        QVERIFY2(told.out.contains("\nProgram: a.c\nThe program was not confined"), told.out);
    }

    void refusesWhatItCannotCheck_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("game") << QStringList{"chess", "--", "true"} << "not a game";
        QTest::newRow("nothing") << QStringList{"snake"} << "give one of";
        QTest::newRow("no -o") << QStringList{"snake", "--class", programs} << "go together";
        QTest::newRow("no command") << QStringList{"snake", "--", "./no-such-program"} << "Cannot start";
        QTest::newRow("no file") << QStringList{"snake", "--source", "no-such.py"} << "no such file";
        QTest::newRow("no source") << QStringList{"snake", "--source", CHALKGRID_CLI} << "no source file";
        QTest::newRow("header") << QStringList{"snake", "--source",
                                               programs + "battleship/functions/WarBoats.h"}
                                << "only headers";
        QTest::newRow("compile error")
            << QStringList{"snake", "--source", programs + "battleship/functions/driver.cpp"}
            << "\ndriver.cpp:2:10: fatal error";
    }

    void refusesWhatItCannotCheck() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const CliResult result = runCli(QStringList("check") + arguments);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.error.contains(message.toUtf8()), result.error);
    }

    void namesAMissingTool() {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder_->path().toUtf8());
        const CliResult result = runCli({"check", "snake", "--source", programs + "snake/handed_in.java"});
        qputenv("PATH", path);
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.startsWith("javac is not on the PATH"));
    }

    void theModelAnswerFollowsSnakesVariants() {
        const QString package = folder_->filePath("snake");
        QCOMPARE(runCli({"assignment", "snake", "--rules", "wrap,solid-tail", "-o", package}).status, 0);
        QCOMPARE(runCli({"check", "snake", "--rules", "wrap,solid-tail", "--source",
                         package + "/submissions/accepted"})
                     .status,
                 0);
    }

    void leavesAWholeProgramWithAnotherSnakeMoveAlone() {
        const QString program =
            put("own.py", "import os\nclass SnakeMove:\n    def move(self):\n        os.execv('" CHALKGRID_CLI
                          "', ['cli', 'snake'])\nSnakeMove().move()\n");
        QCOMPARE(reportOf({"snake", "--unconfined", "--source", program})["status"], 0);
    }

    void readsSourcesSavedAsUtf16() {
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QByteArray bytes = utf16(QString::fromUtf8(contentsOf(programs + "tictactoe/judge.c")));
        QCOMPARE(reportOf({"tictactoe", "--source", put("judge.c", bytes)})["status"], 0);
    }

    void aFeedbackPageNamesTheLineAndTheMarkStays() {
        put("class/ada.py", spoilt("rooms/rooms.py", "c < 0", "c <= 0"));
        const auto pageWith = [&](const QString& hints) {
            runCli({"check", "rooms", "--class", folder_->filePath("class"), "-o", folder_->filePath(hints),
                    "--hints", hints});
            return contentsOf(folder_->filePath(hints + "/feedback/ada.html"));
        };
        const QByteArray page = pageWith("line");
        QVERIFY(page.contains("<mark>    if r &lt; 0") && !page.contains("c &lt; 0"));
        QVERIFY(pageWith("none").contains("c &lt;= 0") && !pageWith("none").contains("<mark>"));
        QCOMPARE(contentsOf(folder_->filePath("line/grades.csv")),
                 contentsOf(folder_->filePath("none/grades.csv")));
    }
};

const bool added = chalkgrid::addTest<CheckTest>("check");

} // namespace check_test

#include "check_test.moc"
