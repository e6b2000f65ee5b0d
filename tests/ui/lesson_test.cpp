// Preparing a lesson, and showing it to a class.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/model/lesson_format.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/widgets/practice/practice_window.h"
#include "ui/widgets/present/presenter.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextDocument>

namespace lesson_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class LessonTest : public QObject {
    Q_OBJECT

    static QString titles(WindowFixture& app) {
        QStringList all;
        for (const Entry& entry : app.boards()) {
            all.append(entry.title);
        }
        return all.join(u'|');
    }

    static void rename(WindowFixture& app, const QString& title) {
        app.keys({Qt::Key_F2});
        QTest::keyClicks(QApplication::focusWidget(), title);
        app.keys({Qt::Key_Return});
        QCoreApplication::processEvents();
        app.board().setFocus();
    }

    template <class Window>
    static Window* opened(WindowFixture& app, Qt::Key key) {
        app.keys({key});
        auto* window = app.window.findChild<Window*>();
        window->activateWindow();
        return QTest::qWaitFor([&] { return QApplication::activeWindow() == window; }) ? window : nullptr;
    }

private slots:
    void theListAddsRenamesReordersAndDeletes() {
        WindowFixture app("snake", "10.");
        rename(app, "A");
        app.press("+ Add");
        rename(app, "B");
        app.choose("Duplicate");
        QCOMPARE(titles(app), "A|B|B (copy)");

        BoardList& list = app.tab().boardList();
        const auto rowRect = [&](int row) { return list.visualRect(list.model()->index(row, 0)); };
        const QPoint below = rowRect(2).center() + QPoint(0, 40);
        QTest::mousePress(list.viewport(), Qt::LeftButton, {}, rowRect(0).center());
        QTest::mouseMove(list.viewport(), below);
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, below);
        QCOMPARE(titles(app), "B|B (copy)|A");
        QCOMPARE(app.shown(), "10.");
        app.keys({Qt::Key_Up}, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(titles(app), "B|A|B (copy)");
        app.choose("Delete Board");
        QCOMPARE(titles(app), "B|B (copy)");

        app.window.lesson().undoStack().setIndex(0);
        QCOMPARE(titles(app), "");
        QCOMPARE(app.shown(), "10.");
    }

    void aTitledBoardIsNeverOverwritten() {
        WindowFixture app;
        app.press("Random");
        app.choose("A plain move", "Examples");
        app.window.pasteText("10.");
        QCOMPARE(app.boards().size(), 1);

        const auto pasteInTextPanel = [&] {
            QApplication::clipboard()->setText("01.");
            named<QPlainTextEdit>(app.tab(), "Input")->setFocus();
            app.keys({Qt::Key_A, Qt::Key_V}, Qt::ControlModifier);
        };
        rename(app, "Mine");
        for (const auto& replace : std::vector<std::function<void()>>{
                 [&] { app.press("Random"); }, [&] { app.choose("A plain move", "Examples"); },
                 [&] { app.window.pasteText("01."); }, pasteInTextPanel}) {
            const qsizetype before = app.boards().size();
            app.window.lesson().select(app.tab().session().game(), 0);
            replace();
            QCOMPARE(app.boards().size(), before + 1);
            QCOMPARE(app.boards().front().scene->clipboardText({}), "10.\n");
        }
    }

    void aTitleIsInTheLessonAsItIsTyped() {
        WindowFixture app("snake", "10.");
        app.keys({Qt::Key_F2});
        QTest::keyClicks(QApplication::focusWidget(), "Half");
        QCOMPARE(app.boards().front().title, "Half");
        QVERIFY(app.window.isWindowModified());
        app.keys({Qt::Key_Escape});
        QCOMPARE(app.boards().front().title, "");
    }

    void anExampleLosesItsWordsOnceRedrawn() {
        WindowFixture app;
        app.press("Steer");
        app.keys({Qt::Key_Left});
        QCOMPARE(app.boards().front().title, "Following the tail");
        app.press("Clear");
        QCOMPARE(app.boards().front().title + app.boards().front().notes, "");
        app.press("Undo");
        QCOMPARE(app.boards().front().title, "Following the tail");
    }

    void theOpeningExampleMakesWayForTheTeachersBoards() {
        WindowFixture app;
        app.window.pasteText("10.\n\n210.\n");
        QCOMPARE(app.boards().size(), 2);
        QCOMPARE(app.shown(), "10.");
    }

    void thumbnailsKeepLaterShotsHidden() {
        const auto thumbnailOf = [](const QString& shots) {
            WindowFixture app("battleship", "ocean 4 3\nplace 1 0 0 h\nshot 0 1\n" + shots);
            app.press("Hide answers");
            return app.tab().boardList().grab().toImage();
        };
        QCOMPARE(thumbnailOf("shot 0 0\nshot 1 0"), thumbnailOf("shot 2 2\nshot 3 2"));
    }

    void aStepRevealsAHiddenMoveBeforeItAsksTheNext() {
        WindowFixture app("snake", "10..");
        app.press("Hide answers");
        app.keys({Qt::Key_PageDown});
        QCOMPARE(app.headline(), "The snake survives its next move");
        app.keys({Qt::Key_PageDown});
        QCOMPARE(app.shown(), ".10.");
        QVERIFY(app.player().canReveal());
    }

    void titlesAndNotesStayPlainText() {
        const QString title = "<b>x</b> & %1";
        WindowFixture app("snake", "10.");
        auto* panels = app.tab().findChild<QTabWidget*>();
        panels->setCurrentIndex(panels->count() - 1);
        QTest::keyClicks(named<QLineEdit>(app.tab(), "Title"), title);
        QTest::keyClicks(named<QPlainTextEdit>(app.tab(), "Notes"), title);
        QCOMPARE(app.boards().front().notes, title);
        QCOMPARE(app.undoSteps(), 2);

        QTextDocument tip;
        tip.setHtml(app.tab().boardList().currentIndex().data(Qt::ToolTipRole).toString());
        QCOMPARE(tip.toPlainText(), title);
        const auto* label = opened<Presenter>(app, Qt::Key_F5)->findChild<QLabel*>("title");
        QCOMPARE(label->text(), title);
        QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void hiddenAnswersLeaveNoTrace_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");
        QTest::newRow("snake") << "snake"
                               << "21/.0"
                               << "YOU LOST";
        QTest::newRow("tictactoe") << "tictactoe"
                                   << "XX_/___/___"
                                   << "Invalid";
        QTest::newRow("battleship") << "battleship"
                                    << "ocean 4 2\nplace 1 0 0 h 1\nshot 0 0"
                                    << "SUNK";
    }

    void hiddenAnswersLeaveNoTrace() {
        QFETCH(QString, game);
        QFETCH(QString, text);
        QFETCH(QString, answer);
        WindowFixture app(game, text);
        const auto everythingSaid = [&] {
            QString said = app.expected() + app.litLine();
            for (const QLabel* label : app.tab().findChildren<QLabel*>()) {
                said += label->text();
            }
            for (const QTableView* log : app.tab().findChildren<QTableView*>()) {
                said += log->currentIndex().data(Qt::AccessibleTextRole).toString();
            }
            return said;
        };
        app.press("Hide answers");
        QVERIFY(!everythingSaid().contains(answer));
        QVERIFY(app.player().scene()->highlights(app.player().frame()).empty());
        QCOMPARE(app.tab().findChild<QLabel*>("positionLabel")->text().contains(u'1'), game == "battleship");
        app.press("Reveal");
        QVERIFY(app.headline().contains(answer));
        app.keys({Qt::Key_PageUp});
        QVERIFY(!everythingSaid().contains(answer));
        app.press("Reveal");
        app.choose("Duplicate");
        QVERIFY(!everythingSaid().contains(answer));
    }

    void twoKeysGoThroughTheLessonAndBack() {
        WindowFixture app;
        const Game& snake = app.tab().session().game();
        app.window.lesson().reset({.boards = {{"snake",
                                               {{snake.read("10...", nullptr).scenes[0], "First"},
                                                {snake.read("21/.0", nullptr).scenes[0], "Second"}}}}});
        auto* presenter = opened<Presenter>(app, Qt::Key_F5);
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

    void aLostSnakeIsHiddenToo() {
        WindowFixture app("snake", "012");
        app.keys({Qt::Key_End});
        QCOMPARE(app.expected(), "YOU LOST");
        app.preferences.setHideAnswers(true);
        QCOMPARE(app.expected(), "?");

        app.keys({Qt::Key_End});
        app.press("Clear");
        app.choose("Undo");
        QCOMPARE(app.shown(), "012");
        QCOMPARE(app.expected(), "?");
    }

    void theWindowBehindPracticeGivesNothingAway() {
        WindowFixture app("tictactoe", "X_X/OO_/___");
        auto* practice = opened<PracticeWindow>(app, Qt::Key_F6);
        QCOMPARE(app.expected(), "?");
        press(*practice, "Leave");
        QCOMPARE(app.expected(), "Next win");
    }

    void aWhatIfKeepsThePlaceInTheLesson() {
        WindowFixture app("battleship", "ocean 6 6\nshot 0 0\nshot 1 1\nshot 2 2");
        auto* presenter = opened<Presenter>(app, Qt::Key_F5);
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
        const auto* presenter = opened<Presenter>(app, Qt::Key_F5);
        const Pointer mouse{*presenter->findChild<BoardInput*>()};
        const Player& player = presenter->player();
        const ScenePtr board = player.scene();
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageUp}) {
            mouse.dragFromTray("Add X", {2, 2}, [&] { app.keys({key}); });
            QCOMPARE(player.scene(), board);
            QCOMPARE(player.frame().at, (Playhead{5, key == Qt::Key_PageDown ? 0 : Playhead::atRest}));
        }
    }

    void lecturingNeverChangesTheLesson() {
        WindowFixture app("snake", "10../....");
        const QPointer presenter = opened<Presenter>(app, Qt::Key_F5);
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

    void practiceScoresTheLesson() {
        WindowFixture app;
        const Game& snake = app.tab().session().game();
        Entries list;
        for (const ScenePtr& scene : snake.read("10.\n\n21/.0\n\n10../....", nullptr).scenes) {
            list.append({scene});
        }
        app.window.lesson().reset({.boards = {{"snake", list}}});
        auto* practice = opened<PracticeWindow>(app, Qt::Key_F6);
        const Pointer mouse{*practice->findChild<BoardView*>()};
        mouse.click({2, 0});
        mouse.click({2, 0});
        QCOMPARE(practice->findChild<VerdictCard*>()->headline(), "The snake survives");
        press(*practice, "Next question");
        QCoreApplication::processEvents();
        // Neither a second Enter nor the source that is already chosen touches the score.
        app.keys({Qt::Key_Return});
        press(*practice, "This lesson");
        press(*practice, "YOU LOST");
        press(*practice, "Next question");
        mouse.click({1, 1});
        QCOMPARE(practice->findChild<QLabel*>("feedback")->text(),
                 "Not this time: it is row 0, column 2. That was the last question: you got 2 of 3.");
    }

    void endlessPracticeMeetsEveryAnswer() {
        for (const Game* game : allGames()) {
            const ScenePtr like = builtInLesson(*game).at(game->openingExample()).scene;
            Random random(1);
            QSet<int> answers;
            Question question;
            for (int i = 0; i < 100; ++i) {
                const ScenePtr scene = game->practiceBoard(*like, random);
                question = scene->question(scene->askedMove({scene->openingPosition()}));
                answers.insert(question.rightChoice);
            }
            QCOMPARE(answers.size(), question.choices.size() + (question.takesCell ? 1 : 0));
        }
    }
};

const bool added = chalkgrid::addTest<LessonTest>("lesson");

} // namespace lesson_test

#include "lesson_test.moc"
