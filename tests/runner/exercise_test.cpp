// A teacher's own exercises, and the bundled ones.
#include "engine/grid/notation.h"
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/games/grid/grid_game.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/exercise_folder.h"

namespace exercise_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

/// It has 20 boards, so that Python gets through them quickly.
const QByteArray manifest = R"({
    "format": "chalkgrid-exercise", "version": 1, "title": "Walls",
    "rows": [1, 2], "columns": [2, 2],
    "palette": [{"text": ".", "name": "floor"}, {"text": "#", "name": "wall"}],
    "solution": "solution.py",
    "mistakes": [{"source": "wrong/first.py", "title": "One row", "hint": "Read on."}]
})";
const QByteArray right = "import sys\nprint(sys.stdin.read().count('#'))\n";
const QByteArray wrong = "print(input().count('#'))\n";

Files walls(const QByteArray& solution = right, const QByteArray& json = manifest) {
    return {{manifestName, json}, {"solution.py", solution}, {"wrong/first.py", wrong}};
}

ExercisePtr allowed(const Files& files) {
    const auto exercise = std::make_shared<const Exercise>(files);
    exercise->programs().allow();
    return exercise;
}

CheckResult checked(const ExercisePtr& exercise, const QByteArray& source) {
    const Desk desk({{"work.py", source}});
    return checkSubmission(exercise->task(), HandIn{pathOf(desk.path("work.py"))}, desk.options, {});
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultOfTheManifestIsNamedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << QString(cause);
        };
        row("\"columns\"", "\"colums\"", "3: \"colums\" is not known");
        row("\"name\": \"wall\"", "\"name\": \"wall\", \"colour\": \"red\"",
            "4: Piece 2: \"colour\" is not known");
        row("[2, 2]", "[2, 101]", "3: \"columns\" must be a whole number from 1 to 100");
        row("solution.py", "../solution.py", "5: \"solution\" names ../solution.py, which is not");
        row("\"#\"", "\".\"", "1: Two pieces are written");
        row("\"solution\":", "\"examples\": [{\"board\": [\".x\"]}], \"solution\":",
            "1: Example 1: In row 1");
        row("\"solution\":", "\"square\": true, \"solution\":", "5: \"square\" needs \"version\": 2");
        const auto row2 = [&](const char* members, const char* cause) {
            QTest::newRow(cause) << QByteArray("\"version\": 1,")
                                 << "\"version\": 2, " + QByteArray(members) + ',' << QString(cause);
        };
        row2("\"numbers\": [0, 9]", "2: An exercise has either \"numbers\" or");
        row2("\"turns\": [\"x\"]", "2: \"turns\" must list up to 32 pieces");
        row2("\"turns\": [\".\"]", "1: The empty piece cannot be played");
        row2("\"falls\": 1", "2: \"falls\" must be true or false");
        row2("\"parameters\": [{\"name\": \"w\", \"letters\": \"ABA\", \"length\": [1, 2]}]",
             "2: Parameter 1: \"letters\" must all differ");
        row2("\"parameters\": [{\"name\": \"w\", \"letters\": \"AB\", \"length\": [1, 1001]}]",
             "2: Parameter 1: \"length\" must be a whole number from 0 to 1000");
        row2("\"parameters\": [{\"name\": \"p\", \"cell\": 2}]",
             "2: Parameter 1: \"cell\" must be a whole number from 0 to 1");
        row2("\"parameters\": [{\"name\": \"p\", \"cell\": 0, \"range\": [1, 2]}]",
             "1: Parameter 1: A parameter has one of these");
        row2("\"function\": {\"name\": \"a b\", \"board\": \"int\", \"returns\": \"int\"}",
             "2: The function's name must be");
        row2("\"function\": {\"name\": \"f\", \"board\": \"int\", \"returns\": \"float\"}",
             "2: \"returns\" must be int, bool, text");
        row2("\"function\": {\"name\": \"f\", \"board\": \"int\", \"returns\": \"int\", \"arguments\": "
             "[\"k\"]}",
             "2: \"arguments\" must list each of these once: board");
        row("\"Walls\",", "\"Walls\"", "3: It is damaged");
    }

    void aFaultOfTheManifestIsNamedWithItsPlace() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        try {
            std::ignore = readExercise(walls(right, QByteArray(manifest).replace(from, to)));
            QFAIL("accepted");
        } catch (const FileError& error) {
            QCOMPARE((QString::number(error.position().line) + ": " + error.cause()).left(cause.size()),
                     cause);
        }
    }

    void aFolderGivesOnlyWhatTheExerciseUses() {
        const Desk desk({{"exercise.json", manifest},
                         {"solution.py", "import helper\nopen('words.txt')\n"},
                         {"helper.py", "x = 1\n"},
                         {"words.txt", "a"},
                         {"wrong/first.py", wrong},
                         {"marks.csv", "secret"},
                         {"class/ann.py", right}});
        QStringList names;
        for (const auto& [name, bytes] : gatherExercise(desk.path())) {
            names << name;
        }
        QCOMPARE(names.join(u' '), "exercise.json helper.py solution.py words.txt wrong/first.py");
    }

    void nothingRunsUntilItIsAllowed() {
        const auto exercise = std::make_shared<const Exercise>(walls(right + "# never allowed\n"));
        VERIFY_RESULT(checked(exercise, right), "setup: *not been allowed*");
    }

    void aProgramIsCheckedAndItsMistakeNamed() {
        const ExercisePtr exercise = allowed(walls());
        VERIFY_RESULT(checked(exercise, right), "passes work.py");
        const CheckResult result = checked(exercise, wrong);
        VERIFY_RESULT(result, "fails work.py: mistake-1");
        QCOMPARE(std::get<ProgramReport>(result).smallest->cases[0].size, 400'001);
    }

    void pythonStartsWithoutItsAddOnsOnlyWhereThatChangesNothing() {
        const ExercisePtr exercise = allowed(walls());
        VERIFY_RESULT(checked(exercise, right + "assert sys.flags.no_site\n"), "passes work.py");
        VERIFY_RESULT(checked(exercise, right + "exit()\n"), "passes work.py");
        VERIFY_RESULT(
            checked(
                exercise,
                right +
                    "try:\n    import numpy\nexcept ImportError:\n    pass\nassert not sys.flags.no_site\n"),
            "passes work.py");
    }

    void theSolutionsAnswersAreKeptForAnotherDay() {
        const Files files = walls(right + "# kept\n");
        const std::size_t count = allowed(files)->task().suite().cases.size();
        // Not allowed to run, so all that it has is from the disk.
        QCOMPARE(std::make_shared<const Exercise>(files)->task().suite().cases.size(), count);
    }

    void aFaultOfTheSolutionIsTheTeachers_data() {
        QTest::addColumn<QByteArray>("solution");
        QTest::addColumn<QString>("summary");
        QTest::newRow("crash") << QByteArray("import sys\nprint(1 // sys.stdin.read().count('.'))\n")
                               << "setup: *solution.py crashes*The board:\n##\n*ZeroDivisionError*";
        QTest::newRow("chance") << QByteArray("import random\nprint(random.random())\n")
                                << "setup: *varies between runs*The board:*";
        QTest::newRow("rejects") << QByteArray(
                                        "import sys\nsys.exit(print('Never.', file=sys.stderr) or 3)\n")
                                 << "setup: *rejects nearly every board*Never.";
        QTest::newRow("silent") << QByteArray("pass\n") << "setup: *prints nothing*";
        QTest::newRow("syntax") << QByteArray("print(\n") << "setup: *solution.py does not compile*";
    }

    void aFaultOfTheSolutionIsTheTeachers() {
        QFETCH(QByteArray, solution);
        QFETCH(QString, summary);
        VERIFY_RESULT(checked(allowed(walls(solution)), right), summary);
    }

    void theSolutionIsConfined() {
        if (!whyNoConfinement().isEmpty()) {
            QSKIP("This system cannot confine programs");
        }
        const Desk desk({{"marks.csv", "secret"}});
        VERIFY_RESULT(
            checked(allowed(walls("print(open('" + desk.path("marks.csv").toUtf8() + "').read())\n")), right),
            "setup: *Permission denied*");
    }

    void aJudgeDecidesAndSaysWhy() {
        Files files = walls(
            right, QByteArray(manifest).replace("\"solution\":", "\"judge\": \"judge.py\", \"solution\":"));
        files["judge.py"] =
            "import sys\nwanted, got = (open(name).read() for name in sys.argv[2:])\n"
            "if float(got or -1) != float(wanted):\n    sys.exit(print('Count again.') or 1)\n";
        const ExercisePtr exercise = allowed(files);
        VERIFY_RESULT(checked(exercise, "import sys\nprint(float(sys.stdin.read().count('#')))\n"),
                      "passes work.py");
        QCOMPARE(std::get<ProgramReport>(checked(exercise, wrong)).smallest->run.cause, "Count again.");
        files["judge.py"] = "import sys\nsys.exit(1)\n";
        VERIFY_RESULT(checked(allowed(files), right), "setup: *rejects the solution's own answer*");
    }

    void aStudentsCopyChecksAndHintsWithNoSolution() {
        const Files copy = allowed(walls())->studentsCopy({}, {});
        QCOMPARE(copy.size(), 2U);
        QVERIFY(!copy.at(manifestName).contains(".py"));
        const auto exercise = std::make_shared<const Exercise>(copy);
        VERIFY_RESULT(checked(exercise, right), "passes work.py");
        VERIFY_RESULT(checked(exercise, wrong), "fails work.py: mistake-1");
    }

    void aMistakeIsAChangeToTheSolutionThatStudentsNeverSee() {
        const auto withEdit = [](const QByteArray& edit) {
            return walls(QByteArray(right).replace("\n", "\r\n"),
                         QByteArray(manifest)
                             .replace("\"version\": 1", "\"version\": 2")
                             .replace("\"source\": \"wrong/first.py\"", edit));
        };
        const ExercisePtr exercise = allowed(
            withEdit("\"replace\": \"sys\\nprint(sys.stdin.read(\", \"with\": \"sys\\nprint(input(\""));
        VERIFY_RESULT(checked(exercise, wrong), "fails work.py: mistake-1");
        const Files copy = exercise->studentsCopy({}, {});
        QVERIFY(!copy.at(manifestName).contains("print"));
        VERIFY_RESULT(checked(std::make_shared<const Exercise>(copy), wrong), "fails work.py: mistake-1");
        // What has been allowed to run is the solution with that very change.
        QVERIFY(!Exercise(withEdit("\"replace\": \"'#'\", \"with\": \"'.'\"")).programs().isAllowed());
        for (const char* edit : {"\"replace\": \"sys\", \"with\": \"os\"",
                                 "\"replace\": \"absent\", \"with\": \"\"", "\"replace\": \"count\""}) {
            QVERIFY_THROWS_EXCEPTION(FileError, std::ignore = readExercise(withEdit(edit)));
        }
    }

    void aBundledExerciseSavedWithItsMistakesAsFilesStillNeedsNoTools() {
        const ScopedVariable noTools("PATH", "/nowhere");
        const Game& game =
            *readLesson(readFile(CHALKGRID_SOURCE_DIR "/tests/model/data/rooms-from-1.0.chalkgrid"),
                        catalogue())
                 .games.back();
        QVERIFY(game.programs()->isAllowed());
        const std::shared_ptr<const grid::Referee> saved = exerciseOf(game)->referee({});
        QCOMPARE(saved->solve("2 2\n.#\n#.\n").value().text, "2\n");
        QCOMPARE(saved->mistakes.at(0).mistake.title,
                 exerciseOf(*findGame("rooms"))->definition().mistakes.at(0).words.title);
        QCOMPARE(saved->mistakes.at(0).answerTo("2 2\n.#\n#.\n").value().text, "1\n");
    }

    void theBundledOnesAnswerAndKnowTheirMistakesWithNoTools_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : bundledExercises()) {
            QTest::newRow(qPrintable(name)) << name;
        }
        QCOMPARE(bundledExercises().size(), 10);
    }

    void theBundledOnesAnswerAndKnowTheirMistakesWithNoTools() {
        QFETCH(QString, name);
        const ScopedVariable noTools("PATH", "/nowhere");
        const Exercise& exercise = *exerciseOf(*findGame(name));
        const std::shared_ptr<const grid::Referee> referee = exercise.referee({});
        QVERIFY(referee->mistakes.size() >= 3 && !exercise.definition().statement.isEmpty());
        std::vector<check::Case> examples;
        for (const ExerciseDefinition::Example& example : exercise.definition().examples) {
            QVERIFY(!example.notes.isEmpty());
            examples.push_back(referee->caseOf(example.board).value());
        }
        for (const grid::KnownMistake& known : referee->mistakes) {
            QVERIFY2(std::ranges::any_of(examples,
                                         [&](const check::Case& one) {
                                             return !referee->isRight(one, known.answerTo(one.text).value());
                                         }),
                     known.mistake.title.c_str());
        }
    }
};

const bool added = chalkgrid::addTest<ExerciseTest>("exercise");

} // namespace exercise_test

#include "exercise_test.moc"
