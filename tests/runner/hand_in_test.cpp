// Which of a hand-in's files is the program, how it is built, and what its faults are called.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"

#include <QStandardPaths>

namespace hand_in_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class HandInTest : public QObject {
    Q_OBJECT

    const QByteArray c = program("tictactoe/judge.c");
    const QByteArray wrongC = program("tictactoe/judge.c", "048246", "048");
    const QByteArray python = program("tictactoe/judge.py");
    const QByteArray java = program("tictactoe/Main.java");
    const QByteArray rules =
        c.left(c.indexOf("int main")).replace("static const char* judge", "const char* judge");
    const QByteArray driver =
        "#include <stdio.h>\nconst char* judge(const char*);\n" + c.mid(c.indexOf("int main"));
    const QByteArray pythonRules = python.left(python.indexOf("for _ in"));
    const QByteArray pythonDriver = "from rules import judge\n" + python.mid(python.indexOf("for _ in"));

    static QByteArray starter(const QString& name) {
        return readFile(":/drivers/tictactoe/package/attachments/" + name);
    }

    static void row(const char* name, const DeskFiles& files, const QString& wanted,
                    const QString& handIn = "work", const QString& game = "tictactoe") {
        QTest::newRow(name) << files << wanted << handIn << game;
    }

    void choiceRows() {
        row("one starter filled in",
            {{"work/tictactoe.py", python},
             {"work/tictactoe.cpp", "// Mine\r\n" + starter("tictactoe.cpp").replace("\n", "\r\n")},
             {"work/TicTacToe.java", starter("TicTacToe.java")}},
            "passes tictactoe.py");
        row("only starters", {{"work/tictactoe.py", starter("tictactoe.py")}}, "no program: *starter*");
        row("another exercise", {{"work/a.py", "print(int(input()) * 2)"}, {"work/b.c", c}}, "passes b.c");
        row("two attempts", {{"work/a.c", c}, {"work/b.c", wrongC}}, "needs a look: *a.c, b.c.");
        row("the same twice", {{"work/a (1).c", c + "// again\n"}, {"work/a.c", c}}, "passes a.c");
        row("a right draft below", {{"work/a.c", wrongC}, {"work/first/b.c", c}},
            "fails a.c: diagonal-missed");
        row("a draft of broken work", {{"work/a.c", c + "}"}, {"work/old/b.c", c}}, "compile error: *a.c:*");
        row("broken work above", {{"work/a.c", c + "}"}, {"work/lab/b.c", c}}, "needs a look: *");
        row("a script above",
            {{"work/setup.py", "print('ready')"}, {"work/src/a.c", c}, {"work/old/a.c", wrongC}},
            "passes src/a.c");
        row("a test", {{"work/judge.py", python}, {"work/test_judge.py", "import judge\nprint('Next win')"}},
            "passes judge.py");
        row("two versions of a helper",
            {{"work/main.c", driver}, {"work/a.c", rules}, {"work/b.c", rules + "int b;"}},
            "needs a look: Both a.c and b.c define judge*");
        row("a helper and its draft",
            {{"work/main.c", driver},
             {"work/lib/a.c", rules},
             {"work/old/a.c", "const char* judge() { return 0; }"},
             {"work/notes.c", "to do"}},
            "passes main.c");
        row("a broken helper and its draft",
            {{"work/main.c", driver}, {"work/a.c", rules + "}"}, {"work/old/a.c", rules}},
            "compile error: *a.c:*");
        row("an archive", {{"work/all.zip", "PK"}, {"work/tictactoe.py", starter("tictactoe.py")}},
            "unreadable: The archive all.zip was not opened. It is damaged*");
        const QByteArray packed =
            zipOf({{"lab/judge.c", program("tictactoe/judge.c")}, {"__MACOSX/lab/._judge.c", "\1"}});
        row("a zip in a zip", {{"work/all.zip", zipOf({{"in.zip", packed}})}},
            "passes all.zip/in.zip/lab/judge.c");
        row("zips too deep",
            {{"work/a.zip", zipOf({{"b.zip", zipOf({{"c.zip", zipOf({{"d.zip", packed}})}})}})}},
            "unreadable: *more than 2 other archives*");
        row("an old zip beside broken work",
            {{"work/old.zip", packed}, {"work/judge.c", program("tictactoe/judge.c", "048246", "048")}},
            "fails judge.c*");
    }

    void sharedRows() {
        row("a model answer", {{"work/a.py", "print('hello')"}, {"course/model.c", c}},
            "fails a.py: foreign-output");
        row("a model answer imported", {{"work/a.py", "import model"}, {"course/model.py", python}},
            "fails a.py");
        row("a model answer included", {{"work/a.c", "#include \"model.c\""}, {"course/model.c", c}},
            "compile error: *");
        row("a model's main", {{"work/a.c", "int twice(int n) { return 2 * n; }"}, {"course/model.c", c}},
            "compile error: There is no main*");
        row("a driver and a model",
            {{"work/a.c", "int twice(int n) { return 2 * n; }"},
             {"course/main.c", driver},
             {"course/model.c", rules}},
            "compile error: There is no main*");
        row("a driver in C",
            {{"work/a.c", QByteArray(rules).replace("048246", "048")},
             {"course/main.c", driver},
             {"course/model.c", rules}},
            "fails a.c: diagonal-missed");
        row("a driver in Python", {{"work/rules.py", pythonRules}, {"course/main.py", pythonDriver}},
            "passes rules.py");
        row("a shared helper",
            {{"work/a.py", "import lines\n" + python}, {"course/lines.py", "print(end='')"}}, "passes a.py");
    }

    void languageRows() {
        row("ONLINE_JUDGE", {{"work/a.c", "#ifndef ONLINE_JUDGE\n#error\n#endif\n" + c}}, "passes a.c");
        row("C beside C++",
            {{"work/a.c", "int class;\n" + rules},
             {"work/main.cpp", "extern \"C\" const char* judge(const char*);\n" + driver}},
            "passes main.cpp");
        row("C taken for C++", {{"work/a.c", rules}, {"work/main.cpp", driver}}, "passes main.cpp");
        row("a header's own source",
            {{"main.c", "#include \"Rules.H\"\n" + driver}, {"rules.h", ""}, {"rules.c", rules}},
            "passes main.c", "main.c");
        row("any name", {{onWindows ? "work/_ü_ $(a).c" : "work/\"ü\" $(a).c", c}}, "passes _ü_ $(a).c");
        row("a class with an umlaut, among others",
            {{"work/x.java", QByteArray(java).replace("Main", "Lösung")},
             {"work/AllTest.java", "import org.junit.*; class AllTest {}"}},
            "passes x.java");
        row("a table of its own",
            {{"work/a.py", "open('lines.dat').read()\n" + python}, {"work/lines.dat", "012"}}, "passes a.py");
        row("a sample that it would prefer",
            {{"work/a.py", "import os\nassert not os.path.exists('t.txt')\n" + python},
             {"work/t.txt", "1\nX__\n___\n___\n"}},
            "passes a.py");
        row("a folder for each run", {{"work/a.py", "open('scratch', 'x').close()\n" + python}},
            "passes a.py");
    }

    void hintRows() {
        row("reads a file", {{"work/a.py", "import sys\nsys.stdin = open('input.txt')\n" + python}},
            "fails a.py: reads-a-file");
        row("writes a file",
            {{"work/a.c",
              program("tictactoe/judge.c", "int count;", "int count; freopen(\"out.txt\", \"w\", stdout);")}},
            "fails a.c: reads-a-file");
        row("a header of Windows", {{"work/a.c", "#include <Windows.h>\n" + c}},
            "compile error: *Windows.h is a header of Windows alone*");
        row("scanf_s", {{"work/a.c", program("tictactoe/judge.c", "scanf", "scanf_s")}},
            "compile error: *for Windows have scanf_s*");
        row("a module of Windows", {{"work/a.py", "import msvcrt\n" + python}},
            onWindows ? "passes a.py" : "fails a.py: windows-only");
        row("a Scanner for each board",
            {{"work/Main.java", program("tictactoe/Main.java", "System.out.println(",
                                        "input = new Scanner(System.in); System.out.println(")}},
            "fails Main.java: several-scanners");
        row("a misspelt verdict", {{"work/a.c", program("tictactoe/judge.c", "X win", "X wins")}},
            "fails a.c: misspelt");
        row("no main in Python", {{"work/a.py", pythonRules}}, "fails a.py: no-main");
        row("a mistyped main", {{"work/a.c", "int main( {"}},
            "compile error: The program does not compile.*");
        const QByteArray library = program("battleship/class/ocean.cpp");
        const QByteArray unset = program("battleship/class/ocean.h", "stats_{}", "stats_");
        row("unset members, on the stack", {{"work/ocean.cpp", library}, {"work/ocean.h", unset}},
            "fails ocean.cpp: unset-memory", "work", "battleship");
        row("unset cells and another mistake",
            {{"work/Ocean.cpp", program("battleship/functions/Ocean.cpp", "height]()", "height]")
                                    .replace("x < ocean.width", "x <= ocean.width")},
             {"course/WarBoats.h", program("battleship/functions/WarBoats.h")}},
            "fails Ocean.cpp: edge-off-by-one unset-memory", "work", "battleship");
    }

private slots:
    void getsItsVerdict_data() {
        QTest::addColumn<DeskFiles>("files");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("handIn");
        QTest::addColumn<QString>("game");
        choiceRows();
        sharedRows();
        languageRows();
        hintRows();
    }

    void getsItsVerdict() {
        QFETCH(DeskFiles, files);
        QFETCH(QString, wanted);
        QFETCH(QString, handIn);
        QFETCH(QString, game);
        const ScopedVariable locale("LC_ALL", "C");
        VERIFY_RESULT(Desk(files).check(game, handIn), wanted);
    }

    void theTeacherMayChoose() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        const Desk desk({{"work/a.c", c}, {"work/more/b.c", wrongC}});
        QCOMPARE(std::get<ProgramReport>(desk.check("tictactoe")).passedOver, QStringList{"more/b.c"});
        VERIFY_RESULT(desk.check("tictactoe", "work", "b.c"), "fails more/b.c: diagonal-missed");
        VERIFY_RESULT(desk.check("tictactoe", "work", "c.c"), "needs a look: There is no source file c.c*");
    }

    void aLinkDoesNotLeadOutOfTheHandIn() {
        SKIP_ON_WINDOWS("links");
        const Desk desk({{"ann/a.c", c}, {"work/notes", ""}});
        QVERIFY(QFile::link(desk.path("ann/a.c"), desk.path("work/a.c")));
        VERIFY_RESULT(desk.check("tictactoe"), "unreadable: *is a link*");
    }

    void javaIsTheCompilersOwnAndObeysTheLimit() {
        SKIP_ON_WINDOWS("shell scripts");
        Desk desk({{"work/Main.java", program("tictactoe/Main.java", "Scanner input",
                                              "byte[] room = new byte[100 << 20]; Scanner input")},
                   {"bin/java", "#!/bin/sh\nexit 1\n"}});
        QVERIFY(QFile::setPermissions(desk.path("bin/java"), QFile::ReadOwner | QFile::ExeOwner));
        const ScopedVariable path("PATH", desk.path("bin:").toUtf8() + qgetenv("PATH"));
        desk.options.megabytes = 64;
        const auto report = std::get<ProgramReport>(desk.check("tictactoe"));
        QVERIFY(report.smallest->run.errors.find("OutOfMemoryError") != std::string::npos);
    }

    void theTeachersTroubleIsNoMark_data() {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QString>("wanted");
        const QByteArray real = QStandardPaths::findExecutable("gcc").toUtf8();
        QTest::newRow("dead") << QByteArray("exit 49") << "setup: *does not work*";
        QTest::newRow("cannot compile") << QByteArray("test $1 = -v") << "setup: *does not work*";
        QTest::newRow("full disk") << QByteArray("test $1 = -v || { echo No space left on device; exit 1; }")
                                   << "setup: *disk is full*";
        QTest::newRow("a shim") << "exec " + real + " \"$@\""
                                << "passes a.c";
    }

    void theTeachersTroubleIsNoMark() {
        SKIP_ON_WINDOWS("shell scripts");
        QFETCH(QByteArray, tool);
        QFETCH(QString, wanted);
        const Desk desk({{"work/a.c", c}, {"bin/gcc", "#!/bin/sh\n" + tool + '\n'}});
        QVERIFY(QFile::setPermissions(desk.path("bin/gcc"), QFile::ReadOwner | QFile::ExeOwner));
        const ScopedVariable path("PATH", desk.path("bin:").toUtf8() + qgetenv("PATH"));
        VERIFY_RESULT(desk.check("tictactoe"), wanted);
    }

    void tooLittleMemoryIsNoMarkButGreedIs() {
        if (qEnvironmentVariableIsSet("WINEPREFIX")) {
            QSKIP("Wine does not hold a job to its limit on memory.");
        }
        Desk desk({{"work/a.py", python}, {"greedy.py", "room = bytearray(400 << 20)\n" + python}});
        desk.options.megabytes = 2;
        VERIFY_RESULT(desk.check("tictactoe"), "setup: *2 MiB*too small*");
        desk.options.megabytes = 200;
        VERIFY_RESULT(desk.check("tictactoe", "greedy.py"), "fails greedy.py");
    }

    void theTemporaryFolderIsPlainOrTheTeachersTrouble() {
        const char* const variable = onWindows ? "TMP" : "TMPDIR";
        const Desk desk({{"work/a.c", c}, {"tëmp/other", ""}});
        {
            const ScopedVariable odd(variable, desk.path("tëmp").toUtf8());
            QVERIFY(!Workspace().path().contains(u'ë'));
        }
        const ScopedVariable missing(variable, desk.path("missing").toUtf8());
        VERIFY_RESULT(desk.check("tictactoe"), "setup: The temporary folder*");
    }
};

const bool added = chalkgrid::addTest<HandInTest>("hand_in");

} // namespace hand_in_test

#include "hand_in_test.moc"
