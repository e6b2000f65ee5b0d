// A user who presses anything, with a live program, a report, a class and Present open. The sanitizers see
// most of what can go wrong here. CHALKGRID_SEEDS=N tries more seeds.
#include "tests/qt_main.h"

#include "tests/ui/window_fixture.h"
#include "ui/base/archive.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/marks/class_window.h"
#include "ui/widgets/present/presenter.h"

#include <QAbstractItemView>
#include <QSlider>
#include <QTabWidget>

namespace random_actions_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class RandomUser {
public:
    RandomUser(const QString& game, const QByteArray& faulty, int seed)
        : app(game), id_(game), random_(seed) {
        storeFile(program_, faulty);
        writeFile(download_, zipOf({{"Ada_1_assignsubmission_file/a.py", faulty},
                                    {"Bo_2_assignsubmission_file/a.py", faulty + "#"},
                                    {"Cy_3_assignsubmission_file/a.js", "1"}}));
        // Questions are declined, and menus closed, so that nothing waits.
        QObject::connect(&dismissal_, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                       dialog != nullptr && dialog->objectName() != "progress") {
                dialog->reject();
            }
        });
        dismissal_.start(5);
    }

    /// Whatever of the four has been closed. Returns false if one does not come.
    [[nodiscard]] bool openAll() {
        constexpr int patience = 300'000;
        GameTab& tab = app.window.showGame(**std::ranges::find(app.window.lesson().games(), id_, &Game::id));
        LiveProgram& program = tab.session().program();
        if (!program.isOpen()) {
            tab.openProgram(program_);
        }
        ClassDocument& marks = app.window.lesson().classOf(tab.session().game());
        if (!marks.job().isRunning()) {
            tab.openProgram(download_);
        }
        if (!QTest::qWaitFor([&] { return program.report() && !marks.job().isRunning(); }, patience) ||
            !marks.isOpen()) {
            return false;
        }
        tab.findChild<CheckPanel*>()->showResult(program.handIn(), *program.report());
        if (app.window.findChild<Presenter*>() == nullptr) {
            app.choose("Present from the Start");
        }
        return app.window.findChild<Presenter*>() != nullptr;
    }

    void act() {
        QWidget* window =
            anyOf(QApplication::topLevelWidgets(), [](const QWidget* one) { return one->isVisible(); });
        switch (random_.below(10)) {
        case 0: pressAKey(*window); break;
        case 1: drag(*window); break;
        case 2: chooseInAMenu(); break;
        case 3: chooseInAView(*window); break;
        default: pressAButton(*window); break;
        }
        // Now and then, long enough for an answer or a recording to come.
        QTest::qWait(random_.oneIn(12) ? 150 : 0);
    }

    WindowFixture app;

private:
    template <class Item, class Fits>
    Item* anyOf(QList<Item*> items, Fits fits) {
        items.removeIf([&](const Item* item) { return !fits(item); });
        return items.isEmpty() ? nullptr : items[random_.below(static_cast<int>(items.size()))];
    }

    template <class Widget>
    Widget* anyOnShow(const QWidget& window) {
        return anyOf(window.findChildren<Widget*>(), [&](const Widget* one) {
            return one->window() == &window && one->isVisible() && one->isEnabled();
        });
    }

    void pressAButton(const QWidget& window) {
        if (auto* button = anyOnShow<QAbstractButton>(window)) {
            button->click();
        }
    }

    void pressAKey(QWidget& window) {
        constexpr std::array keys{Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Home, Qt::Key_End,
                                  Qt::Key_Space,    Qt::Key_Left,   Qt::Key_Down, Qt::Key_Return,
                                  Qt::Key_Delete,   Qt::Key_F10};
        QWidget* board = anyOnShow<BoardView>(window);
        QTest::keyClick(board != nullptr ? board : &window, keys[random_.below(keys.size())]);
    }

    void drag(const QWidget& window) {
        if (const QPointer<BoardView> board = anyOnShow<BoardView>(window)) {
            const auto anywhere = [&] {
                return QPoint(1 + random_.below(board->width()), 1 + random_.below(board->height()));
            };
            const QPoint end = anywhere();
            QTest::mousePress(board, Qt::LeftButton, {}, random_.oneIn(2) ? end : anywhere());
            QTest::mouseMove(board, end);
            QTest::mouseRelease(board, Qt::LeftButton, {}, end);
        }
    }

    void chooseInAMenu() {
        static const QRegularExpression leaves("Quit|Close|New Lesson|Print|Remove from");
        if (QMenu* menu = anyOf(app.window.findChildren<QMenu*>(), [](const QMenu*) { return true; })) {
            emit menu->aboutToShow();
            if (QAction* action = anyOf(menu->actions(), [](const QAction* one) {
                    return one->isEnabled() && !one->text().remove(u'&').contains(leaves);
                })) {
                action->trigger();
            }
        }
    }

    void chooseInAView(const QWidget& window) {
        if (auto* slider = anyOnShow<QSlider>(window); slider != nullptr && random_.oneIn(3)) {
            slider->setValue(random_.below(slider->maximum() + 1));
        } else if (auto* tabs = anyOnShow<QTabWidget>(window); tabs != nullptr && random_.oneIn(2)) {
            tabs->setCurrentIndex(random_.below(tabs->count()));
        } else if (auto* view = anyOnShow<QAbstractItemView>(window);
                   view != nullptr && view->model()->rowCount() > 0) {
            view->setCurrentIndex(view->model()->index(random_.below(view->model()->rowCount()), 0));
        }
    }

    QString id_;
    Random random_;
    QString program_ = app.home.path("work/a.py");
    QString download_ = app.home.path("class.zip");
    QTimer dismissal_;
};

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void leaveAWholeLesson_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<int>("seed");
        const auto changed = [](const QString& name, const QByteArray& usual, const QByteArray& other) {
            return readFile(CHALKGRID_SOURCE_DIR "/tests/programs/" + name).replace(usual, other);
        };
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("CHALKGRID_SEEDS")); ++seed) {
            QTest::addRow("snake %d", seed)
                << "snake" << changed("snake/snake_move.py", "in cells[:-1]:", "in cells:") << seed;
            QTest::addRow("tictactoe %d", seed)
                << "tictactoe" << changed("tictactoe/judge.py", ", (2, 4, 6)", "") << seed;
            QTest::addRow("battleship %d", seed)
                << "battleship" << changed("battleship/play.py", "SUNK", "HIT") << seed;
        }
    }

    void leaveAWholeLesson() {
        QFETCH(QString, game);
        QFETCH(QByteArray, faulty);
        QFETCH(int, seed);
        RandomUser user(game, faulty, seed);
        Lesson& lesson = user.app.window.lesson();
        for (int round = 0; round < 4; ++round) {
            QVERIFY(user.openAll());
            for (int action = 0; action < 80; ++action) {
                user.act();
                const Player& player = user.app.player();
                QVERIFY(player.frame().at.move <= player.scene()->lastPosition());
            }
            // An exercise's answer may come between the two, and is saved once it is known.
            const auto readsBack = [&] {
                const QByteArray saved = writeLesson(lesson.contents());
                return writeLesson(readLesson(saved, catalogue())) == saved;
            };
            QTRY_VERIFY(readsBack());
        }
    }
};

const bool added = addTest<RandomActionsTest>("random_actions");

} // namespace random_actions_test

#include "random_actions_test.moc"
