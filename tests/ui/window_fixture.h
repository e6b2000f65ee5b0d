#pragma once

#include "tests/qt_main.h"
#include "ui/widgets/look/style.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/program/permission.h"
#include "ui/window/games.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace chalkgrid::ui {

/// Points settings and recovery files at a folder that goes when the test does.
class ScratchHome {
public:
    ScratchHome() {
        qputenv("XDG_CONFIG_HOME", folder_.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.filePath("config"));
        QCoreApplication::setOrganizationName("chalkgrid");
        // Windows has no variable for the folders of data, which go by this name.
        QCoreApplication::setApplicationName(onWindows ? "test-" + folder_.path().right(6) : "chalkgrid");
    }

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

/// A patch may round an edge's shade differently from a whole painting, and Qt a large letter's from one time
/// to the next.
inline bool lookAlike(const QImage& a, const QImage& b) {
    const auto isClose = [](uchar x, uchar y) { return std::abs(x - y) <= 24; };
    return a.size() == b.size() &&
           std::equal(a.constBits(), a.constBits() + a.sizeInBytes(), b.constBits(), isClose);
}

/// The visible child with this accessible name or, for a button, this text.
template <class Widget>
Widget* named(const QWidget& parent, const QString& name) {
    for (Widget* child : parent.findChildren<Widget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(child);
        if (child->isVisible() &&
            (child->accessibleName() == name || (button != nullptr && button->text() == name))) {
            return child;
        }
    }
    qFatal("Nothing on show is named %s", qPrintable(name));
}

inline void press(const QWidget& parent, const QString& button) {
    QTest::mouseClick(named<QAbstractButton>(parent, button), Qt::LeftButton);
}

/// Drops a file on the widget or, as a desktop does, on its nearest parent that takes drops.
inline bool dropFile(QWidget* target, const QString& path) {
    while (!target->acceptDrops()) {
        target = target->parentWidget();
    }
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // The constructor that replaces this one is not in Qt 6.4.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QApplication::sendEvent(target, &enter);
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    return enter.isAccepted() && QApplication::sendEvent(target, &drop);
}

/// Answers the message boxes that open while it lives, in order, and keeps what they said.
class Answers {
public:
    explicit Answers(QStringList buttons) : buttons_(std::move(buttons)) {
        QObject::connect(&timer_, &QTimer::timeout, [this] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                said += box->text() + u'\n';
                if (buttons_.isEmpty()) {
                    qFatal("An unexpected message: %s", qPrintable(box->text()));
                }
                named<QAbstractButton>(*box, buttons_.takeFirst())->click();
            }
        });
        timer_.start(5);
    }

    QString said;

private:
    QStringList buttons_;
    QTimer timer_;
};

/// Does this, and gives the file dialog that it opens this path.
inline void withPath(const QString& path, const std::function<void()>& act) {
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            timer.stop();
            files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(files)->accept();
        }
    });
    timer.start(5);
    act();
}

/// Does this to the next modal dialog, once that is on show.
inline void onDialog(const std::function<void(QWidget&)>& act) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [=] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog->objectName() != "progress") {
            timer->stop();
            timer->deleteLater();
            act(*dialog);
        }
    });
    timer->start(5);
}

inline Entry entryOf(const QString& game, const QString& text, const QString& title = {},
                     const Asking& asking = {}) {
    return {.scene = findGame(game)->read(text.toStdString(), nullptr).scenes.front(),
            .title = title,
            .asking = asking};
}

/// Real mouse events on a board, by cell.
struct Pointer {
    BoardView& view;

    [[nodiscard]] QPoint at(Cell cell) const {
        const Geometry geometry = view.boardGeometry();
        const bool onRim = geometry.surface.rimInPlay && geometry.surface.nearest(cell) == cell;
        return (onRim ? geometry.centreOf(cell) : geometry.toPixels(pointOf(cell))).toPoint();
    }
    void press(Cell cell) const { QTest::mousePress(&view, Qt::LeftButton, {}, at(cell)); }
    void move(Cell cell) const { QTest::mouseMove(&view, at(cell)); }
    void release(Cell cell) const { QTest::mouseRelease(&view, Qt::LeftButton, {}, at(cell)); }
    void click(Cell cell) const { QTest::mouseClick(&view, Qt::LeftButton, {}, at(cell)); }

    /// Presses on the first cell and moves through the others, without letting go.
    void hold(const Cells& path) const {
        press(path.front());
        for (const Cell cell : path) {
            move(cell);
        }
    }

    void drag(const Cells& path) const {
        hold(path);
        release(path.back());
    }

    /// By the corner, or by the middle of the one edge that moves.
    void dragEdge(Cell more) const {
        const Geometry geometry = view.boardGeometry();
        const QRectF board = geometry.surface.rimInPlay ? geometry.boardAndRim() : geometry.board();
        const QPoint grip = QPointF(more.x == 0 ? board.center().x() : board.right() + 4,
                                    more.y == 0 ? board.center().y() : board.bottom() + 4)
                                .toPoint();
        const QPoint end = grip + (pointOf(more) * std::min(geometry.cell, 40.0)).toPoint();
        QTest::mousePress(&view, Qt::LeftButton, {}, grip);
        QTest::mouseMove(&view, end);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, end);
    }

    void dragFromTray(
        const QString& item, Cell cell, const std::function<void()>& meanwhile = [] {}) const {
        auto* tile = named<QAbstractButton>(view, item);
        QTest::mousePress(tile, Qt::LeftButton);
        QTest::mouseMove(tile, tile->mapFrom(&view, at(cell)));
        meanwhile();
        QTest::mouseRelease(tile, Qt::LeftButton, {}, tile->mapFrom(&view, at(cell)));
    }
};

/// A real main window on show, with settings of its own.
class WindowFixture {
public:
    /// On this game's tab, with the board in `text` if there is any, and nothing to undo.
    explicit WindowFixture(const QString& gameId = "snake", const QString& text = {}) {
        const Game& game = *findGame(gameId);
        LessonContents contents{.games = allGames()};
        if (std::ranges::count(contents.games, &game) == 0) {
            contents.games.push_back(&game);
        }
        if (!text.isEmpty()) {
            contents.boards[gameId] = {{game.read(text.toStdString(), nullptr).scenes.front()}};
        }
        window.lesson().reset(contents);
        window.setWindowState(Qt::WindowNoState);
        window.resize(1360, 820);
        window.show();
        window.showGame(game);
        if (onWindows) {
            const Answers agreeing({QCoreApplication::translate("chalkgrid::ui::PermissionBar", "Run Them")});
            std::ignore = mayRunSources(tab().session(), &window);
        }
        activate();
    }

    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) {
            qFatal("The window did not become active");
        }
        QCoreApplication::processEvents();
    }

    [[nodiscard]] GameTab& tab() const { return window.currentTab(); }
    [[nodiscard]] Player& player() const { return tab().session().player(); }
    [[nodiscard]] BoardInput& board() const { return tab().board(); }
    [[nodiscard]] Pointer mouse() const { return {board()}; }
    [[nodiscard]] int undoSteps() { return window.lesson().undoStack().index(); }
    [[nodiscard]] const Entries& boards() { return window.lesson().boards(tab().session().game()); }

    /// The board on show as text, with / between its lines.
    [[nodiscard]] QString shown() const { return slashed(player().scene()->clipboardText(player().frame())); }
    [[nodiscard]] QString input() const {
        return slashed(named<QPlainTextEdit>(tab(), "Input")->toPlainText());
    }
    [[nodiscard]] QString expected() const {
        return slashed(named<QPlainTextEdit>(tab(), "Expected output")->toPlainText());
    }
    [[nodiscard]] QString headline() const { return tab().findChild<VerdictCard*>()->headline(); }
    [[nodiscard]] QString detail() const { return tab().findChild<VerdictCard*>()->detail(); }
    [[nodiscard]] QString litLine() const { return tab().findChild<RulesPanel*>()->litLine(); }

    void press(const QString& button) const {
        ui::press(window, button);
        QCoreApplication::processEvents();
    }

    /// To whatever has the focus.
    static void keys(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) {
        for (const Qt::Key key : keys) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        }
    }

    /// The menu item whose text, without its mnemonic, starts so. A tool bar's menu is named by its button.
    void choose(const QString& item, const QString& button = {}) const {
        QList<QMenu*> menus = window.findChildren<QMenu*>();
        if (!button.isEmpty()) {
            menus = {named<QPushButton>(tab(), button)->menu()};
            emit menus.front()->aboutToShow();
        }
        for (const QMenu* menu : std::as_const(menus)) {
            for (QAction* action : menu->actions()) {
                if (action->text().remove(u'&').startsWith(item)) {
                    action->trigger();
                    return;
                }
            }
        }
        qFatal("No menu has %s", qPrintable(item));
    }

    /// The window that this key opens, once it or its partner on another screen has the keyboard.
    template <class Window>
    Window* opened(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        keys({key}, modifiers);
        auto* dialog = window.findChild<Window*>();
        if (dialog == nullptr || !QTest::qWaitFor([&] { return QApplication::activeWindow() != &window; })) {
            qFatal("No window opened");
        }
        QCoreApplication::processEvents();
        return dialog;
    }

    static QString slashed(const QString& text) { return text.trimmed().replace(u'\n', u'/'); }

    ScratchHome home;
    StyledPreferences preferences;
    MainWindow window{allGames(), preferences};
};

} // namespace chalkgrid::ui
