// Setting an assignment, and marking a class.
#include "tests/cli/check_fixture.h"
#include "tests/pdf_text.h"
#include "tests/qt_main.h"

#include <QImage>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTest>

namespace course_commands_test {

using namespace check_fixture;

class CourseCommandsTest : public QObject, Scratch {
    Q_OBJECT

private slots:
    void init() { folder_.emplace(); }

    void aClassIsNotMarkedForTheTeachersTrouble() {
        put("class/ann.py", contentsOf(programs + "tictactoe/judge.py"));
        QStringList arguments{"check",    "tictactoe", "--class", folder_->filePath("class"),
                              "--memory", "2",         "-o",      folder_->filePath("out")};
        const CliResult result = runCli(arguments);
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("Raise --memory"));
        QVERIFY(contentsOf(folder_->filePath("out/results.csv")).contains("\nann,not checked,,"));

        arguments.back() = folder_->filePath("class/ann.py/out");
        const CliResult refused = runCli(arguments);
        QVERIFY(refused.status == 2 && refused.out.isEmpty() && refused.error.contains("cannot write"));
    }

    void checksAClass() {
        const QByteArray right = contentsOf(programs + "tictactoe/judge.c");
        const QByteArray noDiagonal = spoilt("tictactoe/judge.c", "048246", "048");
        put("class/=1+1 $(a) <b>;.c", noDiagonal);
        put("class/-o.c", noDiagonal);
        put("class/first/src/main.c", "#include \"course.h\"\n" + right);
        put("class/first/Driver.c", "not C at all");
        put("class/second.py", "def (");
        put("class/third/notes.txt", "");
        put("class/roster.txt", "");
        const QString out = folder_->filePath("class/out");
        const QStringList arguments{"check",       "tictactoe", "--class",  folder_->filePath("class"),
                                    "-o",          out,         "--shared", put("headers/course.h", "\n"),
                                    "--leave-out", "driver.*"};
        const CliResult result = runCli(arguments);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.out.contains("1 of 5 programs passed"), result.out + result.error);
        QVERIFY(result.out.contains("2  A diagonal is missed"));

        const QByteArrayList rows = contentsOf(out + "/results.csv").split('\n');
        QCOMPARE(rows.size(), 7);
        QVERIFY(rows[0].contains(",Draw (of 16),"));
        QVERIFY(rows[1].startsWith("'-o,wrong answer,"));
        QVERIFY(rows[2].startsWith("\"'=1+1 $(a) <b>;\",wrong answer,"));
        QCOMPARE(rows[3], "first,passed,0,,13637,568,626,316,16,2358,2162,src/main.c,,100,100,,,,,\r");
        QVERIFY(rows[4].startsWith("second,compile error,"));
        QVERIFY(rows[5].startsWith("third,no program,"));
        const QByteArray page = contentsOf(out + "/feedback/=1+1 $(a) _b_;.html");
        QVERIFY(page.contains("A diagonal is missed") && page.contains("&lt;b&gt;") && !page.contains("<b>"));
        const QByteArray picture = page.mid(page.indexOf("base64,") + 7).split('"').constFirst();
        QVERIFY(QImage::fromData(QByteArray::fromBase64(picture)).width() > 600);
        QCOMPARE(result.error, "Not checked, being neither source files nor folders: roster.txt\nNo mark, "
                               "for want of a verdict: third.\n");
        QVERIFY(contentsOf(out + "/feedback/second.html").contains("SyntaxError"));
        QCOMPARE(runCli(arguments).out, result.out); // Its own results are not taken for a student.
    }

    void aSheetInAnotherLanguageIsAskedAboutBeforeAnythingRuns() {
        put("class/Ada_7_assignsubmission_file/a.c", contentsOf(programs + "tictactoe/judge.c"));
        QStringList arguments{"check",
                              "tictactoe",
                              "--class",
                              folder_->filePath("class"),
                              "-o",
                              folder_->filePath("out"),
                              "--json",
                              "--gradebook",
                              put("sheet.csv", "ID;Bewertung;Bestwertung\nTeilnehmer/in7;;12,50\n")};
        const CliResult asked = runCli(arguments);
        QVERIFY2(asked.status == 2 &&
                     asked.error.contains("ID; Bewertung; Bestwertung. Name one with --grade-column"),
                 asked.error);
        QVERIFY(!QFile::exists(folder_->filePath("out")));
        const CliResult result = runCli(arguments << "--grade-column"
                                                  << "Bewertung");
        QCOMPARE(QJsonDocument::fromJson(result.out)["Ada"]["score"], 12.5);
        QCOMPARE(contentsOf(folder_->filePath("out/grades.csv")),
                 "ID;Bewertung;Bestwertung\nTeilnehmer/in7;12,5;12,50\n");
    }

    void takesTheSamplesFromALesson() {
        const QString lesson =
            put("mine.chalkgrid", contentsOf(CHALKGRID_SOURCE_DIR "/resources/lessons/snake.chalkgrid"));
        QCOMPARE(runCli({"assignment", "snake", "-o", folder_->filePath("a"), "--lesson", lesson}).status, 0);
        QVERIFY(QFile::exists(folder_->filePath("a/data/sample/03.in")));
        QCOMPARE(runCli({"assignment", "tictactoe", "-o", folder_->filePath("b"), "--lesson", lesson}).status,
                 2);

        const CliResult result = runCli({"assignment", "snake", "-o", folder_->filePath("c"), "--lesson",
                                         put("boards.txt", "10#\n\n210.\n")});
        QVERIFY2(result.error.contains("not among the samples: Board 1."), result.error);
        QCOMPARE(contentsOf(folder_->filePath("c/data/sample/01.ans")), ".210\n");
    }

    void aLessonBringsItsRulesUnlessOthersAreNamed() {
        const QString lesson = put(
            "wrap.chalkgrid", R"({"format": "chalkgrid-lesson", "version": 2, "rules": {"snake": ["wrap"]},
                                  "games": {"snake": [{"board": [".10", "..."]}]}})");
        const QDir package(folder_->filePath("package"));
        QCOMPARE(runCli({"assignment", "snake", "-o", package.path(), "--lesson", lesson}).error, "");
        QCOMPARE(contentsOf(package.filePath("data/sample/01.ans")), "0.1\n...\n");

        put("class/wraps.py", contentsOf(package.filePath("submissions/accepted/solution.py")));
        const QStringList marking{
            "check",    "snake", "--class", folder_->filePath("class"), "-o", folder_->filePath("out"),
            "--lesson", lesson};
        QCOMPARE(runCli(marking).status, 0);
        const CliResult other = runCli(marking + QStringList{"--rules", "solid-tail"});
        QCOMPARE(other.status, 1);
        QVERIFY2(other.error.contains("the lesson's rules, which are wrap."), other.error);
    }

    void writesAProblemPackage_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"snake", "tictactoe", "battleship"}) {
            QTest::newRow(game) << game;
        }
    }

    void writesAProblemPackage() {
        QFETCH(QString, game);
        const QDir package(folder_->filePath("package"));
        const CliResult result = runCli({"assignment", game, "-o", package.path()});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out + result.error, "");
        QVERIFY(contentsOf(package.filePath("problem.yaml")).startsWith("name: "));
        QVERIFY(contentsOf(package.filePath("problem_statement/problem.en.tex")).startsWith("\\problemname"));
        for (const char* part : {"data/sample", "data/secret"}) {
            const QFileInfoList files = QDir(package.filePath(part)).entryInfoList({"*.in"});
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files) {
                QCOMPARE(runCli({game, file.filePath()}).out, contentsOf(file.filePath().chopped(2) + "ans"));
            }
            QProcess validator;
            validator.setStandardInputFile(files.back().filePath());
            validator.start("python3", {package.filePath("input_validators/validate.py")});
            QVERIFY(validator.waitForFinished());
            QCOMPARE(validator.exitCode(), 42);
        }
        QVERIFY(contentsOf(package.filePath("problem.yaml")).contains("\nuuid: "));
        QVERIFY(reportOf({game, "--source", package.filePath("submissions/accepted/solution.py")})["passed"]
                    .toBool());
        QVERIFY(contentsOf(package.filePath("package.zip")).contains("domjudge-problem.ini"));
        if (hasPoppler()) {
            const QString handout = textOfPdf(contentsOf(package.filePath("problem.pdf")));
            QVERIFY2(handout.contains("Sample 1") && handout.contains("chalkgrid-cli check " + game) &&
                         !handout.contains(u'`'),
                     qPrintable(handout));
        }
        const QFileInfoList starters = QDir(package.filePath("attachments")).entryInfoList(QDir::Files);
        QVERIFY(!starters.isEmpty());
        for (const QFileInfo& starter : starters) {
            if (starter.suffix() != "java" || !QStandardPaths::findExecutable("javac").isEmpty()) {
                const QJsonObject report = reportOf({game, "--source", starter.filePath()});
                QCOMPARE(report["smallest"]["kind"], "wrong answer");
                for (const QJsonValue finding : report["findings"].toArray()) {
                    QCOMPARE(finding["id"], "same-answer");
                }
            }
        }
        QCOMPARE(runCli({"assignment", game, "-o", package.path()}).status, 2);
    }
};

const bool added = chalkgrid::addTest<CourseCommandsTest>("course_commands");

} // namespace course_commands_test

#include "course_commands_test.moc"
