// A mark is written where it is certain, and what the teacher has said stays.
#include "tests/qt_main.h"

#include "engine/grid/notation.h"
#include "tests/runner/fixture.h"
#include "ui/marking/class_wording.h"
#include "ui/marking/review_book.h"
#include "ui/output/marks/feedback.h"
#include "ui/output/marks/results_folder.h"
#include "ui/runner/exercise/exercise.h"

#include <QStandardPaths>
#include <QUuid>

namespace marks_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class MarksTest : public QObject {
    Q_OBJECT

    const QByteArray judge = program("tictactoe/judge.py");

    static ClassRun marked(const ProgrammingTask& task, const Desk& desk, const QStringList& upheld = {}) {
        ClassRun run = listClass(task, pathOf(desk.path("class")), {}, ResultsFolder::holdsResults);
        checkClass(task, run, {.check = desk.options, .upheld = upheld}, {});
        return run;
    }

    static QString marksOf(const ClassRun& run) {
        QStringList marks;
        for (const Student& student : run.students) {
            const std::optional<double> mark = run.rule.markOf(student);
            marks << (mark ? ClassWording::number(*mark) : student.isHeld() ? "held" : "none");
        }
        return marks.join(u' ');
    }

    /// It counts the walls of a row, up to `most`.
    static QByteArray counter(const QByteArray& most) {
        return "#include <stdio.h>\nint main(void) { int n = 0, c; while ((c = getchar()) != EOF) n += c == "
               "'#' && n < " +
               most + "; printf(\"%d\\n\", n); }";
    }

    static ExercisePtr walls(const QByteArray& columns, const Files& more = {},
                             const QByteArray& members = {}) {
        Files files = more;
        files["solution.c"] = counter("9");
        files["exercise.json"] =
            R"({"format": "chalkgrid-exercise", "version": 1, "title": "Walls", "rows": [1, 1], "solution": "solution.c", )" +
            members +
            R"("palette": [{"text": ".", "name": "floor"}, {"text": "#", "name": "wall"}], "columns": [1, )" +
            columns + "]}";
        const auto exercise = std::make_shared<const Exercise>(files);
        exercise->programs().allow();
        return exercise;
    }

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void theMarkFollowsTheWork() {
        const Desk desk({{"class/a.py", judge},
                         {"class/b.py", "print('How many?')\n" + judge + "input('Press Enter')\n"},
                         {"class/c.py", "for _ in range(int(input())): print('Invalid')"},
                         {"class/d.py", "for _ in range(int(input())): print('Invalid\\nX win\\nO "
                                        "win\\nDraw\\nNext win\\nNext cannot win')"},
                         {"class/e.py", QByteArray(judge).replace("\"Draw\"", "\"A tie\"")},
                         {"class/f.py", QByteArray(judge).replace("\"Draw\"", "\"X win\"")}});
        ClassRun run = marked(briefTask("tictactoe"), desk);
        QCOMPARE(marksOf(run), "100 90 0 0 held 80");
        QVERIFY(!hasPassed(run.students[1].result) && !ClassWording::doubts(run.students[2]).isEmpty());
        QCOMPARE(ClassWording::reasonForMark(run.rule, run.students[5]),
                 "Averaged over the groups of cases, 85.7% of your answers are right; counted from the 29.4% "
                 "that ignoring the board can get, that is 79.7% of the points.");
        run.students[4].review.isSeen = true;
        run.rule = {.points = 5, .step = 2.5, .formCost = 0};
        QCOMPARE(marksOf(run), "5 5 0 0 2.5 2.5");
        run.rule = {.weights = {{"Draw", 0}}, .formCost = 100};
        QCOMPARE(marksOf(run), "100 0 0 0 100 100");

        run.students[3].review = {.sharedComment = "From before", .sharedWith = 7};
        spreadComments(run.students);
        QCOMPARE(ClassWording::teachersWords(run.students[3]), QStringList("From before"));
        run.students[5].review = {0.5, "See me"};
        const QByteArray page = feedbackPage(*findGame("tictactoe"), run.students[5], run.rule, DiskCache());
        QVERIFY(page.indexOf("Mark: 50") < page.indexOf("See me") &&
                page.indexOf("See me") < page.indexOf("Fails "));
        QVERIFY(page.contains("def judge("));
        const QByteArray text = feedbackNamed("a.py", page, run.students[5], run.rule);
        QVERIFY(text.contains("See me") && text.contains("Smallest failing input") && !text.contains('<'));
    }

    void theStudentsCopyLacksTheFurtherCases() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        const ExercisePtr exercise = walls("30");
        const Suite& suite = exercise->task().suite();
        const auto copy = std::make_shared<const Exercise>(exercise->studentsCopy({}, {}));
        QVERIFY(suite.whyAllShared.isEmpty() && !copy->task().suite().whyAllShared.isEmpty());
        QVERIFY(std::ranges::count(suite.cases, true, &check::Case::isFurther) >= 100);
        for (const check::Case& one : suite.cases) {
            QCOMPARE(copy->known(grid::readBoard(copy->form(), one.text)).has_value(), !one.isFurther);
        }
        QVERIFY(walls("4")->task().suite().whyAllShared.contains("too few boards"));
    }

    void aClassThatAgreesAgainstTheExerciseIsHeard() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        const ExercisePtr exercise = walls("20");
        Desk desk({{"class/a.c", counter("99")}, {"class/b.c", counter("98")}, {"class/c.c", counter("97")}});
        const ClassRun run = marked(exercise->task(), desk);
        QCOMPARE(marksOf(run), "held held held");
        QCOMPARE(run.dispute.value().shown.run.output, "10\n");
        QVERIFY(!marksOf(marked(exercise->task(), desk, run.dispute->inputs))
                     .contains(QRegularExpression("held|100")));
        desk.options.dropped = run.dispute->inputs;
        storeFile(desk.path("class/d.c"), counter("8"));
        QCOMPARE(marksOf(marked(exercise->task(), desk)), "100 100 100 held");
    }

    void aJudgeThatCrashesGivesNoMark() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        const ExercisePtr exercise = walls(
            "2",
            {{"judge.py",
              "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))\n"}},
            R"("judge": "judge.py", )");
        const ClassRun run =
            marked(exercise->task(), Desk({{"class/a.py", "print('many')"}, {"class/b.c", counter("9")}}));
        QCOMPARE(marksOf(run), "none 100");
        QVERIFY(run.teachersTrouble().at(0).message.contains("judge.py crashes"));
    }

    void twoWindowsKeepEachOthersWordsAndADamagedFileStays() {
        const QString exercise = QUuid::createUuid().toString();
        const ReviewBook book(exercise, Platform::Plain);
        Student student{.name = "Ada", .fingerprint = "work"};
        for (const Review& review : {Review{.share = 0.5}, Review{.comment = "Neat"}}) {
            student.review = review;
            book.keep(student, ReviewBook::differences({}, review));
        }
        book.recall(student);
        QVERIFY(student.review == (Review{0.5, "Neat"}));
        Student later{.name = "Ada", .fingerprint = "other work"};
        book.recall(later);
        QVERIFY(later.isHeld() && later.review == Review());
        later.review.row = "Ada Quill";
        book.keep(later, {"row"});
        book.recall(later);
        QVERIFY(later.isHeld());

        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/reviews");
        for (const QFileInfo& file : folder.entryInfoList({"*.json"})) {
            if (readFile(file.filePath()).contains(exercise.toUtf8())) {
                writeFile(file.filePath(), "{\"reviews\": [{\"comment\": \"Ne");
            }
        }
        book.recall(student);
        QVERIFY(student.isHeld());
        book.keep(student, {});
        const QFileInfoList kept =
            folder.entryInfoList({QFileInfo(student.damagedReviews).fileName() + ".damaged*"});
        QVERIFY(readFile(kept.value(0).filePath()).endsWith("Ne"));
        QVERIFY(QDir(folder).removeRecursively());
    }

    void anotherClassesResultsAreNotReplaced() {
        const Desk monday({{"class/ann.js", ""}});
        const ResultsFolder out(monday.path("out"));
        const Game& game = *findGame("snake");
        QCOMPARE(out.write(game, marked(briefTask("snake"), monday), {}, DiskCache()), QStringList());
        const ResultsFolder again(monday.path("out"));
        QVERIFY_THROWS_EXCEPTION(FileError, again.prepare(game, {.students = {{.name = "bo"}}}));
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 again.prepare(*findGame("tictactoe"), {.students = {{.name = "ann"}}}));
        QVERIFY_THROWS_NO_EXCEPTION(again.prepare(game, {.students = {{.name = "ann"}, {.name = "bo"}}}));
    }

    void studentsNeitherMergeNorVanish() {
        const auto namesIn = [](const QByteArray& zip) {
            const Desk desk({{"class.zip", zip}});
            QStringList names;
            for (const Student& student : listClass(briefTask("snake"), pathOf(desk.path("class.zip")), {},
                                                    ResultsFolder::holdsResults)
                                              .students) {
                names << student.name + u':' + gather(student.handIn, {}).sources.at(0).whole;
            }
            return names.join(u' ');
        };
        QCOMPARE(namesIn(zipOf({{"JosX/a.py", "1"}, {"JosY/a.py", "2"}})
                             .replace("JosX", "Jos\x8a")
                             .replace("JosY", "Jos\x82")),
                 "Josè:1 José:2");
        QCOMPARE(namesIn(zipOf({{"a*b/a.py", "1"}, {"a?b/b.py", "2"}})), "a_b:1 a_b (2):2");
        QCOMPARE(namesIn(zipOf({{"1-2 - Ada - Mar 1, 2026 926 PM - a.py", "1"},
                                {"1-2 - Ada - Mar 1, 2026 931 PM/report.pdf", "%PDF"}})),
                 "Ada:1");
    }
};

const bool added = chalkgrid::addTest<MarksTest>("marks");

} // namespace marks_test

#include "marks_test.moc"
