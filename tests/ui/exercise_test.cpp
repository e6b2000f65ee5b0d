#include "tests/qt_main.h"
#include "tests/ui/exercise_fixture.h"
#include "ui/base/archive.h"
#include "ui/base/files.h"
#include "ui/games/grid/grid_game.h"
#include "ui/output/picture.h"
#include "ui/widgets/practice/practice_window.h"
#include "ui/widgets/present/presenter.h"
#include "ui/widgets/program/code_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextEdit>

namespace exercise_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

const QByteArray robot = R"({"format": "chalkgrid-exercise", "version": 2, "title": "Robot",
            "rows": [1, 3], "columns": [1, 3], "palette": [{"text": ".", "name": "floor"}, {"text": "#", "name": "wall"}],
            "parameters": [{"name": "robot", "cell": 1, "on": ["."]}, {"name": "moves", "letters": "LR", "length": [1, 5]}],
            "input": "{robot} {moves}\n{board}\n", "answer": "cells", "solution": "s.py",
            "function": {"name": "walk", "board": "rows", "returns": "cells"},
            "examples": [{"board": ["...", "#.."], "robot": [1, 1], "moves": "R"}]})";
constexpr int patience = 120'000;
constexpr auto versionTwo = CHALKGRID_SOURCE_DIR "/tests/model/data/version-2.chalkgrid";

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

        ProgramPlayer& program = app.tab().session().programPlayer();
        program.stepThrough(ProgramPlayer::Stepped::Solution);
        QTRY_VERIFY_WITH_TIMEOUT(program.recording() && !program.lines().isRecording(), patience);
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

    void numbersAreTypedAndDragged() {
        WindowFixture app("path-sum", "1 2\n3 4\n");
        app.board().pointAt({1, 0});
        QTest::keyClicks(&app.board(), "137");
        QCOMPARE(app.shown(), "1 2/3 137");
        QTest::keyClicks(&app.board(), "50");
        QCOMPARE(app.shown(), "1 2/3 50");
        const QPoint from = app.mouse().at({0, 0});
        QTest::mousePress(&app.board(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&app.board(), from - QPoint(0, 45));
        QTRY_COMPARE(app.expected(), "56");
        QTest::mouseRelease(&app.board(), Qt::LeftButton, {}, from + QPoint(0, 200));
        QCOMPARE(app.shown(), "1 2/0 50");
    }

    void discsFallAndTakeTurns() {
        WindowFixture app("connect-four", QString(".......\n").repeated(6));
        for (const int column : {0, 1, 0, 1, 0, 1, 0}) {
            app.mouse().click({column, 0});
        }
        QCOMPARE(app.shown(), "......./......./R....../RY...../RY...../RY.....");
        QTRY_COMPARE(app.headline(), "Red");
        app.mouse().click({1, 0});
        QTRY_COMPARE(app.detail(), "The game would have ended before this board.");
    }

    void aRobotIsDraggedAndWalksItsMoves() {
        WindowFixture app;
        storeFolder(
            app.home.path("robot"),
            {{"exercise.json", robot},
             {"s.py",
              "def walk(rows, r, c, moves):\n    return r, c + moves.count('R') - moves.count('L')\n"}});
        onDialog([](QWidget& dialog) { press(dialog, "Run Them"); });
        app.window.openFile(app.home.path("robot"));
        app.activate();
        app.mouse().drag({{0, 0}, {0, 1}});
        QVERIFY(app.board().message().contains("in the way"));
        app.mouse().drag({{0, 0}, {1, 0}, {1, 1}});
        QTest::keyClicks(named<QLineEdit>(app.tab(), "Moves"), "lx");
        QCOMPARE(app.shown(), "2 2 RL/.../#..");
        QTRY_COMPARE_WITH_TIMEOUT(app.player().scene()->pending(), Pending::Nothing, patience);
        QCOMPARE(app.headline(), "It ends at row 1, column 1");
        QCOMPARE(app.player().scene()->positionLabel(1), "Move 1 of 2: R");
        QVERIFY(app.player().scene()->describeCell({2, 1}, app.player().frame()).endsWith("on the path"));
    }

    void aSharedFileOpensFromAZipWithNoneOfTheTeachersControls() {
        WindowFixture app("minesweeper", "*.\n");
        app.window.lesson().setNotes(app.tab().session().game(), "Ask Ann.");
        const QString file = app.home.path("week5.chalkgrid");
        withPath(file, [&] {
            app.choose("Share with Students");
            QTRY_VERIFY_WITH_TIMEOUT(app.board().message().startsWith("The exercise is in"), patience);
        });
        QVERIFY(!readFile(file).contains("Ask Ann") && !readFile(file).contains("std::"));
        writeFile(app.home.path("a.zip"),
                  zipOf({{"week/week5.chalkgrid", readFile(file)}, {"__MACOSX/._week5.chalkgrid", "x"}}));
        const Answers discarding({"Discard"});
        app.window.openFile(app.home.path("a.zip"));
        app.activate();
        QCOMPARE(app.window.tabs().count(), 1);
        QCOMPARE(app.expected(), "*1");
        QVERIFY(named<QTextEdit>(app.tab(), "Statement")->toPlainText().contains("mine"));
        const auto onOffer = [&] {
            QStringList texts;
            for (const QPushButton* button : app.window.findChildren<QPushButton*>()) {
                texts << (button->isVisible() ? button->text() : QString());
            }
            return texts;
        };
        app.tab().showCheck();
        for (const char* control : {"+", "Present", "Exercise", "Mark a class", "Options", "Hide answers"}) {
            QVERIFY2(!onOffer().contains(control), control);
        }
        app.window.files().start();
        QCoreApplication::processEvents();
        QCOMPARE(app.window.tabs().count(), 3);
        QVERIFY(onOffer().contains("+") && onOffer().contains("Present"));
    }

    void aSnakeThatWrapsIsDrawnAndSteeredAcrossTheEdge() {
        WindowFixture app("snake", "..10\n....\n");
        emit app.window.exerciseActions().rulesMenu()->aboutToShow();
        app.choose("The Board Wraps");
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
