#include "run_cli.h"
#include "tests/qt_main.h"

#include <QTest>

namespace battleship_analysis_test {

class BattleshipAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void heatMapCountsTheEndOfTheScript() {
        const CliResult result =
            runCli({"heatmap"}, "ocean 9 9\nplace 1 0 0 h\nocean 3 2\nplace 1 0 0 h 2\nshot 1 0\n");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "layouts 3\n1 3 1\n0 1 0\n");
    }

    void heatMapOfNoBoatsHasOneLayout() {
        QCOMPARE(runCli({"heatmap", "-"}, "ocean 2 1\n").out, "layouts 1\n0 0\n");
    }

    void heatMapLabelsAnEstimate() {
        QByteArray script = "ocean 20 12\n";
        for (int boat = 1; boat <= 12; ++boat) {
            script += "place " + QByteArray::number(boat) + " 0 " + QByteArray::number(boat - 1) + " h\n";
        }
        const QList<QByteArray> lines =
            runCli({"heatmap"}, script + "shot 3 0\nshot 4 0\n").out.trimmed().split('\n');
        QCOMPARE(lines.size(), 13);
        QCOMPARE(lines[0], "estimate");
        const QList<QByteArray> top = lines[1].split(' ');
        QCOMPARE(top.size(), 20);
        QCOMPARE(top[3], "1.000000");
        QCOMPARE(top[4], "0.000000");
        QVERIFY(top[2].toDouble() > top[19].toDouble());
    }

    void heatMapPointsAtBadInput() {
        const CliResult result = runCli({"heatmap"}, "ocean 5 5\nshot 1 x\n");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.error.startsWith("<stdin>:2:8: "), result.error);
    }

    void simulatePrintsATableOrAHistogram() {
        // The boat fills the ocean, so every game takes three shots.
        const QStringList arguments{"simulate",  "--width=3", "--height=1",
                                    "--fleet=3", "--games=5", "--strategies=parity,likeliest"};
        QCOMPARE(runCli(arguments).out, "strategy     games     mean    error   fewest     most\n"
                                        "parity           5     3.00     0.00        3        3\n"
                                        "likeliest        5     3.00     0.00        3        3\n");
        QCOMPARE(runCli(arguments + QStringList{"--histogram"}).out,
                 "strategy,shots,games\nparity,3,5\nlikeliest,3,5\n");
    }

    void simulateRepeatsWithASeed() {
        const QByteArray first = runCli({"simulate", "--games=4", "--seed=7"}).out;
        QCOMPARE(first.count('\n'), 5);
        QCOMPARE(runCli({"simulate", "--games=4", "--seed=7"}).out, first);
        QVERIFY(runCli({"simulate", "--games=4", "--seed=8"}).out != first);
    }

    void simulateNotesACrowdedOcean() {
        const CliResult result = runCli({"simulate", "--width=30", "--height=30", "--games=1",
                                         "--strategies=hunt", "--fleet=4" + QString(",4").repeated(98)});
        QCOMPARE(result.status, 0);
        QVERIFY2(result.error.contains("crowded"), result.error);
    }

    void simulateRefuses_data() {
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no games") << "--games=0"
                                  << "--games";
        QTest::newRow("too wide") << "--width=101"
                                  << "--width";
        QTest::newRow("too long") << "--fleet=5,11"
                                  << "'11'";
        QTest::newRow("no number") << "--fleet=5,4x"
                                   << "'4x'";
        QTest::newRow("gap") << "--fleet=5,,4"
                             << "''";
        QTest::newRow("too many") << "--fleet=1" + QString(",1").repeated(99) << "at most 99";
        QTest::newRow("no room") << "--fleet=10" + QString(",10").repeated(10) << "no room";
        QTest::newRow("unknown strategy") << "--strategies=hunt,luck"
                                          << "'luck'";
    }

    void simulateRefuses() {
        QFETCH(QString, argument);
        QFETCH(QString, cause);
        const CliResult result = runCli({"simulate", argument});
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(result.error.contains(cause.toUtf8()), result.error);
    }
};

const bool added = chalkgrid::addTest<BattleshipAnalysisTest>("battleship_analysis");

} // namespace battleship_analysis_test

#include "battleship_analysis_test.moc"
