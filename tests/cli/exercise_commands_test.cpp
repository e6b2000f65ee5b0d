#include "tests/cli/run_cli.h"
#include "tests/pdf_text.h"
#include "tests/qt_main.h"
#include "ui/base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

namespace exercise_commands_test {

using namespace chalkgrid;

namespace {

int statusOf(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    return process.waitForFinished(120'000) ? process.exitCode() : -1;
}

} // namespace

class ExerciseCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void aStudentsCopyHasNoNotes() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sum.chalkgrid");
        QCOMPARE(runCli({"share", "path-sum", "-o", path}).status, 0);
        QVERIFY(ui::readFile(":/exercises/path-sum/exercise.json").contains("smallest sum for each cell"));
        QVERIFY(!ui::readFile(path).contains("smallest sum for each cell"));
    }

    void answerPrintsWhatTheSolutionDoes() {
        QCOMPARE(runCli({"answer", "rooms"}, "2 3\r\n.#.\r\n##.\r\n").out, "2\n");
        QCOMPARE(runCli({"answer", "life"}, "...\n###\n...\n").out, ".#.\n.#.\n.#.\n");
        QCOMPARE(runCli({"answer", "2048"}, "2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2\n").out.first(8),
                 "0 0 4 4\n");
        const CliResult outside = runCli({"answer", "labyrinth"}, "A..\n");
        QCOMPARE(outside.status, 2);
        QVERIFY2(outside.error.startsWith("<stdin>:1:1: A board has exactly 1 of goal"), outside.error);
        QCOMPARE(runCli({"answer", "snake"}).status, 2);
        QCOMPARE(runCli({"check", "life", "--rules", "wrap", "--", "true"}).status, 2);
    }

    void aBundledMistakeIsCaughtShrunkAndNamed() {
        const QJsonObject first =
            QJsonDocument::fromJson(ui::readFile(":/exercises/rooms/exercise.json"))["mistakes"][0]
                .toObject();
        const QString wrong = folder_.filePath("wrong.cpp");
        ui::writeFile(wrong,
                      ui::readFile(":/exercises/rooms/solution.cpp")
                          .replace(first["replace"].toString().toUtf8(), first["with"].toString().toUtf8()));
        const CliResult result = runCli({"check", "rooms", "--json", "--source", wrong});
        QCOMPARE(result.status, 1);
        const QJsonDocument report = QJsonDocument::fromJson(result.out);
        QCOMPARE(report["mistakes"].toArray(), QJsonArray{first["title"]});
        QVERIFY(report["cases"].toInt() >= 300);
        QVERIFY(report["smallest"]["input"].toString().size() <= 12);
    }

    void aStudentsCopyKnowsOnlyItsCases() {
        const QString copy = folder_.filePath("copy");
        QCOMPARE(runCli({"share", "minesweeper", "-o", copy}).status, 0);
        QCOMPARE(QDir(copy).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).join(u' '),
                 "cases.json exercise.json statement.md");
        QCOMPARE(runCli({"answer", copy}, ".*\n").out, "1*\n");
        QVERIFY(runCli({"answer", copy}, "*..*...*....*.....*\n").error.contains("unknown"));
        QCOMPARE(runCli({"share", "minesweeper", "-o", copy}).status, 2);
    }

    void aSharedFileStandsForItsExercise() {
        const QString file = folder_.filePath("sum.chalkgrid");
        QCOMPARE(runCli({"share", "path-sum", "-o", file}).status, 0);
        QVERIFY(!ui::readFile(file).contains("std::"));
        QCOMPARE(runCli({"answer", file}, "1 2\n2 1\n").out, "3\n");
        QCOMPARE(runCli({"share", "path-sum", "-o", file}).status, 2);
    }

    void aFunctionsPackageHasASolutionThatAJudgeCanRun() {
        const QDir package(folder_.filePath("wordsearch"));
        QCOMPARE(runCli({"assignment", "word-search", "-o", package.path()}).status, 0);
        const QString built = folder_.filePath("accepted");
        QCOMPARE(statusOf("g++",
                          {"-o", built, package.filePath("submissions/accepted/solution/solution.cpp")}, {}),
                 0);
        QCOMPARE(runCli({"check", "word-search", "--", built}).status, 0);
        const QString validator = package.filePath("input_validators/form/main.py");
        QCOMPARE(statusOf("python3", {validator}, ui::readFile(package.filePath("data/secret/001.in"))), 42);
        QCOMPARE(statusOf("python3", {validator}, "1 1\nA\nAAAAAAAAAAA\n"), 43);
        QVERIFY(textOfPdf(ui::readFile(package.filePath("problem.pdf"))).contains("public boolean exist("));
    }

    void anAssignmentsValidatorsAcceptItsOwnData() {
        const QDir package(folder_.filePath("labyrinth"));
        QCOMPARE(runCli({"assignment", "labyrinth", "-o", package.path()}).status, 0);
        const QString validator = package.filePath("input_validators/form/main.py");
        const QByteArray input = ui::readFile(package.filePath("data/secret/001.in"));
        QCOMPARE(statusOf("python3", {validator}, input), 42);
        QCOMPARE(statusOf("python3", {validator}, QByteArray(input).replace('B', '.')), 43);

        QCOMPARE(statusOf(package.filePath("output_validators/judge/build"), {}, {}), 0);
        const QStringList files{package.filePath("data/sample/01.in"), package.filePath("data/sample/01.ans"),
                                folder_.path()};
        QCOMPARE(statusOf(package.filePath("output_validators/judge/run"), files, ui::readFile(files[1])),
                 42);
        QCOMPARE(statusOf(package.filePath("output_validators/judge/run"), files, "NO\n"), 43);
    }

    void aWorksheetsKeyHasTheLessonsSavedAnswers() {
        const QString key = folder_.filePath("key.pdf");
        const CliResult result =
            runCli({"worksheet", CHALKGRID_SOURCE_DIR "/tests/model/data/version-2.chalkgrid", "--answers",
                    "-o", key});
        QCOMPARE(result.status, 0);
        QVERIFY(result.error.contains("left out"));
        QVERIFY(textOfPdf(ui::readFile(key)).contains("2 cells have changed"));
    }

    void snakesVariantsReachEveryCommand() {
        QCOMPARE(runCli({"snake", "--rules", "wrap", "--steps", "1000000000"}, "10.\n...\n").out,
                 ".10\n...\n");
        QCOMPARE(runCli({"route", "--rules", "wrap"}, "@#.10\n").out, "1 R\n");
        QCOMPARE(runCli({"snake", "--rules", "torus"}, "10.\n").status, 2);
        QCOMPARE(runCli({"check", "snake", "--rules", "solid-tail,wrap", "--", CHALKGRID_CLI, "snake",
                         "--rules", "wrap,solid-tail"})
                     .status,
                 0);
        const QDir package(folder_.filePath("snake"));
        QCOMPARE(runCli({"assignment", "snake", "--rules", "wrap,solid-tail", "-o", package.path()}).status,
                 0);
        const QByteArray statement = ui::readFile(package.filePath("problem_statement/problem.en.tex"));
        QVERIFY(statement.contains("The board wraps") && statement.contains("the tail too") &&
                !statement.contains("leaves the board"));
        QCOMPARE(statusOf("python3", {package.filePath("input_validators/validate.py")},
                          ui::readFile(package.filePath("data/secret/02.in"))),
                 42);
    }
};

const bool added = chalkgrid::addTest<ExerciseCommandsTest>("exercise_commands");

} // namespace exercise_commands_test

#include "exercise_commands_test.moc"
