// A lecture on one screen.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/present/ink.h"
#include "ui/widgets/present/presenter.h"

#include <QLabel>

namespace present_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class PresentTest : public QObject {
    Q_OBJECT

private slots:
    void twoKeysGoThroughTheLessonAndBack() {
        WindowFixture app;
        const Game& snake = app.tab().session().game();
        app.window.lesson().reset({.boards = {{"snake",
                                               {{snake.read("10...", nullptr).scenes[0], "First"},
                                                {snake.read("21/.0", nullptr).scenes[0], "Second"}}}}});
        auto* presenter = app.opened<Presenter>(Qt::Key_F5);
        QVERIFY(presenter->isFullScreen());
        const auto state = [&] {
            return presenter->findChild<QLabel*>("title")->text() + ": " +
                   presenter->findChild<RulesPanel*>()->litLine().left(9) + ": " +
                   presenter->findChild<VerdictCard*>()->headline().left(9);
        };
        const QStringList stops{"First: : Where doe",          "First: direction: Where doe",
                                "First: target = : Where doe", "First: if target: Where doe",
                                "First: if target: Where doe", "First: each segm: The snake",
                                "Second: : Where doe"};
        for (const QString& stop : stops) {
            QCOMPARE(state(), stop);
            app.keys({Qt::Key_PageDown});
        }
        for (auto stop = stops.rbegin(); stop != stops.rend(); ++stop) {
            app.keys({Qt::Key_PageUp});
            QCOMPARE(state(), *stop);
        }
        press(*presenter, "Rules");
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown});
        QCOMPARE(state(), "Second: if target: YOU LOST");
    }

    void aWhatIfKeepsThePlaceInTheLesson() {
        WindowFixture app("battleship", "ocean 6 6\nshot 0 0\nshot 1 1\nshot 2 2");
        auto* presenter = app.opened<Presenter>(Qt::Key_F5);
        const Pointer mouse{*presenter->findChild<BoardInput*>()};
        const Player& player = presenter->player();
        const ScenePtr board = player.scene();
        press(*presenter, "Rules");
        press(*presenter, "Fire");
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown});
        mouse.click({5, 5});
        QVERIFY(player.scene() != board);
        press(*presenter, "Reset");
        QCOMPARE(player.scene(), board);
        QCOMPARE(player.frame().at, Playhead{2});

        app.keys({Qt::Key_PageDown});
        mouse.click({5, 5});
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown});
        QCOMPARE(player.scene(), board);
        QCOMPARE(player.frame().at, Playhead{3});
    }

    void theClickerVoidsADrag() {
        WindowFixture app("tictactoe", "XXX/OO_/___");
        const auto* presenter = app.opened<Presenter>(Qt::Key_F5);
        const Pointer mouse{*presenter->findChild<BoardInput*>()};
        const Player& player = presenter->player();
        const ScenePtr board = player.scene();
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageUp}) {
            mouse.hold({{0, 0}, {2, 2}});
            app.keys({key});
            mouse.release({2, 2});
            QCOMPARE(player.scene(), board);
            QCOMPARE(player.frame().at, (Playhead{5, key == Qt::Key_PageDown ? 0 : Playhead::atRest}));
        }
    }

    void lecturingNeverChangesTheLesson() {
        WindowFixture app("snake", "10../....");
        const QPointer presenter = app.opened<Presenter>(Qt::Key_F5);
        const Pointer mouse{*presenter->findChild<BoardInput*>()};
        const auto shown = [&] { return app.slashed(presenter->player().scene()->clipboardText({})); };
        mouse.drag({{1, 0}, {2, 0}});
        QCOMPARE(shown(), "210./....");
        press(*presenter, "Reset");
        QCOMPARE(shown(), "10../....");
        mouse.hold({{1, 0}, {3, 0}});
        app.keys({Qt::Key_Escape});
        mouse.release({3, 0});
        QVERIFY(presenter->isVisible());
        mouse.drag({{1, 0}, {1, 1}});
        QCOMPARE(app.undoSteps(), 0);
        press(*presenter, "Keep as new board");
        app.keys({Qt::Key_Escape});
        QTRY_VERIFY(!presenter);
        QCOMPARE(app.boards().size(), 2);
        QCOMPARE(app.boards().front().scene->clipboardText({}), "10..\n....\n");
        QCOMPARE(app.shown(), "21../.0..");
    }

    void itStartsAtTheBoardOnShowOrAtTheStart() {
        for (const bool fromStart : {false, true}) {
            WindowFixture app("tictactoe");
            app.window.lesson().reset({{{"snake", {entryOf("snake", "10.", "First")}},
                                        {"tictactoe", {entryOf("tictactoe", "X__/___/___", "Second")}}},
                                       allGames()});
            app.window.showGame(*findGame("tictactoe")).board().setFocus();
            const auto* presenter =
                app.opened<Presenter>(Qt::Key_F5, fromStart ? Qt::ShiftModifier : Qt::NoModifier);
            QCOMPARE(presenter->findChild<QLabel*>("title")->text(), fromStart ? "First" : "Second");
        }
    }

    void aBoardChoosesWhetherItsRulesAreStepped() {
        const auto pressesToTheAnswer = [](std::optional<bool> steps) {
            WindowFixture app("tictactoe");
            app.window.lesson().reset(
                {{{"tictactoe", {entryOf("tictactoe", "X_O/___/___", {}, {.stepsRules = steps})}}},
                 allGames()});
            const auto* card = app.opened<Presenter>(Qt::Key_F5)->findChild<VerdictCard*>();
            int presses = 0;
            for (; card->headline() != "Next cannot win" && presses < 50; ++presses) {
                app.keys({Qt::Key_PageDown});
            }
            return presses;
        };
        QCOMPARE(pressesToTheAnswer(false), 1);
        QCOMPARE(pressesToTheAnswer(true), 13);
    }

    void aBlankScreenCostsNoStep() {
        WindowFixture app("snake", "10..");
        auto* presenter = app.opened<Presenter>(Qt::Key_F5);
        const QImage before = presenter->grab().toImage();
        app.keys({Qt::Key_B});
        QImage black = before;
        black.fill(Qt::black);
        QCOMPARE(presenter->grab().toImage(), black);
        app.keys({Qt::Key_PageDown});
        QVERIFY(lookAlike(presenter->grab().toImage(), before));
    }

    void thePenDrawsOverTheBoardWithoutChangingIt() {
        WindowFixture app("snake", "10../....");
        auto* presenter = app.opened<Presenter>(Qt::Key_F5);
        auto* board = presenter->findChild<BoardInput*>();
        const ScenePtr scene = presenter->player().scene();
        const QImage clean = board->grab().toImage();
        app.keys({Qt::Key_P});
        const Pointer mouse{*board};
        QWidget* sheet = board->childAt(mouse.at({1, 0}));
        QTest::mousePress(sheet, Qt::LeftButton, {}, mouse.at({1, 0}));
        QTest::mouseMove(sheet, mouse.at({3, 1}));
        QTest::mouseRelease(sheet, Qt::LeftButton, {}, mouse.at({3, 1}));
        QVERIFY(!lookAlike(board->grab().toImage(), clean));
        QCOMPARE(presenter->player().scene(), scene);
        app.keys({Qt::Key_E});
        QVERIFY(lookAlike(board->grab().toImage(), clean));
    }
};

const bool added = chalkgrid::addTest<PresentTest>("present");

} // namespace present_test

#include "present_test.moc"
