// What every tab shares: text, examples, playback, layout and access.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/model/lesson/lesson_format.h"

#include <QAccessible>
#include <QClipboard>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBrowser>

namespace window_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class WindowTest : public QObject {
    Q_OBJECT

    static void eachGame() {
        QTest::addColumn<QString>("game");
        for (const Game* game : allGames()) {
            QTest::newRow(qPrintable(game->id())) << game->id();
        }
    }

    static bool needsTheKeyboard(const QWidget& widget) {
        const std::array kinds{"QAbstractButton", "QSlider",        "QAbstractSpinBox",  "QComboBox",
                               "QLineEdit",       "QPlainTextEdit", "QAbstractItemView", "QTabBar"};
        return widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr &&
               std::ranges::any_of(kinds, [&](const char* kind) { return widget.inherits(kind); });
    }

private slots:
    void typingChangesTheBoardAsOneUndoStep() {
        WindowFixture app("snake", "10./...");
        auto* input = named<QPlainTextEdit>(app.tab(), "Input");
        input->setFocus();
        input->moveCursor(QTextCursor::End);
        QTest::keyClicks(input, "x");
        QCOMPARE(app.shown(), "10./...");
        QVERIFY(
            app.tab().findChild<QLabel*>("textMessage")->text().startsWith("Line 2, column 4: 'x' is not"));
        app.keys({Qt::Key_Backspace, Qt::Key_Return});
        QTest::keyClicks(input, "..#");
        app.keys({Qt::Key_Return});
        QTest::keyClicks(input, ". . @");
        QCOMPARE(app.shown(), "10./.../..#/..@");
        QCOMPARE(app.input(), "10./.../..#/. . @");
        QCOMPARE(app.expected(), ".10/.../..#/..@");
        app.keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(app.input(), "10./...");
        app.keys({Qt::Key_PageDown});
        QCOMPARE(app.input(), ".10/...");
    }

    void pastedTextFindsItsTab_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("headline");
        QTest::newRow("a list") << "{\"21\", \".0\"}"
                                << "snake"
                                << "Next move: YOU LOST";
        QTest::newRow("rows") << "1\nX_X\nOO_\n___\n"
                              << "tictactoe"
                              << "Next win";
        QTest::newRow("a matrix") << "1 0 1\n2 2 0\n0 0 0\n"
                                  << "tictactoe"
                                  << "Next win";
        QTest::newRow("a script") << "ocean 5 2\nshot 9 9\n"
                                  << "battleship"
                                  << "ILLEGAL at 9, 9";
        QTest::newRow("a printed board") << "   1   1   1   1\n   0   0   0   0\n"
                                         << "battleship"
                                         << "Boat 1 is accepted";
        QTest::newRow("a transcript") << "Shot: 0, 0  HIT\n 101 1 1 1\n 0 0 0 0\n"
                                      << "battleship"
                                      << "HIT at 0, 0";
    }

    void pastedTextFindsItsTab() {
        QFETCH(QString, text);
        QFETCH(QString, game);
        WindowFixture app(game == "snake" ? "battleship" : "snake");
        const Answers none({});
        QApplication::clipboard()->setText(text);
        app.keys({Qt::Key_V}, Qt::ControlModifier);
        QCOMPARE(app.tab().session().game().id(), game);
        QTEST(app.headline(), "headline");
    }

    void asksWhereTheGameCannotBeTold() {
        WindowFixture app;
        const Answers answers({"Tic-tac-toe"});
        app.window.pasteText("...\n.0.\n...\n");
        QVERIFY(answers.said.startsWith("Which game"));
        app.activate();
        QCOMPARE(app.shown(), "1/___/_O_/___");
    }

    void aMistypedBoardIsRefusedByItsOwnGame() {
        const std::vector<std::pair<QString, QString>> mistakes{
            {"X_X\nO?_\n___\n", "Line 2, column 2: '?' is not a tic-tac-toe cell"},
            {"1\nX_X\nOQ_\n___\n", "Line 3, column 2: 'Q' is not a tic-tac-toe cell"},
            {"1\nX__\n___\n___\n___\n", "Line 5, column 1: This board ends"},
            {"10.\n2.x\n34.\n", "Line 2, column 3: 'x' is not"},
            {"3 3\n10.\n2.x\n34.\n", "Line 3, column 3: 'x' is not"},
            {"10.\n2..\n34\n", "Line 3, column 3"},
            {"ocean 10 10\nplace 1 2 3 x\n", "Line 2, column 13: The direction"},
            {"   0   0   0\n   0  1x   0\n   0   0   0\n", "Line 2, column 7"}};
        for (const Game* game : allGames()) {
            WindowFixture app(game->id());
            for (const auto& [text, cause] : mistakes) {
                const Answers answers({"OK"});
                app.window.pasteText(text);
                QVERIFY2(answers.said.contains(cause), qPrintable(text + answers.said));
                QCOMPARE(app.undoSteps(), 0);
            }
        }
    }

    void undoFirstTakesBackUnreadableTyping() {
        WindowFixture app("tictactoe", "___/___/___");
        app.mouse().click({0, 0});
        named<QPlainTextEdit>(app.tab(), "Input")->setFocus();
        app.keys({Qt::Key_Q});
        app.keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(app.input(), "1/X__/___/___");
        app.keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(app.input(), "1/___/___/___");
    }

    void aRevealedOutputShowsItsFirstLine() {
        WindowFixture app("battleship", "ocean 6 40\nshot 0 0\nshot 6 1");
        app.preferences.setHideAnswers(true);
        QCoreApplication::processEvents();
        app.press("Reveal");
        const QScrollBar* bar = named<QPlainTextEdit>(app.tab(), "Expected output")->verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        QCOMPARE(bar->value(), 0);
    }

    void hiddenBoatsAreNotInTheText() {
        WindowFixture app("battleship", "ocean 4 2\nplace 1 0 0 h\nshot 0 1");
        app.choose("Boats", "Show");
        QCOMPARE(app.input() + app.expected(), "??");
        app.choose("Boats", "Show");
        QCOMPARE(app.input(), "ocean 4 2 99/place 1 0 0 h/shot 0 1");
    }

    void aDroppedFileAddsAllItsBoards() {
        WindowFixture app;
        writeFile(app.home.path("many.txt"), QByteArray("X_X/OO_/___\n").repeated(5000));
        QVERIFY(dropFile(named<QPlainTextEdit>(app.tab(), "Input")->viewport(), app.home.path("many.txt")));
        QTRY_COMPARE(app.boards().size(), 5000);
        QCOMPARE(app.undoSteps(), 1);
    }

    void tooManyBoardsAreRefusedWhereverTheyArePasted() {
        WindowFixture app("tictactoe", "X__/___/___");
        QApplication::clipboard()->setText(QString("X_X/OO_/___\n").repeated(mostBoards + 7));
        const Answers answers({"OK"});
        named<QPlainTextEdit>(app.tab(), "Input")->setFocus();
        app.keys({Qt::Key_A, Qt::Key_V}, Qt::ControlModifier);
        QVERIFY2(answers.said.contains(QString("no room for %L1 more boards").arg(mostBoards + 7)),
                 qPrintable(answers.said));
        QCOMPARE(app.input(), "1/X__/___/___");
        QCOMPARE(app.undoSteps(), 0);
    }

    void aGoodPasteClearsUnreadableTyping() {
        WindowFixture app("snake", "10./...");
        named<QPlainTextEdit>(app.tab(), "Input")->setFocus();
        app.keys({Qt::Key_Q});
        app.window.pasteText("10.\n...");
        QCOMPARE(app.input(), "10./...");
        QVERIFY(app.tab().findChild<QLabel*>("textMessage")->isHidden());
    }

    void settingsOutliveTypingButDoNotSpreadToOtherBoards() {
        WindowFixture app("tictactoe");
        const auto setting = [&](const char* name) {
            return app.player().scene()->toJson()[name].toVariant();
        };
        const auto start = [&](const char* json) {
            app.window.lesson().put(
                app.tab().session().game(), {},
                {app.tab().session().game().fromJson(QJsonDocument::fromJson(json).object())});
        };
        const auto type = [&](const QString& text) {
            named<QPlainTextEdit>(app.tab(), "Input")->setPlainText(text);
        };
        start(R"({"board": ["____", "____", "____", "____"], "line": 4})");
        type("X____/_____/_____/_____/_____");
        QCOMPARE(setting("line").toInt(), 4);
        app.window.pasteText("XO___/_____/_____/_____/_____");
        QCOMPARE(setting("line").toInt(), 4);
        start(R"({"board": ["__", "__"], "line": 2})");
        app.window.pasteText("XX_/O__/___");
        QCOMPARE(app.headline(), "Next cannot win");

        app.window.showGame(*findGame("battleship"));
        start(R"({"board": ["ocean 5 5"], "unplaced": [{"id": 2, "length": 3}]})");
        type("ocean 6 6");
        QCOMPARE(setting("unplaced").toList().size(), 1);
        app.window.pasteText("ocean 6 6\nplace 1 0 0 h");
        QCOMPARE(setting("unplaced").toList().size(), 0);
    }

    void aScriptsCommentsDoNotGoUnsaid() {
        WindowFixture app("battleship");
        auto* input = named<QPlainTextEdit>(app.tab(), "Input");
        const auto* message = app.tab().findChild<QLabel*>("textMessage");
        input->setPlainText("ocean 5 5\nsay Test #1");
        QCOMPARE(message->text(), "");
        input->setPlainText("ocean 5 5\nshot 1 1 # a miss\n# the end");
        QVERIFY(message->text().startsWith("Line 2, column 10: Comments are not kept"));
    }

    void aClickOutlivesABeatOfPlayback() {
        WindowFixture app("battleship", "ocean 5 2\nshot 0 0\nshot 1 0\nshot 2 0");
        app.press("Fire");
        app.player().toStart();
        app.mouse().press({4, 1});
        app.player().forward();
        app.mouse().release({4, 1});
        QCOMPARE(app.input(), "ocean 5 2 99/shot 0 0/shot 4 1");

        app.mouse().press({4, 0});
        app.window.pasteText("ocean 1 9");
        app.mouse().release({0, 0});
        QCOMPARE(app.input(), "ocean 1 9 99");
    }

    void toolBarButtonsAreEachOneUndoStep_data() { eachGame(); }
    void toolBarButtonsAreEachOneUndoStep() {
        QFETCH(QString, game);
        WindowFixture app(game);
        QCOMPARE(QApplication::focusWidget(), &app.board());
        const QString opening = app.shown();
        app.press("Random");
        QVERIFY(!app.player().scene()->questionMoves().empty());
        QVERIFY(app.headline() != "Invalid");
        app.press("Clear");
        const QString cleared = app.shown();
        app.press("+ New");
        QCOMPARE(app.shown(), cleared);
        QCOMPARE(app.boards().size(), 2);
        app.keys({game == "snake" ? Qt::Key_2 : Qt::Key_1}, Qt::ControlModifier);
        app.keys({Qt::Key_Z, Qt::Key_Z, Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(app.tab().session().game().id(), game);
        QCOMPARE(app.shown(), opening);
        QVERIFY(!app.window.isWindowModified());
    }

    void everyExampleStepsThereAndBack_data() { eachGame(); }
    void everyExampleStepsThereAndBack() {
        QFETCH(QString, game);
        WindowFixture app(game);
        app.preferences.setReducedMotion(true);
        app.press("Rule");
        const Entries examples = builtInLesson(app.tab().session().game());
        QVERIFY(examples.size() >= 8);
        const auto state = [&] {
            return QStringList{app.shown(), app.headline(), app.litLine(), app.expected()};
        };
        for (const Entry& example : examples) {
            QVERIFY(example.notes.size() > 100);
            app.choose(example.title, "Examples");
            app.keys({Qt::Key_Home, Qt::Key_PageUp});
            QList<QStringList> seen;
            for (; app.player().canGoForward(); app.player().forward()) {
                seen.append(state());
                QVERIFY(!app.tab().findChild<RulesPanel*>()->sentence().contains(u'%'));
            }
            while (!seen.isEmpty()) {
                app.player().back();
                QCOMPARE(state(), seen.takeLast());
            }
        }
    }

    void aSmallWindowKeepsTheBoardLarge_data() { eachGame(); }
    void aSmallWindowKeepsTheBoardLarge() {
        QFETCH(QString, game);
        WindowFixture app(game);
        // The last is what 1080p at 200% leaves, under a title bar and over a task bar.
        for (const QSize size : {QSize(1366, 730), QSize(1024, 700), QSize(960, 470)}) {
            app.preferences.setTextPixels(size.height() < 600 ? 11 : 14);
            QTRY_VERIFY(app.window.minimumWidth() <= size.width());
            app.window.resize(size);
            QTRY_COMPARE(app.tab().width(), size.width());
            QTRY_VERIFY(app.board().width() >= size.width() / 2);
            QCOMPARE(app.window.size(), size);
            QCOMPARE(named<QPushButton>(app.tab(), "Clear")->y(),
                     named<QPushButton>(app.tab(), "Examples")->y());
            QVERIFY(named<QPushButton>(app.tab(), "Clear")->y() < 10);
        }
    }

    void theOpeningInputAndOutputCanBeRead_data() { eachGame(); }
    void theOpeningInputAndOutputCanBeRead() {
        QFETCH(QString, game);
        const WindowFixture app(game);
        for (const char* name : {"Input", "Expected output"}) {
            const auto* box = named<QPlainTextEdit>(app.tab(), name);
            QTRY_COMPARE(box->horizontalScrollBar()->maximum(), 0);
            QTRY_VERIFY(box->verticalScrollBar()->maximum() == 0 || game == u"battleship");
            QVERIFY(box->font().pixelSize() >= app.preferences.textPixels() - 1);
        }
    }

    void anEdgeOrACornerResizes_data() { eachGame(); }
    void anEdgeOrACornerResizes() {
        QFETCH(QString, game);
        WindowFixture app(game);
        Size size = app.player().scene()->surface().size;
        for (const Cell more : {Cell{1, 0}, Cell{0, 2}, Cell{-1, -1}}) {
            app.mouse().dragEdge(more);
            size = {size.width + more.x, size.height + more.y};
            QVERIFY(app.player().scene()->surface().size == size);
        }
        QCOMPARE(app.undoSteps(), 3);
    }

    void aCopiedBoardPastesBackOntoAnySize() {
        WindowFixture app("tictactoe", "X__/_O_/___");
        app.tab().session().resizeBoard({3, 4});
        const QString copied = app.shown();
        app.keys({Qt::Key_C}, Qt::ControlModifier);
        app.tab().session().resizeBoard({5, 5});
        app.keys({Qt::Key_V}, Qt::ControlModifier);
        QCOMPARE(app.shown(), copied);
    }

    void aStartOffersTheLastLesson() {
        WindowFixture app;
        const auto controls = [](const QWidget& window) {
            return std::ranges::count(window.findChildren<QAbstractButton*>(), true, &QWidget::isVisible);
        };
        const auto plain = controls(app.window);
        app.window.offerLastLesson();
        QCOMPARE(controls(app.window), plain);
        writeFile(app.home.path("Monday.chalkgrid"),
                  writeLesson({{{"tictactoe", {entryOf("tictactoe", "X_/__")}}}}));
        app.window.openFile(app.home.path("Monday.chalkgrid"));

        MainWindow later(allGames(), app.preferences);
        later.show();
        later.offerLastLesson();
        press(later, "Reopen “Monday”");
        QTRY_COMPARE(later.windowTitle(), "Monday[*]");
        QCOMPARE(later.currentTab().session().game().id(), "tictactoe");
    }

    void theLookIsRemembered() {
        WindowFixture app;
        app.choose("Dark");
        app.keys({Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Minus}, Qt::ControlModifier);
        app.choose("Reduce Motion");
        app.choose("Side Panels");
        app.keys({Qt::Key_PageDown});
        QVERIFY(!app.player().frame().motion);
        QCOMPARE(named<QPushButton>(app.tab(), "Random")->font().pixelSize(), 15);
        QVERIFY(app.window.close());

        StyledPreferences later;
        MainWindow window(allGames(), later);
        QCOMPARE(later.themeKind(), ThemeKind::Dark);
        QCOMPARE(later.textPixels(), 15);
        QVERIFY(later.reducedMotion());
        QVERIFY(window.currentTab().widget(2)->isHidden());
    }

    void everyControlHasANameAndTabReachesIt_data() { eachGame(); }
    void everyControlHasANameAndTabReachesIt() {
        QFETCH(QString, game);
        WindowFixture app(game);
        auto* panels = app.tab().findChild<QTabWidget*>();
        for (int panel = 0; panel < panels->count(); ++panel) {
            panels->setCurrentIndex(panel);
            QCoreApplication::processEvents();
            app.board().setFocus();
            QStringList names;
            QWidgetList reached;
            do {
                QWidget* focus = QApplication::focusWidget();
                reached.append(focus);
                names.append(QAccessible::queryAccessibleInterface(focus)->text(QAccessible::Name));
                QVERIFY2(!names.last().isEmpty(),
                         qPrintable(panels->tabText(panel) + ": " + focus->metaObject()->className()));
                app.keys({Qt::Key_Tab});
            } while (QApplication::focusWidget() != &app.board() && names.size() < 100);
            QVERIFY(names.size() < 100);
            for (QWidget* control : app.window.centralWidget()->findChildren<QWidget*>()) {
                // Tab reaches one of a row of choices, and the arrows the others.
                const auto isReached = [&](const QWidget* focus) {
                    return focus == control || (control->parent()->inherits("chalkgrid::ui::Segments") &&
                                                focus->parent() == control->parent());
                };
                QVERIFY2(!needsTheKeyboard(*control) || std::ranges::any_of(reached, isReached),
                         qPrintable(panels->tabText(panel) + ": " + control->metaObject()->className() + ' ' +
                                    QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name)));
            }
            // From the board: down to the transport, across to the text, and round to the tool bar.
            QStringList landmarks = names;
            landmarks.removeIf([](const QString& name) {
                return name != "Playback position" && name != "Input" && name != "Random";
            });
            QCOMPARE(landmarks, (QStringList{"Playback position", "Input", "Random"}));
        }
    }

    void aScreenReaderSeesCellsAndTheVerdict() {
        WindowFixture app("snake", "10#/..@");
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        QAccessibleTableInterface* table = board->tableInterface();
        QCOMPARE(table->rowCount() * 10 + table->columnCount(), 23);
        QCOMPARE(table->cellAt(0, 1)->text(QAccessible::Name), "row 0, column 1: head");
        app.keys({Qt::Key_Down, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "row 1, column 2: apple");

        app.keys({Qt::Key_PageDown});
        QCOMPARE(QAccessible::queryAccessibleInterface(app.tab().findChild<VerdictCard*>())
                     ->text(QAccessible::Name),
                 "YOU LOST. The head moves right into the wall at row 0, column 2.");
    }

    void helpShowsEveryPageButTheDevelopers() {
        WindowFixture app;
        app.keys({Qt::Key_F1});
        auto* pages = named<QListWidget>(app.window, "Pages");
        const auto* page = named<QTextBrowser>(app.window, "Page");
        QCOMPARE(pages->currentItem()->data(Qt::UserRole), "lecture.md");
        QStringList unlisted = QDir(":/docs").entryList({"*.md"});
        for (int row = 0; row < pages->count(); ++row) {
            if (unlisted.removeOne(pages->item(row)->data(Qt::UserRole).toString())) {
                pages->setCurrentRow(row);
                QVERIFY(page->toPlainText().startsWith(pages->item(row)->text()));
            }
        }
        QCOMPARE(unlisted.join(u' '), "development.md engine.md speed.md");
    }

    void helpOpensOnWhatIsOnScreenAndSearches() {
        WindowFixture app;
        app.keys({Qt::Key_F12, Qt::Key_F1});
        const auto* pages = named<QListWidget>(app.window, "Pages");
        QCOMPARE(pages->currentItem()->data(Qt::UserRole), "solving.md");
        QTest::keyClicks(named<QLineEdit>(app.window, "Search the manual"), "moodle GRADES");
        QCOMPARE(pages->currentItem()->data(Qt::UserRole), "marking.md");
        QVERIFY(pages->item(0)->isHidden());
        QCOMPARE(named<QTextBrowser>(app.window, "Page")->extraSelections().isEmpty(), false);
    }
};

const bool added = chalkgrid::addTest<WindowTest>("window");

} // namespace window_test

#include "window_test.moc"
