// What every system's launcher must do. It needs only Python.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/runner/languages/tool_search.h"
#include "ui/runner/system/run_meter.h"

#include <QLockFile>

namespace launcher_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class LauncherTest : public QObject {
    Q_OBJECT

    [[nodiscard]] static check::Run inPython(const QString& code, const QStringList& arguments = {},
                                             check::Limits limits = {check::Seconds(60), 1 << 16}) {
        Launch launch{searchFor(languageOf("a.py")->facts.tool),
                      QStringList{"-c", code} + arguments,
                      {},
                      QProcessEnvironment::systemEnvironment()};
        launch.environment.insert("PYTHONUTF8", "1");
        return Launcher(false).run(launch, "6\n", limits, {});
    }

private slots:
    void argumentsAndLinesArriveAsTheyAre() {
        const QStringList arguments{"two words", "\"quoted\"", "Zoë 李", "*.py", "ends with\\", ""};
        const check::Run run = inPython("import sys; print(*sys.argv[1:], input(), sep='\\n')", arguments);
        QCOMPARE(QString::fromStdString(run.output), arguments.join(u'\n') + "\n6\n");
        QCOMPARE(run.ending, check::Ending::Finished);
    }

    void aCrashIsNamed() {
        const check::Run failed = inPython("raise SystemExit(7)");
        QCOMPARE(failed.cause, "exit status 7");
        QCOMPARE(failed.exitStatus, 7);
        // On Windows, ctypes would catch the fault itself.
        const check::Run crashed = inPython("import faulthandler; faulthandler._read_null()");
        QCOMPARE(crashed.ending, check::Ending::Crash);
        QCOMPARE(crashed.cause, "segmentation fault");
    }

    void limitsEndARun() {
        QCOMPARE(inPython("while True: pass", {}, {check::Seconds(0.3), 1 << 16}).ending,
                 check::Ending::Timeout);
        QCOMPARE(inPython("while True: print('x' * 999)").ending, check::Ending::OutputLimit);
    }

    void onlyTimeOnTheProcessorOrAsleepCounts() {
        const Launch launch;
        const auto after = [&](const Usage& usage) {
            RunMeter meter(launch, {check::Seconds(0.001), 100});
            [[maybe_unused]] const bool isDue = QTest::qWaitFor([&] { return meter.isDue(); });
            meter.measure(usage);
            return std::move(meter).take();
        };
        QCOMPARE(after({.worked = check::Seconds(0)}).ending, check::Ending::Finished);
        const check::Run working = after({.worked = check::Seconds(0.002)});
        QVERIFY(working.ending == check::Ending::Timeout && working.excess == check::Excess::None);
        QCOMPARE(after({.worked = check::Seconds(0), .isWaiting = true}).excess, check::Excess::Waiting);
        QCOMPARE(inPython("import time; time.sleep(600)", {}, {check::Seconds(1), 100}).excess,
                 check::Excess::Waiting);
    }

    void noDescendantIsLeft() {
        const Desk desk;
        const check::Run run = inPython(
            "import subprocess as s, sys\n"
            "code = 'import os, time; print(os.getpid(), flush=True); time.sleep(120)'\n"
            "child = s.Popen([sys.executable, '-c', code], stdin=s.PIPE, stdout=s.PIPE, stderr=s.PIPE)\n"
            "print(int(child.stdout.readline()))");
        QVERIFY2(QByteArray::fromStdString(run.output).trimmed().toInt() > 0, run.errors.c_str());
        // Qt takes over a lock only if the process named in it has gone.
        storeFile(desk.path("lock"), QByteArray::fromStdString(run.output) + "\n\n");
        QLockFile lock(desk.path("lock"));
        lock.setStaleLockTime(0);
        QVERIFY(lock.tryLock());
    }

    void aProgramIsCheckedInAnyFolder() {
        const Desk desk(
            {{"Zoë's work 李/judge ü.py", program("tictactoe/judge.py")}, {"b.py", "print(1 // 0)"}});
        VERIFY_RESULT(desk.check("tictactoe", "Zoë's work 李"), "passes judge ü.py");
        const auto report = std::get<ProgramReport>(desk.check("tictactoe", "b.py"));
        QVERIFY2(report.smallest->run.errors.find("File \"b.py\", line 1") != std::string::npos,
                 report.smallest->run.errors.c_str());
    }

    void aChosenFolderComesFirst() {
        const QString name = onWindows ? "jdk 21/bin/javac.exe" : "jdk 21/bin/javac";
        const Desk desk({{name, ""}});
        QVERIFY(
            QFile::setPermissions(desk.path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        setChosenToolFolders(desk.path("gone") + QDir::listSeparator() + desk.path("jdk 21"));
        QCOMPARE(searchFor(languageOf("A.java")->facts.tool), desk.path(name));
        setChosenToolFolders({});
        QVERIFY(searchFor(languageOf("A.java")->facts.tool) != desk.path(name));
    }

    void toolsAreFoundWhereInstallersPutThem() {
        if (!onWindows) {
            QSKIP("Elsewhere they are on the PATH.");
        }
        const Desk desk({{"Microsoft/WindowsApps/python3.exe", ""},
                         {"Programs/Python/Python39/python.exe", ""},
                         {"Programs/Python/Python312/python.exe", ""},
                         {"Programs/Eclipse Adoptium/jdk-21/bin/javac.exe", ""}});
        const ScopedVariable own("LOCALAPPDATA", desk.path().toUtf8());
        const ScopedVariable path("PATH", desk.path("Microsoft/WindowsApps").toUtf8());
        QCOMPARE(searchFor(languageOf("a.py")->facts.tool),
                 desk.path("Programs/Python/Python312/python.exe"));
        QCOMPARE(searchFor(languageOf("A.java")->facts.tool),
                 desk.path("Programs/Eclipse Adoptium/jdk-21/bin/javac.exe"));
    }
};

const bool added = addTest<LauncherTest>("launcher");

} // namespace launcher_test

#include "launcher_test.moc"
