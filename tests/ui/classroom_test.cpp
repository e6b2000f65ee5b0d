// Preparing and giving a lecture: examples, their notes, the outline, and a search cell by cell.
#include "tests/pdf_text.h"
#include "tests/ui/exercise_fixture.h"
#include "ui/base/statement.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/worksheet.h"
#include "ui/widgets/board/tray.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/widgets/panels/transport_bar.h"
#include "ui/widgets/present/presenter.h"

#include <QLabel>
#include <QSpinBox>
#include <QTabBar>

namespace classroom_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void ourWordsGoWithADragAndHersStay() {
        WindowFixture app;
        const Game& snake = app.tab().session().game();
        const Entry example = snake.examples().front();
        Entry hers = example;
        hers.notes += " Ask the back row.";
        // Through a file, which does not say whose words they are.
        app.window.lesson().reset(
            readLesson(writeLesson({{{"snake", {example, hers}}}, allGames()}), catalogue()));
        app.mouse().drag({{1, 0}, {2, 0}});
        QCOMPARE(app.boards()[0].title + app.boards()[0].notes, "");
        app.window.lesson().undoStack().undo();
        QCOMPARE(app.boards()[0].notes, example.notes);
        app.window.lesson().select(snake, 1);
        app.mouse().drag({{1, 0}, {2, 0}});
        QCOMPARE(app.boards()[1].notes, hers.notes);
    }

    void eachExampleIsAdded() {
        WindowFixture app;
        app.choose("A plain move", "Examples");
        app.choose("Round the corners", "Examples");
        app.press("Random");
        QCOMPARE(app.boards().size(), 3);
        QCOMPARE(app.boards()[0].title + ", " + app.boards()[1].title, "A plain move, Round the corners");
    }

    void theOutlineHasTheBoardOnShowAndAddsOne() {
        WindowFixture app;
        app.keys({Qt::Key_F8});
        QCOMPARE(app.window.boardList().QListView::model()->rowCount(), 1);
        app.press("+ New");
        QCOMPARE(app.window.boardList().QListView::model()->rowCount(), 2);
        QCOMPARE(orderOf(app.window.lesson().contents()).size(), 2);
    }

    void theKeyHasHerQuestionAndTheSheetNoInputFormat() {
        if (!hasPoppler()) {
            QSKIP("It needs Poppler");
        }
        const Slides slides{
            {{findGame("rooms")}, entryOf("rooms", "1 3\n.#.\n", "Two cells", {"How many can you see?"})}};
        const QString sheet = textOfPdf(Worksheet(slides, {}).toPdf());
        QVERIFY2(sheet.contains("Count its rooms") && !sheet.contains("The first line"), qPrintable(sheet));
        const QString key = textOfPdf(Worksheet(slides, {.answers = true}).toPdf());
        QVERIFY2(key.contains("Two cells How many can you see?") && !key.contains("How many rooms"),
                 qPrintable(key));
    }

    void onlyTheFormatsLeaveAStatement() {
        QCOMPARE(withoutFormats("Rule.\n\n**Input.** Rows.\n\nInput is free.\n\n## Output\n\nA "
                                "number.\n\nAlone.\n\n## Note\n\nLast."),
                 "Rule.\n\nInput is free.\n\n## Note\n\nLast.");
    }

    void theClickerTakesALayerAPressAndCanLeave() {
        WindowFixture app("labyrinth", "3 4\nA...\n.#..\n...B\n");
        auto* presenter = app.opened<Presenter>(Qt::Key_F5);
        QVERIFY(!app.window.isVisible() && !presenter->findChild<Tray*>()->isVisible());
        press(*presenter, "Search");
        const Player& player = presenter->player();
        QTRY_VERIFY(player.canGoForward());
        for (const char* waiting : {"1 step ", "2 steps", "3 steps"}) {
            app.keys({Qt::Key_PageDown});
            QVERIFY2(player.verdict().detail.contains(waiting), qPrintable(player.verdict().detail));
        }
        app.keys({Qt::Key_PageUp});
        QVERIFY(player.verdict().detail.contains("2 steps"));
        app.keys({Qt::Key_Escape});
        QCOMPARE(player.verdict().headline, "5 steps to the goal");
        app.keys({Qt::Key_Escape});
        QTRY_VERIFY(app.window.isVisible());
    }

    void roomsHasAFloodFillAndNoPlayback() {
        const WindowFixture app("rooms", "2 5\n.#..#\n.##..\n");
        QTRY_COMPARE(app.headline(), "2");
        const auto* card = app.tab().findChild<VerdictCard*>();
        QCOMPARE(card->accessibleName(), "How many rooms are there? 2");
        QVERIFY(!app.tab().findChild<TransportBar*>()->isVisible());
        app.tab().findChild<QTabBar*>()->setCurrentIndex(1);
        app.press("Step through the flood fill");
        QTRY_VERIFY(app.player().canGoForward());
        QVERIFY(app.tab().findChild<TransportBar*>()->isVisible());
        app.player().toEnd();
        QCOMPARE(app.headline(), "2 regions");
    }

    void theWheelScrollsPastAField() {
        const WindowFixture app;
        app.tab().showCheck();
        app.press("Options");
        auto* limit = named<QSpinBox>(app.tab(), "Time limit for one run");
        QWheelEvent wheel({5, 5}, limit->mapToGlobal(QPoint(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(limit, &wheel);
        QCOMPARE(limit->value(), Checking::usualSeconds);
    }

    void tabsWithNoRoomGoIntoAMenu() {
        WindowFixture app;
        app.window.resize(1024, 700);
        for (const char* exercise : {"Connect Four", "Labyrinth", "Minesweeper", "Word", "Rooms"}) {
            chooseFromPlus(app, exercise);
        }
        QTest::qWait(50);
        const auto* bar = named<QTabBar>(app.window, "Games");
        QVERIFY(bar->isTabVisible(0) && !bar->isTabVisible(6) && bar->isTabVisible(7));
        QVERIFY(bar->rect().contains(bar->tabRect(7)) && bar->rect().contains(bar->tabRect(0)));
        app.keys({Qt::Key_7}, Qt::ControlModifier);
        QVERIFY(bar->isTabVisible(6) && bar->currentIndex() == 6);
    }
};

const bool added = chalkgrid::addTest<ClassroomTest>("classroom");

} // namespace classroom_test

#include "classroom_test.moc"
