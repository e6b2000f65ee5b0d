// The shortcuts that make a frame cheap must give the picture that the long way gives.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/look/wrapping_label.h"

#include <QScreen>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>

namespace painting_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class PaintCounter : public QObject {
public:
    int paints = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

class PaintingTest : public QObject {
    Q_OBJECT

    /// The board works out what has changed in one turn of the event loop, and is painted in the next.
    static void paintWhatIsDue() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }

    static bool isAsIfPaintedWhole(const WindowFixture& app) {
        paintWhatIsDue();
        const QRect place(app.board().mapTo(&app.window, QPoint()), app.board().size());
        const QImage onScreen = app.window.screen()->grabWindow(app.window.winId()).toImage().copy(place);
        return lookAlike(onScreen.convertToFormat(QImage::Format_RGB32),
                         app.board().grab().toImage().convertToFormat(QImage::Format_RGB32));
    }

private slots:
    void thePatchedPictureMatchesAFreshOne_data() {
        QTest::addColumn<QString>("game");
        for (const Game* game : allGames()) {
            QTest::newRow(qPrintable(game->id())) << game->id();
        }
    }
    void thePatchedPictureMatchesAFreshOne() {
        QFETCH(QString, game);
        WindowFixture app(game);
        app.preferences.setReducedMotion(true);
        BoardView patched(app.player());
        patched.resize(400, 360);
        Random random(7);
        for (int step = 0; step < 80; ++step) {
            if (step % 10 == 0) {
                app.window.lesson().put(app.tab().session().game(), {},
                                        {app.tab().session().game().random(*app.player().scene(), random)});
                app.player().setByRule(random.oneIn(2));
            }
            random.oneIn(2) ? app.player().back() : app.player().forward();
            BoardView fresh(app.player());
            fresh.resize(patched.size());
            QVERIFY2(lookAlike(patched.grab().toImage(), fresh.grab().toImage()), qPrintable(app.shown()));
        }
    }

    void repaintingOnlyTheChangesLeavesNoTrace() {
        for (const char* game : {"snake", "tictactoe", "battleship"}) {
            WindowFixture app(game);
            app.player().setSpeed(4);
            const QSignalSpy frames(&app.player(), &Player::repaintNeeded);
            app.player().togglePlaying();
            QTRY_VERIFY(frames.size() > 20 || !app.player().isPlaying());
            app.player().pause();
            QVERIFY2(isAsIfPaintedWhole(app), game);
            app.mouse().press({1, 1});
            for (const Cell cell : Cells{{2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}}) {
                app.mouse().move(cell);
                paintWhatIsDue();
            }
            QVERIFY2(isAsIfPaintedWhole(app), game);
            app.mouse().release({0, 1});
        }
    }

    void aPaintThatWaitsForAnOverlayIsMadeUpFor() {
        WindowFixture app("snake", "210..............\n");
        // Twice, since after a whole paint the next change repaints all.
        for (const int position : {1, 0}) {
            app.player().seek(position);
            paintWhatIsDue();
        }
        app.player().seek(9);
        QCoreApplication::sendPostedEvents(&app.board(), QEvent::MetaCall);
        app.player().awaitOverlay(true);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        app.player().awaitOverlay(false);
        app.player().setOverlay(nullptr);
        QVERIFY(isAsIfPaintedWhole(app));
    }

    void aDragDoesNotRepaintTheWholeWindow() {
        // In the top row the snake has over ten moves left, and at the wall none: the bar's label changes its
        // length.
        WindowFixture app("snake", "210.............\n...#............\n");
        const auto dragDownAndUp = [&] {
            for (const Cell cell : Cells{{1, 1}, {1, 0}}) {
                app.mouse().move(cell);
                paintWhatIsDue();
            }
        };
        app.mouse().press({1, 0});
        dragDownAndUp();
        PaintCounter tabs;
        PaintCounter board;
        app.window.tabs().tabBar()->installEventFilter(&tabs);
        app.board().installEventFilter(&board);
        dragDownAndUp();
        QVERIFY(board.paints > 0);
        QCOMPARE(tabs.paints, 0);
        app.mouse().release({1, 0});
    }

    void aWrappingLabelNeedsTheRoomThatAPlainOneDoes() {
        WrappingLabel ours;
        QLabel plain;
        plain.setTextFormat(Qt::PlainText);
        plain.setWordWrap(true);
        Random random(3);
        for (const QString& text :
             QStringList{"Each segment takes the cell of the one before it.", "Two\nlines & <b>more</b>",
                         "/a/long/path/to/a-file.py\tafter a tab", "頭が尾に続いて動きます。"}) {
            for (const int pixels : {12, 21}) {
                for (QLabel* label : std::initializer_list<QLabel*>{&ours, &plain}) {
                    label->setText(text);
                    label->setFont(textFont(pixels));
                    label->setContentsMargins(pixels, 2, 3, 4);
                }
                QCOMPARE(ours.minimumSizeHint().width(), plain.minimumSizeHint().width());
                for (int trial = 0; trial < 60; ++trial) {
                    const int width = 30 + random.below(500);
                    QCOMPARE(ours.heightForWidth(width), plain.heightForWidth(width));
                }
            }
        }
    }
};

const bool added = chalkgrid::addTest<PaintingTest>("painting");

} // namespace painting_test

#include "painting_test.moc"
