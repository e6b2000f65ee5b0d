#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"

#include <QJsonObject>

namespace snake_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class SnakeTest : public QObject {
    Q_OBJECT

private slots:
    void drags_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<Cells>("path");
        QTest::addColumn<QString>("after");
        QTest::newRow("draws from tail to head")
            << "..../...." << Cells{{0, 0}, {1, 0}, {1, 1}} << "21../.0..";
        QTest::newRow("a fast drag skips no cell")
            << "....../10...." << Cells{{0, 0}, {5, 0}} << "543210/......";
        QTest::newRow("going back shortens")
            << "...../....." << Cells{{0, 0}, {4, 0}, {2, 0}} << "210../.....";
        QTest::newRow("the head lengthens") << "10../...." << Cells{{1, 0}, {2, 0}, {2, 1}} << "321./..0.";
        QTest::newRow("the tail lengthens") << ".10./...." << Cells{{1, 0}, {1, 1}, {3, 1}} << ".10./.234";
        QTest::newRow("the head shortens") << "3210/...." << Cells{{3, 0}, {1, 0}} << "10../....";
        QTest::newRow("the tail shortens") << "3210/...." << Cells{{0, 0}, {1, 0}} << ".210/....";
        QTest::newRow("the head re-routes") << "210./...." << Cells{{2, 0}, {1, 0}, {1, 1}} << "21../.0..";
        QTest::newRow("the shortest turns round") << ".10./...." << Cells{{2, 0}, {0, 0}} << "01../....";
        QTest::newRow("at ten the tail follows")
            << "9876543210.." << Cells{{9, 0}, {11, 0}} << "..9876543210";
        QTest::newRow("the body moves whole")
            << "21../.0../...." << Cells{{1, 0}, {3, 1}} << "..../..21/...0";
        QTest::newRow("a loose digit is mended") << "0..1/...." << Cells{{3, 0}, {0, 1}} << "0.../1...";
        QTest::newRow("a spare digit goes outside") << "01.1/...." << Cells{{3, 0}, {4, 0}} << "01../....";
        QTest::newRow("the apple moves") << "10.@/...." << Cells{{3, 0}, {0, 1}} << "10../@...";
    }

    void drags() {
        QFETCH(QString, before);
        QFETCH(Cells, path);
        QFETCH(QString, after);
        WindowFixture app("snake", before);
        app.mouse().hold(path);
        QCOMPARE(app.input(), after);
        QCOMPARE(app.undoSteps(), 0);
        app.mouse().release(path.back());
        QCOMPARE(app.shown(), after);
        QCOMPARE(app.undoSteps(), 1);
        app.keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(app.shown(), before);
        app.press("Redo");
        QCOMPARE(app.shown(), after);
    }

    void springsBack_data() {
        QTest::addColumn<Cells>("path");
        QTest::addColumn<QString>("reason");
        QTest::newRow("the head outside") << Cells{{2, 0}, {2, -1}} << "stay on the board";
        QTest::newRow("the body partly outside") << Cells{{1, 0}, {0, 0}} << "stay on the board";
        QTest::newRow("into a wall") << Cells{{2, 0}, {3, 0}} << "wall";
        QTest::newRow("across itself") << Cells{{2, 0}, {2, 1}, {1, 1}, {1, 0}} << "cross itself";
        QTest::newRow("down to one segment") << Cells{{2, 0}, {0, 0}} << "2 segments";
    }

    void springsBack() {
        QFETCH(Cells, path);
        QFETCH(QString, reason);
        WindowFixture app("snake", "210#/..../....");
        app.mouse().hold(path);
        QVERIFY2(app.board().message().contains(reason), qPrintable(app.board().message()));
        app.mouse().release(path.back());
        QCOMPARE(app.shown(), "210#/..../....");
        QCOMPARE(app.undoSteps(), 0);
    }

    void escapeAndStrayClicksChangeNothing() {
        WindowFixture app("snake", "210./....");
        app.mouse().hold({{0, 1}, {3, 1}});
        app.keys({Qt::Key_Escape});
        app.mouse().release({3, 1});
        for (const Cell cell : AllCells({4, 2})) {
            app.mouse().click(cell);
        }
        QCOMPARE(app.shown(), "210./....");
        QCOMPARE(app.undoSteps(), 0);
    }

    void undoDuringADragVoidsIt() {
        WindowFixture app("snake", "10../....");
        app.mouse().drag({{1, 0}, {2, 0}});
        app.mouse().hold({{2, 0}, {2, 1}});
        app.keys({Qt::Key_Z}, Qt::ControlModifier);
        app.mouse().release({2, 1});
        QCOMPARE(app.shown(), "10../....");
    }

    void keysDrawAndTrim() {
        WindowFixture app("snake", "..../....");
        app.keys({Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(app.shown(), "321./..0.");
        app.keys({Qt::Key_Up, Qt::Key_Left, Qt::Key_Delete});
        QCOMPARE(app.shown(), "..1./..0.");
    }

    void reversesRotatesAndMirrors() {
        WindowFixture app("snake", "21./.0#");
        app.choose("Reverse", "Flip");
        QCOMPARE(app.shown(), "01./.2#");
        app.choose("Mirror", "Flip");
        QCOMPARE(app.shown(), ".10/#2.");
        app.keys({Qt::Key_R});
        QCOMPARE(app.shown(), "#./21/.0");
    }

    void wallsAndTheAppleHaveTools() {
        WindowFixture app("snake", "10../....");
        app.press("Walls");
        app.mouse().drag({{0, 1}, {3, 1}});
        app.mouse().click({1, 1});
        app.press("Apple");
        app.mouse().click({2, 0});
        app.mouse().click({3, 0});
        QCOMPARE(app.shown(), "10.@/#.##");
        app.mouse().drag({{3, 0}, {4, 0}});
        QCOMPARE(app.shown(), "10../#.##");
    }

    void resizingKeepsTheSnakeWhole() {
        WindowFixture app("snake", "..../.210");
        app.tab().session().editor().resize({3, 1});
        QCOMPARE(app.shown(), "210");
        app.tab().session().editor().resize({2, 1});
        QCOMPARE(app.shown(), "210");
        QVERIFY(app.board().message().contains("would not fit"));
    }

    void playsUntilItLosesAndGoesBackExactly() {
        WindowFixture app("snake", "10@.");
        app.player().setSpeed(32);
        app.keys({Qt::Key_Space});
        QTRY_VERIFY(!app.player().isPlaying());
        QCOMPARE(app.headline(), "YOU LOST");
        QVERIFY(app.detail().contains("right edge"));
        QCOMPARE(app.shown(), "..10");
        app.keys({Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp});
        QCOMPARE(app.shown(), "10@.");
        QCOMPARE(app.expected(), ".10.");
    }

    void inputDuringAnAnimationIsNotDropped() {
        WindowFixture app("snake", "10..../......");
        app.keys({Qt::Key_PageDown});
        QVERIFY(app.player().frame().motion);
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown});
        app.mouse().drag({{4, 0}, {4, 1}});
        QCOMPARE(app.shown(), "...21./....0.");
        // The position on show has become the start.
        QVERIFY(!app.player().canGoBack());
        app.press("Undo");
        QCOMPARE(app.shown(), "...10./......");
    }

    void steeringReplacesLaterMoves() {
        WindowFixture app("snake", "..../10../....");
        app.press("Steer");
        app.keys({Qt::Key_Left});
        QCOMPARE(app.undoSteps(), 0);
        app.keys({Qt::Key_Up, Qt::Key_Right});
        QCOMPARE(app.shown(), ".10./..../....");
        app.keys({Qt::Key_Home, Qt::Key_Down});
        QCOMPARE(app.shown(), "..../.1../.0..");
        QCOMPARE(app.undoSteps(), 3);
        QCOMPARE(app.player().scene()->questionMoves().size(), 1U);
    }

    void quickTurnsAreQueuedAndJudgedInOrder() {
        WindowFixture app("snake", "..../10../....");
        app.press("Steer");
        app.player().setSpeed(0.001);
        // After the first move: up, then down (into the neck, so ignored), then left.
        app.keys({Qt::Key_Space, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left});
        QVERIFY(app.player().isPlaying());
        QCOMPARE(app.shown(), "..../.10./....");
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown});
        QCOMPARE(app.shown(), ".01./..../....");
    }

    void theVerdictWaitsForTheRules() {
        WindowFixture app("snake", "8765/.0.4/.123");
        app.press("Rule");
        QStringList lit{app.litLine()};
        while (app.player().canGoForward()) {
            QCOMPARE(app.expected(), "?");
            QVERIFY(!app.headline().contains("LOST"));
            app.press("Step forward");
            lit.append(app.litLine());
        }
        QCOMPARE(lit, QStringList({"direction = head - neck", "target = head + direction",
                                   "if target is off the board:", "if target is body, not tail:"}));
        QCOMPARE(app.headline(), "YOU LOST");
        QCOMPARE(app.expected(), "YOU LOST");
    }

    void aBrokenSnakeLoadsWithItsFaults() {
        WindowFixture app("snake", "013/...");
        QCOMPARE(app.headline(), "Not a valid board");
        QVERIFY(app.detail().contains("Segment 2 is missing"));
        QCOMPARE(app.player().scene()->highlights(app.player().frame()),
                 Highlights({{{2, 0}, {2, 0}, Tone::Bad}}));
    }

    void anEditKeepsTheSavedMovesThatStillHold() {
        WindowFixture app("snake", "10../..../....");
        const auto moves = [&] { return app.boards().front().scene->toJson().value("moves").toString(); };
        app.press("Steer");
        app.keys({Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Home});
        app.press("Walls");
        app.mouse().click({0, 2});
        QCOMPARE(moves(), "RDD");
        app.mouse().click({2, 1});
        QCOMPARE(moves(), "RD");
    }

    void aRightClickOffersWhatFitsTheCell() {
        WindowFixture app("snake", "3210./.....");
        for (const auto& [cell, shown] :
             {std::pair(Cell{4, 1}, "3210./....@"), std::pair(Cell{1, 0}, "..10./....@")}) {
            const QPoint at = app.mouse().at(cell);
            QContextMenuEvent event(QContextMenuEvent::Mouse, at, app.board().mapToGlobal(at));
            QApplication::sendEvent(&app.board(), &event);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().front()).center());
            QCOMPARE(app.shown(), shown);
        }
    }

    void aHiddenMoveIsNotGivenAwayByTheEyes() {
        WindowFixture app("snake", "..../10../....");
        const auto whiteOnHead = [&] {
            const QImage head =
                app.board().grab(app.board().boardGeometry().rectOf({1, 1}, {1, 1}).toRect()).toImage();
            int white = 0;
            // Ahead of the digit and to one side of it.
            for (int x = head.width() * 60 / 100; x < head.width() * 75 / 100; ++x) {
                for (int y = head.height() * 25 / 100; y < head.height() * 36 / 100; ++y) {
                    white += qGray(head.pixel(x, y)) > 240 ? 1 : 0;
                }
            }
            return white;
        };
        QVERIFY(whiteOnHead() > 0);
        app.preferences.setHideAnswers(true);
        QCOMPARE(whiteOnHead(), 0);
    }
};

const bool added = chalkgrid::addTest<SnakeTest>("snake");

} // namespace snake_test

#include "snake_test.moc"
