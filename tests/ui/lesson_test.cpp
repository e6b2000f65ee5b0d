// Preparing a lesson.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/widgets/present/presenter.h"

#include <QClipboard>
#include <QComboBox>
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

private slots:
    void theListAddsRenamesReordersAndDeletes() {
        WindowFixture app("snake", "10.");
        rename(app, "A");
        app.press("+ New");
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

    void renamingTwiceWarnsOfNothing() {
        QTest::failOnWarning(QRegularExpression("edit"));
        WindowFixture app("snake", "10.");
        app.keys({Qt::Key_F2});
        app.choose("Rename");
        rename(app, "Once");
        QCOMPARE(titles(app), "Once");
    }

    void theOutlineDragsBoardsAcrossGames() {
        WindowFixture app;
        app.window.lesson().reset({{{"snake", {entryOf("snake", "10.", "A"), entryOf("snake", "01", "B")}},
                                    {"tictactoe", {entryOf("tictactoe", "X__/___/___", "C")}}},
                                   allGames()});
        const auto order = [&] {
            QString all;
            for (const Slide& slide : slidesOf(app.window.lesson().contents())) {
                all += slide.entry.title;
            }
            return all;
        };
        app.press("Whole lesson");
        BoardList& list = app.window.boardList();
        const auto drag = [&](int from, int before) {
            const auto rowRect = [&](int row) { return list.visualRect(list.model()->index(row, 0)); };
            const QPoint above = rowRect(before).topLeft() + QPoint(30, 2);
            QTest::mousePress(list.viewport(), Qt::LeftButton, {}, rowRect(from).center());
            QTest::mouseMove(list.viewport(), above);
            QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, above);
        };
        drag(2, 1);
        QCOMPARE(order(), "ACB");
        QCOMPARE(app.tab().session().game().id(), "tictactoe");
        drag(2, 0);
        QCOMPARE(order(), "BAC");
        QCOMPARE(titles(app), "B|A");
        app.choose("Duplicate");
        QCOMPARE(order(), "BB (copy)AC");
        app.window.lesson().undoStack().setIndex(0);
        QCOMPARE(order(), "ABC");
    }

    void aBoardsOwnQuestionIsTypedBesideItsNotes() {
        WindowFixture app("snake", "10.@");
        auto* panels = app.tab().findChild<QTabWidget*>();
        panels->setCurrentIndex(panels->count() - 1);
        auto* answer = named<QLineEdit>(app.tab(), "Answer");
        QTest::keyClick(named<QComboBox>(app.tab(), "Ask about"), Qt::Key_Down);
        QTRY_VERIFY2(answer->placeholderText().contains("2 moves"), qPrintable(answer->placeholderText()));
        QTest::keyClicks(named<QLineEdit>(app.tab(), "Question"), "How far?");
        QVERIFY(app.boards().front().asking == (Asking{"How far?", {}, true}));
        QCOMPARE(app.undoSteps(), 2);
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
        const auto* label = app.opened<Presenter>(Qt::Key_F5)->findChild<QLabel*>("title");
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
};

const bool added = chalkgrid::addTest<LessonTest>("lesson");

} // namespace lesson_test

#include "lesson_test.moc"
