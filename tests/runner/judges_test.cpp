// What a public judge accepts passes here, and a slip that its language makes common is named.
#include "tests/qt_main.h"

#include "tests/runner/fixture.h"
#include "ui/runner/program/check_wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace judges_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class JudgesTest : public QObject {
    Q_OBJECT

    const QByteArray c = program("tictactoe/judge.c");
    const QByteArray python = program("tictactoe/judge.py");
    const QByteArray java = program("tictactoe/Main.java");
    const QByteArray reading = R"(scanf("%3s %3s %3s", cells, cells + 3, cells + 6);)";

    static QByteArray cWith(const QByteArray& usual, const QByteArray& other) {
        return program("tictactoe/judge.c", usual, other);
    }
    static QByteArray javaWith(const QByteArray& usual, const QByteArray& other) {
        return program("tictactoe/Main.java", usual, other);
    }

    static QByteArray notebook(const QByteArrayList& cells, const QString& language = "python") {
        QJsonArray all{QJsonObject{{"cell_type", "markdown"}, {"source", "Not code."}}};
        for (const QByteArray& cell : cells) {
            all << QJsonObject{{"cell_type", "code"}, {"source", QJsonArray{QString(cell)}}};
        }
        return QJsonDocument(
                   QJsonObject{{"cells", all},
                               {"metadata", QJsonObject{{"language_info", QJsonObject{{"name", language}}}}}})
            .toJson();
    }

    static void row(const char* name, const DeskFiles& files, const QString& wanted) {
        QTest::newRow(name) << files << wanted;
    }

    void rightRows() {
        row("100 MB of local arrays",
            {{"work/a.c", cWith("int count;", "int count; volatile char far[100 << 20]; far[0] = 0;")}},
            "passes a.c");
        row("a thread beside a large stack",
            {{"work/a.py", "import threading\nthreading.Thread(target=int).start()\n" + python}},
            "passes a.py");
        row("4 MB on a thread's stack",
            {{"work/a.cpp",
              "#include <thread>\n" +
                  cWith("int count;",
                        "int count; std::thread([] { volatile char far[4 << 20]; far[0] = 0; }).join();")}},
            "passes a.cpp");
        row("a large array for each board",
            {{"work/a.c", "__attribute__((noinline)) static int touch(int at) { volatile int "
                          "seen[5000][8000]; seen[at][0] = 0; return seen[at][0]; }\n" +
                              cWith("puts(judge(cells));", "touch(1); puts(judge(cells));")}},
            "passes a.c");
        row("C23's digit separators", {{"work/a.c", cWith("int count;", "int count = 1'000;")}},
            "passes a.c");
        row("main in an interface",
            {{"work/Main.java", javaWith("public class Main", "interface Main")
                                    .replace("public static void main", "static void main")}},
            "passes Main.java");
        row("a notebook's own commands",
            {{"work/a.ipynb", notebook({"pip install numpy", "files = !ls\nlen?", python})}},
            "passes a.ipynb");
        row("a notebook above the program",
            {{"work/src/a.py", python},
             {"work/b.ipynb", notebook({QByteArray(python).replace("Draw", "O win")})}},
            "passes src/a.py*");
        row("deep recursion in Java",
            {{"work/Main.java", javaWith("public static void main(String[] arguments) {",
                                         "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } "
                                         "public static void main(String[] arguments) { down(300000);")}},
            "passes Main.java");
        row("input that is a file",
            {{"work/a.py",
              "import os\nassert os.fstat(0).st_size > 0 and os.lseek(0, 0, os.SEEK_CUR) == 0\n" + python}},
            "passes a.py");
        row("reading into a pointer",
            {{"work/a.cpp", "#include <iostream>\n" +
                                cWith(reading, "std::cin >> (cells + 0) >> (cells + 3) >> (cells + 6);")}},
            "passes a.cpp");
        row("that, with C++17's library",
            {{"work/a.cpp", "#include <iostream>\n#include <optional>\nstd::optional<int> o;\n" +
                                cWith(reading, "std::cin >> (cells + 0) >> (cells + 3) >> (cells + 6);")}},
            "passes a.cpp");
        row("a global named visit",
            {{"work/a.cpp", "#include <variant>\nusing namespace std;\nint visit;\n" +
                                cWith("int count;", "int count; ++visit;")}},
            "passes a.cpp");
        row("C++23's library",
            {{"work/a.cpp", "#include <string>\nbool b = std::string().contains('a');\n" + c}},
            "passes a.cpp");
        const QByteArray gets =
            cWith(reading, "gets(cells); gets(cells + 3); gets(cells + 6);").replace("\"%d\"", "\"%d \"");
        row("gets in C++", {{"work/a.cpp", gets}}, "passes a.cpp");
        row("gets in C", {{"work/a.c", gets}}, "passes a.c");
        row("C without declarations",
            {{"work/a.c", "twice(n) { return abs(2 * n); }\n" + cWith("int main(void)", "main()")}},
            "passes a.c");
        row("a getline of its own", {{"work/a.c", c + "int getline(char line[], int most) { return 0; }\n"}},
            "passes a.c");
        row("C's inline",
            {{"work/a.c", "inline int same(int n) { return n; }\nint (*volatile call)(int) = same;\n" + c}},
            "passes a.c");
        // The second byte of this character is a backslash's.
        row("Shift-JIS in C",
            {{"work/a.c", cWith("int count;", "// \x95\x5c\nint count; const char* unused = \"\x95\x5c\";")}},
            "passes a.c");
        row("GBK in Java",
            {{"work/Main.java",
              javaWith("Scanner input", "// \xb1\x5cuser\nString s = \"\xb1\x5c\xb1\xed\"; Scanner input")}},
            "passes Main.java");
        row("Shift-JIS in Python",
            {{"work/a.py", "# coding: shift_jis\nassert len('\x95\x5c') == 1\n" + python}}, "passes a.py");
        row("Latin-1 before an escape",
            {{"work/a.c", cWith("int count;", "int count; if (sizeof \"\xe9\\n\xe9\\\"\" != 5) return 1;")}},
            "passes a.c");
        row("a notebook",
            {{"work/a.ipynb", notebook({"!pip install x\nif 1:\n    %cd ..", "%%bash\nls -l",
                                        "assert (7\n% 4\n!= 0)", "%%time\n" + python})}},
            "passes a.ipynb");
        row("a notebook and its export", {{"work/a.ipynb", notebook({python})}, {"work/a.py", python}},
            "passes a.py");
    }

    void otherFileRows() {
        row("another language", {{"work/a.js", "x"}, {"work/notes.txt", ""}},
            "no program: *a.js is in JavaScript.");
        row("a second ending", {{"work/a.py.txt", python}},
            "no program: *a.py.txt has a second ending*name it a.py.");
        row("a class file", {{"work/Main.class", "x"}}, "no program: *Main.class is compiled Java*");
        row("a notebook in R", {{"work/a.ipynb", notebook({"x <- 1"}, "R")}},
            "no program: *a.ipynb is a notebook with no Python*");
        row("an essay", {{"work/essay.pdf", "%PDF"}}, "no program: *Handed in: essay.pdf.");
    }

    void slipRows() {
        row("endless recursion in C",
            {{"work/a.c",
              "int down(volatile int n) { return down(n + 1) * down(n); }\n" +
                  cWith("puts(judge(cells));", "puts(judge(cells)); if (judge(cells)[0] == 'D') down(0);")}},
            "fails a.c: stack-overflow");
        row("and in Java", {{"work/Main.java", javaWith("\"Draw\"", "judge(board)")}},
            "fails Main.java: stack-overflow");
        row("and in Python", {{"work/a.py", program("tictactoe/judge.py", "\"Draw\"", "judge(cells)")}},
            "fails a.py: recursion-limit");
        row("Python 2's input", {{"work/a.py", program("tictactoe/judge.py", "input()", "raw_input()")}},
            "fails a.py: python-2");
        row("Python 2's print", {{"work/a.py", "print 'Draw'\n"}}, "compile error: *Python 2*");
        const QByteArray open =
            cWith("        return \"Invalid\";\n    }\n    return x_line",
                  "        return \"Invalid\";\n    }\n    if (free_cells || x_line) return x_line");
        row("no return in C++",
            {{"work/a.cpp",
              c.left(c.indexOf("int main")) +
                  "int say(const char* words) {\nif (!words) {\nreturn 0;\n}\nputs(words);\n}\n" +
                  c.mid(c.indexOf("int main")).replace("puts", "say")}},
            "fails a.cpp: missing-return");
        row("no return in C", {{"work/a.c", open}}, "fails a.c: missing-return");
        row("no return in Python",
            {{"work/a.py", program("tictactoe/judge.py", "    return \"Next win\"", "    \"Next win\"")}},
            "fails a.py: missing-return");
        row("no return True in Python",
            {{"work/a.py",
              "def same(a, b):\n    if a != b:\n        return False\n\n" +
                  program("tictactoe/judge.py", "\"Draw\"", "(\"Draw\" if same(1, 1) else \"X win\")")}},
            "fails a.py: missing-return");
        row("no return beside stdlib.h",
            {{"work/a.cpp",
              "#include <stdlib.h>\nint same(int a) {\nif (a != 'D') return 0;\n}\n" +
                  cWith(
                      "puts(judge(cells));",
                      "puts(judge(cells)[0] == 'D' && !same(judge(cells)[0]) ? \"X win\" : judge(cells));")}},
            "fails a.cpp: missing-return");
        row("a file only at home",
            {{"work/a.c", cWith("int count;", "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", "
                                              "stdin);\n#endif\nreturn 0; int count;")}},
            "fails a.c");
        row("an end that is never reached",
            {{"work/a.cpp", "int sign(int n) { if (n < 0) return -1; else if (n > 0) return 1; }\n" +
                                cWith("048246", "048")}},
            "fails a.cpp: diagonal-missed");
        row("a None of another kind",
            {{"work/a.py",
              "def idle():\n    pass\nidle()\n" + program("tictactoe/judge.py", "\"Draw\"", "[].sort()")}},
            "fails a.py: misspelt");
        row("a slip in an older standard",
            {{"work/a.cpp", "#include <iostream>\n" + cWith(reading, "std::cin >> (cells + 0); oops = 1;")}},
            "compile error: The program does not compile. **oops* was not declared*");
    }

private slots:
    void getsItsVerdict_data() {
        QTest::addColumn<DeskFiles>("files");
        QTest::addColumn<QString>("wanted");
        rightRows();
        otherFileRows();
        slipRows();
    }

    void getsItsVerdict() {
        QFETCH(DeskFiles, files);
        QFETCH(QString, wanted);
        Desk desk(files);
        desk.options.megabytes = 256;
        VERIFY_RESULT(desk.check("tictactoe"), wanted);
    }

    void aFileWithoutAClassRunsOrGetsNoMark() {
        QByteArray compact = javaWith("public class Main {", "")
                                 .replace("public static void main(String[] arguments)", "void main()")
                                 .trimmed()
                                 .chopped(1);
        const CheckResult result = Desk({{"work/my-work.java", compact}}).check("tictactoe");
        VERIFY_RESULT(result,
                      hasPassed(result) ? "passes my-work.java" : "needs a look: The program needs Java 25*");
    }

    void aLongTracebackKeepsItsCause() {
        const Desk desk({{"work/a.py", "def a(): b()\ndef b(): a()\na()\n"}});
        const auto report = std::get<ProgramReport>(desk.check("tictactoe"));
        const QStringList lines = CheckWording::errors(report.smallest->run.errors).split(u'\n');
        QVERIFY(lines.size() < 20 && lines.front().startsWith("Traceback"));
        QVERIFY2(lines.back().startsWith("RecursionError"), qPrintable(lines.back()));
    }

    void testsAndCopiesAreNeverBuilt() {
        SKIP_ON_WINDOWS("shell scripts");
        const QByteArray rules =
            c.left(c.indexOf("int main")).replace("static const char* judge", "const char* judge");
        DeskFiles files;
        for (const QString folder : {"work/", "work/copies/"}) {
            files[folder + "rules.c"] = rules;
            files[folder + "main.c"] =
                "#include <stdio.h>\nconst char* judge(const char*);\n" + c.mid(c.indexOf("int main"));
            for (int i = 0; i < 14; ++i) {
                files[folder + QString("driver%1.c").arg(i)] =
                    "const char* judge(const char*);\nint main(void) { return *judge(\"X________\") == " +
                    QByteArray::number(i) + "; }";
            }
        }
        // It notes each file that it compiles, and any start while another is running.
        files["bin/gcc"] = "#!/bin/sh\ntest $1 = -v && exit\nlog=$(dirname $0)/log\nmkdir $log.lock || echo "
                           "overlap >>$log\necho \"$@\" | grep -o 'src/[^ ]*' >>$log\n" +
                           QStandardPaths::findExecutable("gcc").toUtf8() +
                           " \"$@\"\nstatus=$?\nrmdir $log.lock\nexit $status\n";
        Desk desk(files);
        QVERIFY(QFile::setPermissions(desk.path("bin/gcc"), QFile::ReadOwner | QFile::ExeOwner));
        const ScopedVariable path("PATH", desk.path("bin:").toUtf8() + qgetenv("PATH"));
        desk.options.confine = false;
        desk.options.settings.workers = 1;
        VERIFY_RESULT(desk.check("tictactoe"), "passes main.c");
        QCOMPARE(readFile(desk.path("bin/log")), "src/main.c\nsrc/main.c\nsrc/rules.c\nsrc/rules.c\n");
    }

    void whatIsNoProgramCanStillBeRead() {
        const Desk desk(
            {{"work.zip", zipOf({{"a.py.txt", python}, {"Main.class", QByteArray("\xca\xfe\0\0", 4)}})}});
        const std::vector<HandedFile> files = filesToRead({pathOf(desk.path("work.zip"))}, {});
        QCOMPARE(files.size(), 2U);
        QVERIFY(files[0].name == "Main.class" && files[0].text.contains("not text"));
        QVERIFY(files[1].text == python && files[1].language == languageOf("a.py") && !files[1].isSource);
    }
};

const bool added = addTest<JudgesTest>("judges");

} // namespace judges_test

#include "judges_test.moc"
