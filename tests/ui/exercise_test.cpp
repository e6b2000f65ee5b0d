#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/maker/exercise_form.h"
#include "ui/output/picture.h"
#include "ui/widgets/practice/practice_window.h"
#include "ui/widgets/present/presenter.h"
#include "ui/widgets/program/code_view.h"
#include "ui/window/exercise_actions.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace exercise_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr int patience = 120'000;
constexpr auto versionTwo = CHALKGRID_SOURCE_DIR "/tests/model/data/version-2.chalkgrid";

void chooseFromPlus(const WindowFixture& app, const QString& item) {
    emit app.window.exerciseActions().addMenu()->aboutToShow();
    const QMenu* menu = app.window.exerciseActions().addMenu();
    for (const QMenu* each : QList{menu} + menu->findChildren<const QMenu*>()) {
        for (QAction* action : each->actions()) {
            if (action->text().remove(u'&').startsWith(item)) {
                action->trigger();
                return;
            }
        }
    }
    qFatal("The + has no %s", qPrintable(item));
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void thePlusAddsATabAndUndoTakesItAway() {
        WindowFixture app;
        QCOMPARE(app.window.tabs().count(), 3);
        chooseFromPlus(app, "Rooms");
        QCOMPARE(app.window.tabs().tabText(app.window.tabs().currentIndex()), "Rooms");
        QTRY_VERIFY(!app.expected().isEmpty());
        WindowFixture::keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(app.window.tabs().count(), 3);
        QVERIFY(app.board().hasFocus());
    }

    void theAnswerFollowsAPaintingDragAndASinglePiece() {
        WindowFixture app("labyrinth", "A.B\n...\n");
        QTRY_COMPARE(app.expected(), "YES/2/RR");
        app.mouse().hold({{1, 0}});
        app.mouse().move({1, 1});
        QTRY_COMPARE(app.expected(), "NO");
        app.mouse().release({1, 1});
        app.mouse().drag({{2, 0}, {2, 1}, {0, 1}});
        QTRY_COMPARE(app.headline(), "A path of 1 step");
        QCOMPARE(app.shown(), "2 3/A#./B#.");
        QCOMPARE(app.undoSteps(), 2);
        app.mouse().drag({{0, 1}, {0, 0}});
        QVERIFY(app.board().message().contains("in the way"));
    }

    void anAnswerIsNeverShownForAnotherBoard() {
        WindowFixture app("rooms", ".......\n");
        int shown = 0;
        connect(&app.player(), &Player::changed, [&] {
            if (const QString expected = app.player().scene()->expectedText(0); !expected.isEmpty()) {
                QCOMPARE(expected.toInt(),
                         app.shown().section(u'/', 1).split(u'#', Qt::SkipEmptyParts).size());
                ++shown;
            }
        });
        for (const int x : {1, 3, 5, 2, 3, 0, 6}) {
            app.mouse().click({x, 0});
            QTest::qWait(x);
        }
        QTRY_COMPARE(app.expected(), "1");
        QVERIFY(shown > 0);
    }

    void theEdgeResizesAndKeepsTheGoal() {
        WindowFixture app("labyrinth", "A...\n....\n...B\n");
        app.mouse().dragEdge({-2, 1});
        QCOMPARE(app.shown(), "4 2/A./../.B/..");
        QCOMPARE(app.undoSteps(), 1);
    }

    void theTrayTheKeysAndTheParametersEdit() {
        WindowFixture app("2048", "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n");
        app.press("16");
        app.mouse().drag({{1, 0}, {2, 0}});
        app.board().pointAt({3, 0});
        QTest::keyClicks(&app.board(), "4");
        named<QComboBox>(app.tab(), "Direction")->setCurrentText("right");
        QTRY_VERIFY(app.expected().startsWith("0 0 32 4/"));
        QCOMPARE(app.player().scene()->describeCell({2, 0}, app.player().frame()),
                 "row 0, column 2: 16, becomes 32");
        app.window.pasteText("2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
        QTRY_VERIFY(app.expected().startsWith("0 0 0 2/"));
    }

    void playFeedsTheAnswerBackIn() {
        WindowFixture app("life", "#..\n.#.\n..#\n");
        app.player().setSpeed(32);
        QTRY_COMPARE(app.headline(), "2 cells change");
        WindowFixture::keys({Qt::Key_Space});
        QTRY_COMPARE(app.shown(), "3 3/.../.../...");
        QTRY_VERIFY(!app.player().isPlaying());
        QCOMPARE(app.player().scene()->lastPosition(), 2);
    }

    void aHiddenAnswerIsNotDrawn() {
        WindowFixture app("labyrinth", "A..B\n");
        const ScenePtr pending = app.boards().front().scene;
        const QImage bare = imageOf({pending, {{0}, true}});
        QTRY_COMPARE(app.expected(), "YES/3/RRR");
        QVERIFY(!lookAlike(imageOf({app.player().scene(), app.player().frame()}), bare));
        app.press("Hide answers");
        QCOMPARE(app.expected(), "?");
        QVERIFY(lookAlike(imageOf({app.player().scene(), app.player().frame()}), bare));
    }

    void practiceTakesAnyRightPath() {
        WindowFixture app("labyrinth", "A.\n.B\n");
        app.tab().session().duplicateBoard();
        app.tab().session().duplicateBoard();
        app.choose("Practice from the Start");
        auto* practice = app.window.findChild<PracticeWindow*>();
        const Pointer mouse{*practice->findChild<BoardView*>()};
        for (const Cell corner : {Cell{1, 0}, Cell{0, 1}, Cell{0, 0}}) {
            named<QPlainTextEdit>(*practice, "Your answer")->setPlainText("YES 2");
            mouse.click(corner);
            mouse.click(corner == Cell() ? Cell{1, 0} : Cell{1, 1});
            press(*practice, "Check my answer");
            if (corner != Cell()) {
                press(*practice, "Next question");
                QCoreApplication::processEvents();
            }
        }
        QCOMPARE(practice->findChild<QLabel*>("score")->text(), "Score: 2 of 3, with 0 to go");
    }

    void aLessonPresentsUnaskedAndRunsOnlyOnceAllowed() {
        WindowFixture app;
        app.window.openFile(versionTwo);
        app.window.showGame(*app.window.lesson().games().back());
        app.choose("Present");
        auto* presenter = app.window.findChild<Presenter*>();
        presenter->lecture().next();
        QCOMPARE(presenter->findChild<VerdictCard*>()->headline(), "2 cells have changed");
        presenter->close();
        app.activate();

        app.mouse().click({1, 1});
        QTRY_COMPARE(app.headline(), "The answer is unknown");
        onDialog([](QWidget& dialog) {
            QVERIFY(dialog.findChild<CodeView*>()->toPlainText().contains("There is no sand."));
            press(dialog, "Run Them");
        });
        app.press("Review…");
        QTRY_COMPARE_WITH_TIMEOUT(app.headline(), "4 cells change", patience);
        QVERIFY(QSettings().contains("exercises/allowed"));

        app.press("Step through the solution");
        ProgramPlayer& program = app.tab().session().programPlayer();
        QTRY_VERIFY_WITH_TIMEOUT(program.recording(), patience);
        QVERIFY(program.runToCell({1, 2}));
        QCOMPARE(app.tab().findChild<CodeView*>()->litLine().trimmed(), "if board[r][c] == \" \":");
    }

    void aStudentsProgramRunsOnTheBoard() {
        WindowFixture app("rooms", ".#\n..\n");
        writeFile(app.home.path("rooms.py"), "print(1)\n");
        dropFile(&app.board(), app.home.path("rooms.py"));
        const ProgramPlayer& program = app.tab().session().programPlayer();
        QTRY_COMPARE_WITH_TIMEOUT(program.verdict().headline, "rooms.py agrees.", patience);
        app.mouse().click({0, 1});
        QTRY_COMPARE_WITH_TIMEOUT(program.verdict().headline, "rooms.py disagrees: 1, not 2.", patience);
    }

    void aDraftKeepsAllOfABundledExercise() {
        for (const char* name : {"labyrinth", "2048"}) {
            const ExerciseDefinition& original = exerciseOf(*findGame(name))->definition();
            const DrawnExercisePtr copy = Draft::of(original).drawn();
            QCOMPARE(copy->definition().programFiles(), original.programFiles());
            for (const QString& key : original.manifest.keys()) {
                QCOMPARE(copy->definition().manifest[key], original.manifest[key]);
            }
        }
    }

    void theFormMakesAnExerciseThatIsSavedWithItsAnswers() {
        WindowFixture app;
        onDialog([](QWidget& dialog) {
            named<QLineEdit>(dialog, "Title")->setText("Walls & more");
            named<QSpinBox>(dialog, "Most rows")->setValue(2);
            named<QSpinBox>(dialog, "Most columns")->setValue(2);
            named<QLineEdit>(dialog, "Text 2")->setText(".");
            QTRY_VERIFY(dialog.findChild<QLabel*>("fault")->text().startsWith("Two pieces are written"));
            named<QLineEdit>(dialog, "Text 2")->setText("W");
            QTRY_VERIFY(dialog.findChild<QLabel*>("fault")->text().isEmpty());
            Pointer{*dialog.findChild<BoardView*>()}.click({1, 1});
            QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<VerdictCard*>()->headline(), "1", patience);
            press(dialog, "Create");
        });
        chooseFromPlus(app, "New Exercise");
        QCOMPARE(app.window.tabs().tabText(3), "Walls && more");
        QCOMPARE(app.shown(), "2 2/../.W");
        QVERIFY(app.window.files().saveTo(app.home.path("a.chalkgrid")));
        QVERIFY(readFile(app.home.path("a.chalkgrid")).simplified().contains(R"("answers": [ [ "1" ] ])"));
    }

    void aSnakeThatWrapsIsDrawnAndSteeredAcrossTheEdge() {
        WindowFixture app("snake", "..10\n....\n");
        chooseFromPlus(app, "The Board Wraps");
        QCOMPARE(app.window.tabs().tabText(0), "Snake (wrap)");
        QCOMPARE(app.expected(), "0..1/....");
        QVERIFY(app.player().scene()->listing(1).contains("    wrap to the opposite edge"));
        app.mouse().drag({{3, 0}, {4, 0}});
        QCOMPARE(app.shown(), "0.21/....");
        app.press("Steer");
        WindowFixture::keys({Qt::Key_Up});
        QCOMPARE(app.shown(), "1..2/0...");
        app.window.lesson().undoStack().setIndex(0);
        QCOMPARE(app.expected(), "YOU LOST");
    }
};

const bool added = chalkgrid::addTest<ExerciseTest>("exercise");

} // namespace exercise_test

#include "exercise_test.moc"
