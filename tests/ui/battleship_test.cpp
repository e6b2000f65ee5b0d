#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/games/battleship/battleship_scene.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

namespace battleship_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class BattleshipTest : public QObject {
    Q_OBJECT

    static constexpr auto twoBoats = "ocean 8 6 2\nplace 1 0 0 h\nplace 2 6 1 v\n";

    static QString counts(const WindowFixture& app) {
        QStringList all;
        for (const char* name : {"Hits", "Misses", "Duplicates", "Boats Sunk"}) {
            all.append(app.tab().findChild<QLabel*>(name)->text());
        }
        return all.join(u' ');
    }

    static const QTableView* logOf(const WindowFixture& app) {
        app.tab().findChild<QTabWidget*>()->setCurrentIndex(1);
        QCoreApplication::processEvents();
        return app.tab().findChild<QTableView*>();
    }

    static const BattleshipScene& scene(const WindowFixture& app) {
        return static_cast<const BattleshipScene&>(*app.player().scene());
    }

private slots:
    void boatsComeFromTheTrayMoveTurnAndLeave() {
        WindowFixture app("battleship", "ocean 8 6 1");
        app.mouse().dragFromTray("Add boat 1, 4 long", {1, 1});
        app.mouse().dragFromTray("Add boat 2, 4 long", {7, 0}, [&] { app.keys({Qt::Key_R}); });
        QCOMPARE(app.shown(), "ocean 8 6 2/place 1 1 1 h/place 2 7 0 v");
        app.mouse().drag({{3, 1}, {2, 5}});
        QCOMPARE(app.shown(), "ocean 8 6 2/place 1 0 5 h/place 2 7 0 v");
        QTest::mouseDClick(&app.board(), Qt::LeftButton, {}, app.mouse().at({0, 5}));
        QTest::mouseRelease(&app.board(), Qt::LeftButton, {}, app.mouse().at({0, 5}));
        QCOMPARE(app.shown(), "ocean 8 6 2/place 1 0 2 v/place 2 7 0 v");
        app.mouse().drag({{7, 1}, {8, 1}});
        QCOMPARE(app.shown(), "ocean 8 6 2/place 1 0 2 v");
        QCOMPARE(scene(app).unplaced().size(), 1U);
        QCOMPARE(app.undoSteps(), 5);
    }

    void rTurnsTheBoatThatWasJustDropped() {
        WindowFixture app("battleship", "ocean 8 6 1");
        app.mouse().dragFromTray("Add boat 1, 4 long", {2, 1});
        app.keys({Qt::Key_R});
        QVERIFY2(app.shown().endsWith(" v"), qPrintable(app.shown()));
    }

    void theOceanStaysPutBetweenEditAndFire() {
        WindowFixture app("battleship", twoBoats);
        const QRectF editing = app.board().boardGeometry().board();
        app.press("Fire");
        QCOMPARE(app.board().boardGeometry().board(), editing);
    }

    void badDropsAreRefusedWithTheReason() {
        WindowFixture app("battleship", twoBoats);
        app.mouse().drag({{0, 0}, {4, 2}});
        QCOMPARE(app.board().message(), "It would overlap boat 2 at 6, 2.");
        app.mouse().drag({{0, 0}, {5, 5}});
        QVERIFY(app.board().message().contains("outside"));
        app.mouse().click({0, 0});
        QCOMPARE(app.undoSteps(), 0);
    }

    void keysDoItAll() {
        WindowFixture app("battleship", twoBoats);
        app.keys({Qt::Key_Return, Qt::Key_Right, Qt::Key_R, Qt::Key_Return});
        QVERIFY(app.shown().contains("place 1 1 0 v"));
        app.keys({Qt::Key_R});
        QVERIFY(app.shown().contains("place 1 1 0 h"));
        app.keys({Qt::Key_Delete});
        app.keys({Qt::Key_E}, Qt::ControlModifier);
        app.keys({Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(app.shown(), "ocean 8 6 2/place 2 6 1 v/shot 1 -1");
    }

    void firingShowsAllFiveResults() {
        WindowFixture app("battleship", twoBoats);
        app.press("Fire");
        QStringList results;
        for (const Cell cell : Cells{{8, 2}, {3, 3}, {3, 3}, {0, 0}, {1, 0}, {2, 0}, {3, 0}}) {
            app.mouse().click(cell);
            results.append(app.headline().section(u' ', 0, 0));
        }
        QCOMPARE(results.join(u' '), "ILLEGAL MISS DUPLICATE HIT HIT HIT SUNK");
        QCOMPARE(counts(app), "4 1 1 1");
        QVERIFY(app.expected().startsWith("Shot: 3, 0  SUNK/      Hits:   4/"));

        const QTableView* log = logOf(app);
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {},
                          log->visualRect(log->model()->index(3, 0)).center());
        QCOMPARE(app.headline(), "MISS at 3, 3");
        QCOMPARE(counts(app), "0 1 0 0");
        app.mouse().click({6, 1});
        QVERIFY(app.input().endsWith("shot 3 3/shot 6 1"));
        app.press("Undo");
        QVERIFY(app.input().endsWith("shot 3 0"));
    }

    void movingABoatReplaysTheShots() {
        WindowFixture app("battleship", QString(twoBoats) + "shot 0 0\nshot 1 3\nshot 2 3\n");
        QCOMPARE(counts(app), "1 2 0 0");
        app.mouse().hold({{0, 0}, {0, 3}});
        QCOMPARE(counts(app), "2 1 0 0");
        app.mouse().release({0, 3});
        QCOMPARE(app.headline(), "HIT at 2, 3");
    }

    void rejectedPlacementsAreLoggedWithTheirOwnRules() {
        WindowFixture app("battleship", "ocean 8 6 3\nplace 1 0 0 h\nplace 2 2 0 v\n");
        const QModelIndex row = logOf(app)->model()->index(1, 0);
        QCOMPARE(row.data(Qt::AccessibleTextRole), "Boat 2 no: overlap");
        QCOMPARE(row.data(Qt::ToolTipRole), "It would overlap boat 1 at 2, 0.");
        QCOMPARE(app.litLine(), "if any of its cells is not 0:");
        QCOMPARE(app.expected(), "Boat placement is rejected.");
    }

    void fleetsFillTheTrayAndScatter() {
        WindowFixture app("battleship", twoBoats);
        app.choose("Classic", "Fleet");
        QCOMPARE(app.shown(), "ocean 10 10 5");
        app.mouse().dragFromTray("Add boat 1, 5 long", {0, 0});
        QCOMPARE(app.shown(), "ocean 10 10 5/place 1 0 0 h 5");
        app.choose("Place at Random", "Fleet");
        QCOMPARE(scene(app).placed().size(), 5U);

        QTimer::singleShot(0, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QSpinBox*>()->setValue(2);
            dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        app.choose("Your Own", "Fleet");
        QCOMPARE(scene(app).unplaced().size(), 7U);
        QCOMPARE(scene(app).unplaced().back().length, 1);
    }

    void shrinkingSendsBoatsToTheTray() {
        WindowFixture app("battleship", QString(twoBoats) + "shot 6 1\n");
        app.tab().session().editor().resize({5, 6});
        QCOMPARE(app.shown(), "ocean 5 6 2/place 1 0 0 h/shot 6 1");
        QCOMPARE(app.headline(), "ILLEGAL at 6, 1");
        QCOMPARE(scene(app).unplaced().size(), 1U);
    }

    void hiddenBoatsLeaveNoTrace() {
        const auto picture = [](const QString& script) {
            WindowFixture app("battleship", script + "shot 7 5\n");
            app.choose("Boats", "Show");
            app.choose("The Number", "Show");
            return app.board().grab().toImage();
        };
        QCOMPARE(picture(twoBoats), picture("ocean 8 6 2\nplace 1 2 2 v\nplace 2 3 3 h\n"));
    }

    void aLargeGameScrubsAndZooms() {
        WindowFixture app("battleship");
        app.choose("99 boats", "Examples");
        QCOMPARE(counts(app).section(u' ', 3), "99");
        auto* slider = named<QSlider>(app.tab(), "Playback position");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {0, 5});
        QCOMPARE(counts(app), "0 0 0 0");
        const double cell = app.board().boardGeometry().cell;
        app.keys({Qt::Key_End, Qt::Key_Plus, Qt::Key_Plus});
        QVERIFY(app.board().boardGeometry().cell > 2 * cell);
        app.press("Fire");
        app.mouse().click({15, 14});
        QCOMPARE(app.headline(), "DUPLICATE at 15, 14");
    }
};

const bool added = chalkgrid::addTest<BattleshipTest>("battleship");

} // namespace battleship_test

#include "battleship_test.moc"
