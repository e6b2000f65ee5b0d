// From a platform's download to its marks, in the window.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/archive.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/marks/class_table.h"
#include "ui/widgets/marks/class_window.h"
#include "ui/widgets/program/code_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabWidget>

namespace class_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class ClassTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    static Files download() {
        const QByteArray right = readFile(CHALKGRID_SOURCE_DIR "/tests/programs/tictactoe/judge.c");
        const QByteArray wrong = QByteArray(right).replace("048246", "048");
        return {{"Ada_1_assignsubmission_file/judge.c", right},
                {"Bo_2_assignsubmission_file/judge.c", wrong},
                {"Cy_3_assignsubmission_file/judge.c", wrong},
                {"Di_4_assignsubmission_file/a.c", wrong},
                {"Di_4_assignsubmission_file/b.c", right}};
    }

    static ClassWindow& dropped(WindowFixture& app, const Files& files) {
        writeFile(app.home.path("class.zip"), zipOf(files));
        if (!dropFile(&app.board(), app.home.path("class.zip")) ||
            !QTest::qWaitFor([&] { return app.window.findChild<ClassWindow*>() != nullptr; }, patience)) {
            qFatal("The class was not checked");
        }
        return *app.window.findChild<ClassWindow*>();
    }

    static QString column(const ClassWindow& window, int number) {
        const QAbstractItemModel* model = window.findChild<ClassTable*>()->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            cells << model->index(row, number).data().toString();
        }
        return cells.join(u'|');
    }

private slots:
    void aDownloadIsDroppedLookedOverAndGivenBack() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        ClassWindow& window = dropped(app, download());
        auto* table = window.findChild<ClassTable*>();
        QCOMPARE(column(window, ClassTable::Name), "Di|Bo|Cy|Ada");
        QCOMPARE(column(window, ClassTable::Alike), "|A|A|");
        QCOMPARE(window.findChild<QLabel*>("headline")->text(), "1 of 4 programs passed. To look at: 1.");

        auto* files = named<QComboBox>(window, "Their files");
        QTRY_COMPARE(files->count(), 2);
        files->setCurrentText("b.c");
        QVERIFY(window.findChild<CodeView*>()->toPlainText().contains("048246"));
        press(window, "Check with this as the program");
        QTRY_COMPARE_WITH_TIMEOUT(column(window, ClassTable::Result),
                                  "passed|wrong answer|wrong answer|passed", patience);
        QVERIFY(app.window.findChild<ResultWindow*>() == nullptr);

        table->selectRow(1);
        QTest::keyClicks(named<QPlainTextEdit>(window, "Comment for all with the same failures"),
                         "Two <diagonals>!");
        QTest::keyClicks(named<QLineEdit>(window, "Your own mark"), "62,5");
        QTest::keyClick(named<QLineEdit>(window, "Your own mark"), Qt::Key_Return);
        writeFile(app.home.path("sheet.csv"), "Identifier,Grade,Maximum grade,Feedback comments\nParticipant "
                                              "2,,20,\nParticipant 3,,20,\nParticipant 4,,20,\n");
        QVERIFY(dropFile(&window, app.home.path("sheet.csv")));
        onDialog([](QWidget& form) { press(form, "OK"); });
        QTRY_VERIFY(window.findChild<QLabel*>("rule")->text().contains("out of 20"));
        QCOMPARE(named<QLineEdit>(window, "Your own mark")->text(), "12.5");

        const Answers answers({"Close"});
        withPath(app.home.path(""), [&] { press(window, "Save marks and feedback…"); });
        const QByteArrayList rows = readFile(app.home.path("class-results/grades.csv")).split('\n');
        QVERIFY2(rows[1].startsWith("Participant 2,12.5,20,") && rows[2].contains("Two <diagonals>!") &&
                     rows[3].startsWith("Participant 4,20,"),
                 rows.join('\n'));
        QVERIFY(readFile(app.home.path("class-results/feedback/Cy.html")).contains("Two &lt;diagonals&gt;!"));

        named<QLineEdit>(window, "Find a name or a mistake")->setText("diagonal");
        table->sortByColumn(ClassTable::Mark, Qt::DescendingOrder);
        QCOMPARE(column(window, ClassTable::Name), "Cy|Bo");
        press(window, "Add the commonest mistakes to the lesson");
        QVERIFY(app.boards().front().notes.startsWith(
            "Programs that went wrong in this way: 2 of 4.\n\nA diagonal is missed."));
        press(window, "Run on its failing board");
        QTRY_COMPARE_WITH_TIMEOUT(app.tab().session().program().name(), "judge.c", patience);
    }

    void herWorkOutlivesTheWindowAndASecondDownload() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        ClassWindow& first = dropped(app, download());
        first.marks().setReview(3, {.main = "b.c"});
        first.marks().setReview(2, {.share = 0.5, .comment = "Half"});
        first.marks().setReview(1, {.share = 0.25, .comment = "A quarter"});
        first.marks().shareComment(1, "For both");
        QTRY_VERIFY_WITH_TIMEOUT(!first.marks().isSaving(), patience);

        MainWindow later(allGames(), app.preferences);
        later.show();
        later.showGame(*findGame("tictactoe"));
        Files files = download();
        files["Bo_2_assignsubmission_file/judge.c"] += "/* again */";
        files["Ed_5_assignsubmission_file/judge.c"] = files["Bo_2_assignsubmission_file/judge.c"];
        writeFile(app.home.path("class (1).zip"), zipOf(files));
        later.openFile(app.home.path("class (1).zip"));
        QTRY_VERIFY_WITH_TIMEOUT(later.findChild<ClassWindow*>(), patience);
        ClassWindow& window = *later.findChild<ClassWindow*>();
        const ClassRun& run = window.marks().run();
        QCOMPARE(column(window, ClassTable::Name), "Bo|Cy|Ed|Ada|Di");
        QVERIFY(!run.students[1].review.share && hasPassed(run.students[3].result));
        QCOMPARE(run.rule.markOf(run.students[2]), 50);
        QCOMPARE(run.students[4].review.sharedComment, "For both");
        press(window, "Use my earlier review");
        QCOMPARE(run.rule.markOf(run.students[1]), 25);
    }

    void theRuleIsTheLessons() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        const ClassWindow& window = dropped(
            app, {{"ada_1042_7_a.py", readFile(CHALKGRID_SOURCE_DIR "/tests/programs/tictactoe/judge.py")
                                          .replace("\"Draw\"", "\"X win\"")}});
        onDialog([](QWidget& form) {
            named<QDoubleSpinBox>(form, "Points")->setValue(10);
            named<QDoubleSpinBox>(form, "Weight of “Draw”")->setValue(2);
            press(form, "OK");
        });
        press(window, "Points and weights…");
        QCOMPARE(column(window, ClassTable::Mark), "6.6");
        QVERIFY(app.window.isWindowModified() &&
                writeLesson(app.window.lesson().contents()).contains("\"Draw\": 2"));
        app.window.lesson().undoStack().undo();
        QCOMPARE(column(window, ClassTable::Mark), "80");
    }

    void aSingleCheckLeavesTheClassAlone() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        ClassWindow& window = dropped(app, download());
        const QString marks = column(window, ClassTable::Mark);
        HandIn other = window.marks().run().students[3].handIn;
        other.main = "b.c";
        app.window.findChild<CheckPanel*>()->checkOne(other);
        QTRY_VERIFY_WITH_TIMEOUT(app.window.findChild<ResultWindow*>() != nullptr, patience);
        QVERIFY(app.window.findChild<ResultWindow*>()
                    ->findChild<QLabel*>("headline")
                    ->text()
                    .startsWith("Passes"));
        QCOMPARE(column(window, ClassTable::Mark), marks);
        QVERIFY(window.marks().run().students[3].review == Review());
    }

    void aClassAndItsSharedFilesOutlastOtherRules() {
        WindowFixture app("snake");
        Lesson& lesson = app.window.lesson();
        const Game& plain = *findGame("snake");
        storeFile(app.home.path("course/helper.py"), "def help():\n    pass\n");
        lesson.setChecking(plain, {.shared = app.home.path("course")});
        const ClassWindow& first = dropped(
            app, {{"ada_1042_7_a.py", "import helper\n" + readFile(CHALKGRID_SOURCE_DIR
                                                                   "/tests/programs/snake/snake_move.py")}});
        QCOMPARE(column(first, ClassTable::Mark), "100");

        lesson.putGame(plain.withRules({"solid-tail"}), {});
        app.tab().findChild<QTabWidget*>()->setCurrentIndex(2);
        QCoreApplication::processEvents();
        press(app.tab(), "Mark by these");
        QTRY_VERIFY_WITH_TIMEOUT(app.window.findChild<ClassWindow*>() != nullptr, patience);
        QCOMPARE(column(*app.window.findChild<ClassWindow*>(), ClassTable::Result), "wrong answer");

        lesson.undoStack().undo();
        app.tab().findChild<QTabWidget*>()->setCurrentIndex(2);
        QCoreApplication::processEvents();
        press(app.tab(), "Show");
        QCOMPARE(column(*app.window.findChild<ClassWindow*>(), ClassTable::Mark), "100");
    }

    void theOptionsAreTheLessons() {
        WindowFixture app("tictactoe");
        app.tab().findChild<QTabWidget*>()->setCurrentIndex(2);
        app.press("Options");
        QTest::keyClicks(named<QLineEdit>(app.tab(), "Folder of shared files"), app.home.path("week/course"));
        QTest::keyClicks(named<QLineEdit>(app.tab(), "Files to leave out"), "a*.c, b.py");
        QCOMPARE(app.undoSteps(), 1);
        QVERIFY(QDir().mkpath(app.home.path("week")) &&
                app.window.files().saveTo(app.home.path("week/a.chalkgrid")));
        app.window.lesson().undoStack().undo();
        QCOMPARE(named<QLineEdit>(app.tab(), "Files to leave out")->text(), "");
        app.window.lesson().undoStack().redo();

        QVERIFY(QDir().rename(app.home.path("week"), app.home.path("moved")));
        app.window.openFile(app.home.path("moved/a.chalkgrid"));
        const Extras extras = app.window.lesson().checkOptions(*findGame("tictactoe")).extras;
        QCOMPARE(textOf(extras.shared.at(0)), app.home.path("moved/course"));
        QCOMPARE(extras.leftOut, (QStringList{"a*.c", "b.py"}));
    }

    void aPlainFolderIsAClassAndALikeNameIsConfirmed() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        for (const char* name : {"class/ada-quill.c", "class/bo.c"}) {
            storeFile(app.home.path(name), download().begin()->second);
        }
        {
            const Answers answers({"A Whole Class's"});
            app.window.openFile(app.home.path("class"));
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.window.findChild<ClassWindow*>() != nullptr, patience);
        ClassWindow& window = *app.window.findChild<ClassWindow*>();
        writeFile(app.home.path("sheet.csv"), "Name,Grade\nAda Quill,\nBo,\n");
        QVERIFY(dropFile(&window, app.home.path("sheet.csv")));
        onDialog([](QWidget& columns) {
            press(columns, "OK");
            onDialog([](QWidget& rows) {
                press(rows, "Take “Ada Quill”");
                press(rows, "OK");
            });
        });
        QTRY_COMPARE(window.marks().run().students[0].review.row, "Ada Quill");
        QCOMPARE(window.marks().sheet()->grades.filledIn(window.marks().run()).csv,
                 "Name,Grade\nAda Quill,100\nBo,100\n");
    }

    void aPlainArchiveIsAskedAbout() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        const Answers answers({"One Student's"});
        writeFile(app.home.path("work.zip"), zipOf({{"a.c", download().begin()->second}}));
        app.window.openFile(app.home.path("work.zip"));
        QTRY_COMPARE_WITH_TIMEOUT(app.tab().session().program().name(), "a.c", patience);
    }
};

const bool added = chalkgrid::addTest<ClassTest>("class");

} // namespace class_test

#include "class_test.moc"
