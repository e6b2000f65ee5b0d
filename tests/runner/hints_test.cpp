// The faulty line is named, with evidence, and trial edits find the boards that an exercise's cases lack.
#include "tests/programs/rooms/faults.h"
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/runner/exercise/exercise.h"

namespace hints_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

ProgramReport hinted(const QString& name, const QByteArray& text, HintStep last = HintStep::Repair,
                     const ProgrammingTask& task = findGame("rooms")->task()) {
    Desk desk({{name, text}});
    desk.options.lastHint = last;
    desk.options.settings.timeout = check::Seconds(2);
    Checker checker(task, desk.options, pathOf(desk.path(name)), {});
    const FoundProgram found = checker.build({pathOf(desk.path(name))});
    ProgramReport report = checker.judge(found, {});
    report.hints = checker.findHints(found, report, {}, check::Seconds(300));
    return report;
}

const QByteArray floorAndWalls = "\"rows\": [1, 2], \"columns\": [2, 2], \"palette\": [{\"text\": \".\", "
                                 "\"name\": \"floor\"}, {\"text\": \"#\", \"name\": \"wall\"}]";

ExercisePtr exerciseOn(const QByteArray& members, const QByteArray& solution) {
    const auto exercise = std::make_shared<const Exercise>(
        Files{{manifestName,
               R"({"format": "chalkgrid-exercise", "version": 2, "title": "T", "solution": "s.py", )" +
                   members + '}'},
              {"s.py", solution}});
    exercise->programs().allow();
    return exercise;
}

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private slots:
    void theLineIsNamedAndItsChangePasses_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; const SeededFault& fault : seededFaults) {
            QTest::newRow(fault.kind) << place++;
        }
    }

    void theLineIsNamedAndItsChangePasses() {
        QFETCH(const int, place);
        const SeededFault& fault = seededFaults.at(place);
        if (onWindows && !QString(fault.file).endsWith(".py")) {
            QSKIP("It needs a compiler.");
        }
        const QByteArray wrong = program(QString("rooms/") + fault.file, fault.right, fault.wrong);
        const LineHints found = hinted(fault.file, wrong).hints;
        QVERIFY(!found.suspects.empty() && found.repair);
        const LineHints::Suspect& first = found.suspects.front();
        QVERIFY2(first.line >= fault.firstLine && first.line <= fault.lastLine, qPrintable(first.why));
        QVERIFY(first.partFirst <= first.line && first.line <= first.partLast &&
                first.partFirst < first.partLast);

        QStringList lines = QString(wrong).split(u'\n');
        QCOMPARE(std::exchange(lines[found.repair->line - 1], found.repair->after), found.repair->before);
        QVERIFY(hinted(fault.file, lines.join(u'\n').toUtf8()).passed());
    }

    void whereNoLineStandsOutNoneIsNamed() {
        QVERIFY(hinted("a.py", "input()\nprint(1)\n").hints.suspects.empty());
        QVERIFY(hinted("a.py", "import sys\nprint(sys.stdin.read().count('.'))\n").hints.suspects.empty());
    }

    void twoFaultsAreNotPassedOffAsOne() {
        const ExercisePtr exercise =
            exerciseOn(floorAndWalls, "import sys\nprint(sys.stdin.read().count('#'))\n");
        const QByteArray wrong = "text = open(0).read()\nif text[0] == '.':\n    print(text.count('#') + "
                                 "1)\nelse:\n    print(text.count('#') - 1)\n";
        const LineHints found = hinted("a.py", wrong, HintStep::Repair, exercise->task()).hints;
        QCOMPARE(found.suspects.at(0).why,
                 "With small changes at lines 3 and 5, the program passes every case.");
        QVERIFY(!found.repair);
    }

    void anEditMayCrashTheJudge() {
        Files files = exerciseOn(floorAndWalls, "import sys\nprint(sys.stdin.read().count('#') // 2)\n")
                          ->definition()
                          .files;
        files[manifestName].replace("\"rows\": [1, 2]", "\"judge\": \"j.py\", \"rows\": [1, 6]");
        files["j.py"] =
            "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))\n";
        const auto exercise = std::make_shared<const Exercise>(files);
        exercise->programs().allow();
        QVERIFY(exercise->generate({}).cases.size() >= 300);
    }

    void aFunctionGetsHintsToo() {
        if (onWindows) {
            QSKIP("It needs a compiler.");
        }
        const QByteArray wrong =
            "int minPathSum(int rows, int columns, int g[rows][columns]) {\n"
            "  for (int r = 0; r < rows; r++)\n    for (int c = 0; c < columns; c++)\n"
            "      if (r > 0 && (c == 0 || g[r - 1][c] > g[r][c - 1])) g[r][c] += g[r - 1][c];\n"
            "      else if (c > 0) g[r][c] += g[r][c - 1];\n  return g[rows - 1][columns - 1];\n}\n";
        QCOMPARE(hinted("a.c", wrong, HintStep::Line, findGame("path-sum")->task()).hints.suspects.at(0).line,
                 4);
    }

    void aCrashNamesItsLine() {
        const LineHints found = hinted("a.py", "input()\nrooms = {}\nprint(rooms['all'])\n").hints;
        QCOMPARE(found.suspects.at(0).why, "It crashes at line 3 on the smallest failing board.");
    }

    void aStudentsCopyTellsNoMoreThanItsTeacherChose() {
        const QByteArray right =
            "import sys\ntext = sys.stdin.read()\n\nwalls = text.count('#')\nprint(walls)\n";
        const QByteArray wrong = QByteArray(right).replace("(walls)", "(walls + 1)");
        const ExercisePtr exercise = exerciseOn(floorAndWalls, right);
        const auto hintsOfCopy = [&](HintStep last) {
            const auto copy = std::make_shared<const Exercise>(exercise->studentsCopy({}, {}, last));
            return hinted("a.py", wrong, HintStep::Repair, copy->task()).hints;
        };
        QCOMPARE(hintsOfCopy(HintStep::Repair).repair.value().after, "print(walls)");
        const LineHints usual = hintsOfCopy(HintStep::Line);
        QVERIFY(!usual.repair && usual.suspects.at(0).line == 5);
        QCOMPARE(hintsOfCopy(HintStep::Part).suspects.at(0).why, "Look at lines 1 to 5.");
        QVERIFY(hintsOfCopy(HintStep::None).suspects.empty());
    }

    void aBoardIsAddedForAnEditThatNoCaseShows() {
        if (!hasWarmRuns()) {
            QSKIP("Edits are tried on a solution only where runs are warm.");
        }
        const ExercisePtr exercise = exerciseOn(
            R"("rows": [3, 3], "columns": [3, 3], "numbers": [0, 40], "separator": " ")",
            "import sys\ntotal = sum(map(int, sys.stdin.read().split()))\nprint(total + (total >= 137) + "
            "(total >= 163) + (total >= 171) + (total >= 189) + (total >= 197) + (total >= 211))\n");
        const auto bordersIn = [](const std::vector<check::Case>& cases) {
            QSet<QString> answers;
            for (const check::Case& one : cases) {
                answers << QString::fromStdString(one.expected).trimmed();
            }
            return (answers & QSet<QString>{"136", "138", "163", "165", "172", "174", "191", "193", "200",
                                            "202", "215", "217"})
                .size();
        };
        const std::uint64_t secret =
            fingerprintOf(exercise->definition().files.at("s.py")).left(16).toULongLong(nullptr, 16);
        const std::vector<check::Case> cases = exercise->generate({}).cases;
        // The second time they come from the cache. Results are kept by the cases' places.
        QVERIFY(std::ranges::equal(cases, exercise->generate({}).cases, {}, &check::Case::text,
                                   &check::Case::text));
        QVERIFY(bordersIn(cases) > bordersIn(grid::generateCases(*exercise->referee({}), secret).cases));
    }
};

const bool added = addTest<HintsTest>("hints");

} // namespace hints_test

#include "hints_test.moc"
