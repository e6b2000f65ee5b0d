// A warm run comes out as a process of its own does.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"

namespace warm_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class WarmTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!hasWarmRuns()) {
            QSKIP("This system runs nothing warm.");
        }
    }

    void everyHabitEndsAlike_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("Python") << "habits.py";
        QTest::newRow("Java") << "Habits.java";
    }

    void everyHabitEndsAlike() {
        QFETCH(const QString, name);
        const Desk desk({{"secret", "1"}});
        const Sources sources{{name, program("habits/" + name)}};
        Toolbox toolbox(whyNoConfinement().isEmpty(), usualMegabytes, 1, {}, {});
        BuiltProgram built(toolbox, {sources, sources.front()}, {});
        const check::Program runner = built.runner({});
        for (const QString habit : {"none", "exit", "thread", "unflushed", "deep", "crash", "spy", "hang",
                                    "flood", "file", "none"}) {
            const std::string input = (habit + u'\n' + desk.path("secret") + u'\n').toStdString();
            const check::Limits limits{check::Seconds(habit == u"hang" ? 1 : 20), 10'000};
            const check::Run cold = built.run(built.launches().front(), input, limits, {});
            // The first of each ending is confirmed, and so is cold itself.
            std::ignore = runner(input, limits);
            const check::Run warm = runner(input, limits);
            QVERIFY2(warm.errors.starts_with(habit == u"file" ? "cold" : "warm"), qPrintable(habit));
            QVERIFY2(warm.ending == cold.ending && warm.exitStatus == cold.exitStatus, qPrintable(habit));
            QCOMPARE(QString::fromStdString(warm.output), QString::fromStdString(cold.output));
            QCOMPARE(blamedLine(QString::fromStdString(warm.errors), sources).value_or(SourceLine()).line,
                     blamedLine(QString::fromStdString(cold.errors), sources).value_or(SourceLine()).line);
            QVERIFY(habit != u"spy" || !toolbox.confines || showsRefusal(warm.errors));
        }
        QVERIFY(!built.wasMisled());
    }

    void aFileMayHaveAModulesName() {
        const Sources sources{{"copy.py", "copy = input()\nprint(copy)\n"}};
        Toolbox toolbox(false, usualMegabytes, 1, {}, {});
        BuiltProgram built(toolbox, {sources, sources.front()}, {});
        for (const std::string input : {"a\n", "b\n", "c\n"}) {
            QVERIFY(built.runner({})(input, {check::Seconds(5), 100}).output == input);
        }
        QVERIFY(!built.wasMisled());
    }

    void aProgramThatCanTellIsCheckedCold() {
        const Desk desk({{"a.py", program("tictactoe/judge.py") +
                                      "if 'host' in open('/proc/self/cmdline').read(): print('X win')\n"}});
        VERIFY_RESULT(desk.check("tictactoe", "a.py"), "passes a.py");
    }
};

const bool added = addTest<WarmTest>("warm");

} // namespace warm_test

#include "warm_test.moc"
