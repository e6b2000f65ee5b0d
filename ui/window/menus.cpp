#include "ui/window/menus.h"

#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/window/board_clipboard.h"
#include "ui/window/check_actions.h"
#include "ui/window/exercise_actions.h"
#include "ui/window/export_actions.h"
#include "ui/window/game_tabs.h"
#include "ui/window/games.h"
#include "ui/window/help_window.h"
#include "ui/window/language_menu.h"
#include "ui/window/lecture_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/panel_layout.h"
#include "ui/window/program_actions.h"
#include "ui/window/teachers_controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QOperatingSystemVersion>

namespace chalkgrid::ui {
namespace {

class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    Menus(MainWindow& window, QWidget& buttons)
        : QObject(&window), window_(window), lesson_(window.lesson()), buttons_(new QHBoxLayout(&buttons)) {
        // The margin is the room of the tabs' +.
        buttons_->setContentsMargins(48, 2, 12, 6);
        QMenuBar* bar = window.menuBar();
        QMenu* file = bar->addMenu(tr("&File"));
        QMenu* edit = bar->addMenu(tr("&Edit"));
        fillFile(file);
        fillEdit(edit);
        addExportActions(window, *file, *edit);
        addCheckActions(window, *file);
        file->addSeparator();
        add(file, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [] { QApplication::closeAllWindows(); });
        fillView(bar->addMenu(tr("&View")));
        fillBoard(bar->addMenu(tr("&Board")));
        fillPlay(bar->addMenu(tr("&Play")));
        fillHelp(bar->addMenu(tr("&Help")));
    }

private:
    [[nodiscard]] GameTab& tab() const { return window_.currentTab(); }
    [[nodiscard]] Session& session() const { return tab().session(); }

    QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& act) {
        return menu->addAction(text, keys, this, act);
    }

    QAction* addToggle(QMenu* menu, const QString& text, const QKeySequence& keys,
                       bool (Preferences::*get)() const, void (Preferences::*set)(bool)) {
        Preferences& preferences = window_.preferences();
        QAction* action = menu->addAction(text, keys, &preferences, set);
        action->setCheckable(true);
        action->setChecked((preferences.*get)());
        connect(&preferences, &Preferences::changed, action,
                [action, &preferences, get] { action->setChecked((preferences.*get)()); });
        return action;
    }

    void addBuiltInLesson(QMenu* menu, const QString& id) {
        add(menu, findGame(id)->title(), {}, [this, game = findGame(id)] {
            LessonContents contents{{{game->id(), game->examples()}}, allGames()};
            if (std::ranges::count(contents.games, game) == 0) {
                contents.games.push_back(game);
            }
            window_.files().start(contents, game->title());
        });
    }

    void fillFile(QMenu* menu) {
        LessonFiles& files = window_.files();
        add(menu, tr("&New Lesson"), QKeySequence::New, [&files] { files.start(); });
        add(menu, tr("&Open…"), QKeySequence::Open, [this] {
            const QString path = QFileDialog::getOpenFileName(
                &window_, tr("Open a Lesson or Boards in Text"), window_.files().folder(),
                tr("All files (*);;Chalkgrid lessons (*.chalkgrid)"));
            if (!path.isEmpty()) {
                window_.openFile(path);
            }
        });
        QMenu* recent = menu->addMenu(tr("Open &Recent"));
        connect(menu, &QMenu::aboutToShow, this, [this, recent] {
            recent->clear();
            for (const QString& path : LessonFiles::recentPaths()) {
                add(recent, asMenuText(QDir::toNativeSeparators(path)), {},
                    [this, path] { window_.openFile(path); });
            }
            recent->setEnabled(!recent->isEmpty());
        });
        QMenu* builtIn = menu->addMenu(tr("Open &Built-in Lesson"));
        for (const Game* game : allGames()) {
            addBuiltInLesson(builtIn, game->id());
        }
        // The exercises are read only for those who look.
        connect(
            builtIn, &QMenu::aboutToShow, this,
            [this, builtIn] {
                builtIn->addSeparator();
                for (const QString& name : bundledExercises()) {
                    addBuiltInLesson(builtIn, name);
                }
            },
            Qt::SingleShotConnection);
        forTeachers(menu->addMenu(window_.exerciseActions().addMenu()), lesson_);
        add(menu, tr("Run a Program on the Boar&d…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
            const QString path =
                QFileDialog::getOpenFileName(&window_, tr("Choose a Program"), window_.files().folder(),
                                             tr("Source files (%1)").arg(sourcePatterns().join(u' ')));
            if (!path.isEmpty()) {
                window_.openFile(path);
            }
        });
        menu->addSeparator();
        add(menu, tr("&Save"), QKeySequence::Save, [&files] { files.save(); });
        add(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] { files.saveAs(); });
    }

    void fillEdit(QMenu* menu) {
        QAction* undo = lesson_.undoStack().createUndoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        undo->setIconText(tr("Undo"));
        QAction* redo = lesson_.undoStack().createRedoAction(this);
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        redo->setIconText(tr("Redo"));
        for (QAction* action : {undo, redo}) {
            menu->addAction(action);
            QPushButton* button = buttonFor(action);
            buttons_->addWidget(button);
            button->setObjectName(GameTabs::givesWay);
        }
        menu->addSeparator();
        add(menu, tr("&Paste Boards"), QKeySequence::Paste,
            [this] { window_.pasteText(QApplication::clipboard()->text()); });
        add(menu, tr("&Copy as Text"), QKeySequence::Copy, [this] {
            copyAsText(session().game(), *session().player().scene(), session().player().frame());
            tab().board().say(tr("Copied as text."), Tone::Neutral);
        });
    }

    void fillView(QMenu* menu) {
        for (int index = 0; index < 9; ++index) {
            QAction* action =
                add(menu, {}, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                    [this, index] { window_.showGame(*lesson_.games().at(index)).board().setFocus(); });
            const auto follow = [this, action, index] {
                action->setVisible(index < std::ssize(lesson_.games()));
                action->setText(action->isVisible() ? GameTabs::labelOf(*lesson_.games()[index]) : QString());
            };
            follow();
            connect(&lesson_, &Lesson::gamesChanged, action, follow);
        }
        menu->addSeparator();
        QAction* boards = window_.panelLayout().boardsAction();
        menu->addActions({boards, window_.panelLayout().outlineAction(), window_.panelLayout().sideAction()});
        QPushButton* boardsButton = buttonFor(boards);
        buttons_->insertWidget(0, boardsButton);
        QAction* outline = forTeachers(window_.panelLayout().outlineAction(), lesson_);
        const auto offerBoards = [=] {
            boardsButton->setHidden(boards->isChecked() || outline->isChecked());
        };
        offerBoards();
        connect(boards, &QAction::toggled, boardsButton, offerBoards);
        connect(outline, &QAction::toggled, boardsButton, offerBoards);

        menu->addSeparator();
        add(menu, tr("Zoom &In\t+"), {}, [this] { tab().board().zoomBy(BoardView::zoomStep); });
        add(menu, tr("Zoom &Out\t−"), {}, [this] { tab().board().zoomBy(1 / BoardView::zoomStep); });
        add(menu, tr("&Fit the Board\t0"), {}, [this] { tab().board().zoomToFit(); });
        menu->addSeparator();
        fillLook(menu);
        addLanguageMenu(window_, *menu);
    }

    void fillLook(QMenu* menu) {
        Preferences& preferences = window_.preferences();
        QMenu* themeMenu = menu->addMenu(tr("&Theme"));
        auto* themes = new QActionGroup(this);
        for (const QString& name : {tr("&Light"), tr("&Dark"), tr("&High Contrast")}) {
            const auto kind = static_cast<ThemeKind>(themes->actions().size());
            themes->addAction(add(themeMenu, name, {}, [&preferences, kind] { preferences.setTheme(kind); }))
                ->setCheckable(true);
        }
        connect(themeMenu, &QMenu::aboutToShow, this, [themes, &preferences] {
            themes->actions().at(static_cast<int>(preferences.themeKind()))->setChecked(true);
        });
        QAction* larger = add(menu, tr("&Larger Text"), {},
                              [&preferences] { preferences.setTextPixels(preferences.textPixels() + 1); });
        larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
        QAction* smaller = add(menu, tr("S&maller Text"), Qt::CTRL | Qt::Key_Minus,
                               [&preferences] { preferences.setTextPixels(preferences.textPixels() - 1); });
        QAction* usual = add(menu, tr("&Usual Text Size"), Qt::CTRL | Qt::Key_0,
                             [&preferences] { preferences.setTextPixels(Preferences::usualTextPixels()); });
        textSizeActions_ = {larger, smaller, usual};
        addToggle(menu, tr("&Reduce Motion"), {}, &Preferences::reducedMotion,
                  &Preferences::setReducedMotion);
    }

    void fillBoard(QMenu* menu) {
        menu->setObjectName(boardMenuName);
        add(menu, tr("&New Board"), Qt::CTRL | Qt::Key_B, [this] { session().addBlankBoard(); });
        add(menu, tr("D&uplicate"), Qt::CTRL | Qt::Key_D, [this] { session().duplicateBoard(); });
        add(menu, tr("Rena&me"), Qt::Key_F2, [this] {
            if (!window_.boardList().isVisible()) {
                window_.panelLayout().boardsAction()->setChecked(true);
            }
            window_.boardList().rename();
        });
        add(menu, tr("&Delete Board"), {}, [this] { lesson_.remove(session().game()); });
        menu->addSeparator();
        add(menu, tr("&Previous Board"), Qt::ALT | Qt::Key_Up, [this] { window_.boardList().stepBy(-1); });
        add(menu, tr("Ne&xt Board"), Qt::ALT | Qt::Key_Down, [this] { window_.boardList().stepBy(1); });
        add(menu, tr("Move &Earlier"), Qt::ALT | Qt::SHIFT | Qt::Key_Up,
            [this] { window_.boardList().moveBy(-1); });
        add(menu, tr("Move &Later"), Qt::ALT | Qt::SHIFT | Qt::Key_Down,
            [this] { window_.boardList().moveBy(1); });
        menu->addSeparator();
        add(menu, tr("&Random"), Qt::CTRL | Qt::Key_R, [this] { session().putRandomBoard(); });
        add(menu, tr("&Clear"), {}, [this] { session().editor().clear(); });
        add(menu, tr("Next M&ode"), Qt::CTRL | Qt::Key_E, [this] { session().editor().nextMode(); });
        menu->addSeparator();
        forTeachers(menu->addMenu(window_.exerciseActions().rulesMenu()), lesson_);
    }

    void fillPlay(QMenu* menu) {
        add(menu, tr("&Play or Pause\tSpace"), {}, [this] { session().player().togglePlaying(); });
        add(menu, tr("Step &Forward"), Qt::Key_PageDown, [this] { session().player().forward(); });
        add(menu, tr("Step &Back"), Qt::Key_PageUp, [this] { session().player().back(); });

        add(menu, tr("Step by &Move, Rule or Program"), Qt::CTRL | Qt::Key_L, [this] {
            using Stepped = ProgramPlayer::Stepped;
            ProgramPlayer& program = session().programPlayer();
            const bool byRule = session().player().byRule();
            const bool byMove = !byRule && !program.isStepping();
            const bool hasListing = session().game().abilities().listsRules;
            program.stepThrough(byRule || (byMove && !hasListing) ? Stepped::Program : Stepped::Nothing);
            session().player().setByRule(byMove && hasListing);
        });
        menu->addSeparator();
        addProgramActions(window_, *menu);
        menu->addSeparator();
        // On macOS, Cmd+H hides the application.
        const bool onMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
        QAction* hide = addToggle(menu, tr("&Hide Answers"),
                                  onMac ? Qt::CTRL | Qt::SHIFT | Qt::Key_H : Qt::CTRL | Qt::Key_H,
                                  &Preferences::hideAnswers, &Preferences::setHideAnswers);
        forTeachers(hide, lesson_)->setIconText(tr("Hide answers"));
        add(menu, tr("Re&veal the Answer"), Qt::CTRL | Qt::Key_Return,
            [this] { session().player().reveal(); });
        menu->addSeparator();
        for (QAction* action : QList{hide} + addLectureActions(window_, *menu, textSizeActions_)) {
            QPushButton* button = buttonFor(action);
            buttons_->addWidget(button);
            connect(action, &QAction::visibleChanged, button,
                    [=] { button->setVisible(action->isVisible()); });
        }
    }

    [[nodiscard]] QString pageOnShow() const {
        return lesson_.isForStudents() ? "solving.md" : tab().helpPage();
    }

    void fillHelp(QMenu* menu) {
        add(menu, tr("&Manual"), Qt::Key_F1, [this] { HelpWindow::showPage(window_, pageOnShow()); });
        HelpWindow::answerF1(window_, [this] { return pageOnShow(); });
        add(menu, tr("&Keys and Gestures"), {}, [this] { HelpWindow::showPage(window_, "keys.md"); });
        menu->addSeparator();
        add(menu, tr("&About Chalkgrid"), {}, [this] {
            QMessageBox::about(
                &window_, tr("About Chalkgrid"),
                tr("Chalkgrid %1\n\nThree classic grid exercises, shown step by step.\nBuilt with Qt %2.")
                        .arg(QApplication::applicationVersion(), qVersion()) +
                    "\n\n" + tr("The German and Spanish texts are model-translated and unreviewed."));
        });
    }

    MainWindow& window_;
    Lesson& lesson_;
    QHBoxLayout* buttons_;
    QList<QAction*> textSizeActions_;
};

} // namespace

QWidget* addMenus(MainWindow& window) {
    auto* buttons = new QWidget;
    new Menus(window, *buttons);
    return buttons;
}

} // namespace chalkgrid::ui
