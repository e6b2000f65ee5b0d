#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"

#include <QSpinBox>

namespace tictactoe_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class TicTacToeTest : public QObject {
    Q_OBJECT

private slots:
    void marksComeFromTheTrayMoveAndLeave() {
        WindowFixture app("tictactoe", "___/___/___");
        app.mouse().dragFromTray("Add O", {1, 1}, [&] { QCOMPARE(app.headline(), "Invalid"); });
        app.mouse().dragFromTray("Add X", {0, 0});
        QCOMPARE(app.shown(), "1/X__/_O_/___");
        app.mouse().drag({{0, 0}, {2, 2}});
        QCOMPARE(app.shown(), "1/___/_O_/__X");
        app.mouse().hold({{1, 1}, {3, 1}});
        QVERIFY(app.board().message().contains("remove"));
        app.mouse().release({3, 1});
        QCOMPARE(app.shown(), "1/___/___/__X");
        QCOMPARE(app.undoSteps(), 4);
    }

    void aTakenCellRefusesAMark() {
        WindowFixture app("tictactoe", "XO_/___/___");
        app.mouse().drag({{0, 0}, {1, 0}});
        QCOMPARE(app.board().message(), "This cell already holds O.");
        app.mouse().dragFromTray("Add O", {0, 0});
        app.mouse().dragFromTray("Add O", {2, 2}, [&] { app.keys({Qt::Key_Escape}); });
        app.press("Add X");
        QCOMPARE(app.shown(), "1/XO_/___/___");
        QCOMPARE(app.undoSteps(), 0);
    }

    void aClickCycles() {
        WindowFixture app("tictactoe", "___/___/___");
        for (const char* row : {"X__", "O__", "___"}) {
            app.mouse().click({0, 0});
            QCOMPARE(app.shown().section(u'/', 1, 1), row);
        }
    }

    void keysDoItAll() {
        WindowFixture app("tictactoe", "___/___/___");
        app.keys({Qt::Key_X, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return, Qt::Key_Right});
        named<QAbstractButton>(app.board(), "Add O")->setFocus();
        app.keys({Qt::Key_Return, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(app.shown(), "1/___/X_O/___");
        app.keys({Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Left, Qt::Key_Left, Qt::Key_Delete});
        QCOMPARE(app.shown(), "1/___/___/___");
    }

    void playAlternatesAndStopsAtAWin() {
        WindowFixture app("tictactoe", "___/___/___");
        press(*named<QWidget>(app.window, "What the mouse does on the board"), "Play");
        for (const Cell cell : Cells{{2, 0}, {2, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 0}, {2, 2}}) {
            app.mouse().click(cell);
        }
        QCOMPARE(app.shown(), "1/XXX/OO_/___");
        QVERIFY(app.board().message().contains("over"));
        app.keys({Qt::Key_Home, Qt::Key_PageDown});
        QCOMPARE(app.shown(), "1/__X/___/___");
        app.mouse().click({2, 2});
        QCOMPARE(app.player().scene()->lastPosition(), 2);
        QCOMPARE(app.shown(), "1/__X/___/__O");
    }

    void steppingBackGoesThroughALegalGame() {
        WindowFixture app("tictactoe", "XXX/OOX/OOX");
        QCOMPARE(app.headline(), "X win");
        for (int marks = 8; marks >= 0; --marks) {
            app.press("Step back");
            QVERIFY(app.headline().startsWith("Next"));
            QCOMPARE(app.shown().count(u'_'), 9 - marks);
        }
    }

    void eachCauseOfInvalidHasItsLineAndItsMarks() {
        QSet<QString> lines;
        for (const char* board : {"__O/_XO/___", "XX_/___/___", "XXX/OOO/X__", "XXX/OO_/O__", "OOO/XX_/XX_",
                                  "XXX_/OO_O/XXX_/O_O_"}) {
            WindowFixture app("tictactoe", board);
            QCOMPARE(app.expected(), "Invalid");
            QCOMPARE(app.player().scene()->highlights(app.player().frame()).at(0).tone, Tone::Bad);
            QVERIFY(app.litLine().endsWith("Invalid"));
            lines.insert(app.litLine());
        }
        QCOMPARE(lines.size(), 6);
    }

    void sizeAndLineLengthChange() {
        WindowFixture app("tictactoe", "XXX/OO_/___");
        named<QPushButton>(app.tab(), "3 × 3")->menu()->findChild<QSpinBox*>()->setValue(4);
        QCOMPARE(app.shown(), "1/XXX/OO_/___/___");
        // Four rows of three can only be told from the board on show.
        app.keys({Qt::Key_C, Qt::Key_V}, Qt::ControlModifier);
        QCOMPARE(app.shown(), "1/XXX/OO_/___/___");
        app.choose("Line of 4", "Line of 3");
        QCOMPARE(app.headline(), "Next cannot win");
    }
};

const bool added = chalkgrid::addTest<TicTacToeTest>("tictactoe");

} // namespace tictactoe_test

#include "tictactoe_test.moc"
