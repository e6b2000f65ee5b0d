#include "ui/window/main_window.h"

#include "ui/base/files.h"
#include "ui/model/board/detect_game.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/runner/exercise/definition.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/lazy_page.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/widgets/panels/text_panel.h"
#include "ui/window/board_clipboard.h"
#include "ui/window/exercise_actions.h"
#include "ui/window/game_tabs.h"
#include "ui/window/games.h"
#include "ui/window/menus.h"
#include "ui/window/outline_dock.h"
#include "ui/window/panel_layout.h"
#include "ui/window/program_actions.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace chalkgrid::ui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto gameKey = "window/game";

} // namespace

MainWindow::MainWindow(const Games& games, Preferences& preferences)
    : preferences_(preferences), lesson_(games), files_(lesson_, this),
      exerciseActions_(new ExerciseActions(*this)), panelLayout_(new PanelLayout(preferences, this)) {
    // Before the tabs hear of it.
    connect(&lesson_, &Lesson::gameLeaving, this, [this](const Game* game) {
        for (const GameTab* tab : findChildren<GameTab*>()) {
            if (const Session& session = tab->session();
                &session.game() == game && session.program().isOpen()) {
                leftPrograms_[game->id()] = {session.program().handIn(), session.program().use()};
            }
            if (&tab->session().game() == game && tab->showsCheck()) {
                leftAtCheck_ << game->id();
            }
        }
    });
    // First what measures no text, since at the start the fonts are still being listed.
    setAcceptDrops(true);
    restorePlace();
    panelLayout_->setWindowWidth(width());
    QWidget* buttons = addMenus(*this);

    tabs_ = new GameTabs(lesson_, preferences, exerciseActions_->addMenu(),
                         [this](const Game& game) { return createTab(game); });
    tabs_->setCornerWidget(buttons);
    tabs_->setCurrentIndex(QSettings().value(gameKey).toInt());
    setCentralWidget(tabs_);
    currentTab().board().setFocus();

    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        for (const GameTab* tab : findChildren<GameTab*>()) {
            tab->session().player().pause();
        }
        if (outline_ != nullptr) {
            outline_->list().follow();
        }
        if (outline_ == nullptr || !outline_->list().hasFocus()) {
            currentTab().board().setFocus();
        }
    });
    connect(panelLayout_->outlineAction(), &QAction::toggled, this, &MainWindow::showOutline);
    connect(&lesson_, &Lesson::revisited, this, [this](const Game* game) { showGame(*game); });
    connect(&lesson_, &Lesson::overflowed, this, &MainWindow::refuseBoards);
    connect(&lesson_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&files_, &LessonFiles::fileChanged, this, &MainWindow::updateTitle);
    connect(&files_, &LessonFiles::replaced, this, &MainWindow::showFirstBoard);
    connect(&files_, &LessonFiles::recoveryFailed, this, [this](const QString& cause) {
        currentTab().board().say(
            tr("No recovery copy could be written, so save your work soon. %1").arg(cause));
    });
    updateTitle();
}

MainWindow::~MainWindow() {
    // The children refer to the lesson, so they must go before it does.
    lesson_.undoStack().disconnect(this);
    tabs_->disconnect(this);
    delete outline_;
    delete tabs_; // Before the menus that their buttons open.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

GameTab* MainWindow::createTab(const Game& game) {
    auto* tab = new GameTab(
        lesson_, game, preferences_,
        game.abilities().isEditable && !lesson_.isForStudents() ? exerciseActions_->ownMenu() : nullptr);
    if (const auto left = leftPrograms_.extract(game.id()); left && tab->session().isAllowed()) {
        tab->session().program().open(left.mapped().first, left.mapped().second);
        tab->showProgram();
    }
    if (leftAtCheck_.remove(game.id())) {
        tab->showCheck();
    }
    panelLayout_->manage(*tab);
    tab->textPanel().pasteBoards = [this](const QString& text) {
        try {
            importBoards(text.toUtf8(), Source::Clipboard);
            return true;
        } catch (const InputError&) {
            return false;
        }
    };
    connect(tab, &GameTab::sourceOffered, this, [this](const QString& path) {
        if (GameTab* meant = tabForSource(*this, path)) {
            meant->checkProgram(path);
        }
    });
    addBoardMenu(tab->boardList());
    connect(tab, &GameTab::outlineWanted, panelLayout_->outlineAction(), &QAction::trigger);
    return tab;
}

void MainWindow::addBoardMenu(BoardList& list) {
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, this,
            [this, &list](QPoint at) { findChild<QMenu*>(boardMenuName)->popup(list.mapToGlobal(at)); });
}

void MainWindow::restorePlace() {
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(1360, 820);
    }
    // It has no frame yet, and may have last been used on a larger screen.
    const QRect room = screen()->availableGeometry() - QMargins(2, 32, 2, 6);
    if (!isMaximized() && !isFullScreen() && !room.contains(geometry())) {
        const QSize fitting = size().boundedTo(room.size());
        setGeometry({QPoint(std::clamp(geometry().x(), room.left(), room.right() + 1 - fitting.width()),
                            std::clamp(geometry().y(), room.top(), room.bottom() + 1 - fitting.height())),
                     fitting});
        if (fitting == room.size()) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

void MainWindow::showOutline(bool shown) {
    if (outline_ == nullptr) {
        outline_ = new OutlineDock(
            lesson_, [this]() -> Session& { return currentTab().session(); }, *panelLayout_->outlineAction());
        addDockWidget(Qt::LeftDockWidgetArea, outline_);
        addBoardMenu(outline_->list());
        connect(&outline_->list(), &BoardList::gameWanted, this,
                [this](const Game* game) { showGame(*game); });
    }
    outline_->setFixedWidth(panelLayout_->outlineWidth());
    outline_->setVisible(shown);
}

BoardList& MainWindow::boardList() const {
    return panelLayout_->outlineAction()->isChecked() ? outline_->list() : currentTab().boardList();
}

std::pair<Slides, int> MainWindow::slides(From from) const {
    if (Slides own = from == From::Start ? slidesOf(lesson_.contents()) : Slides(); !own.empty()) {
        return {std::move(own), 0};
    }
    const Game& game = currentTab().session().game();
    Slides all = slidesOf(lesson_.contents(&game));
    const auto onShow = static_cast<int>(
        std::ranges::find(all, BoardRef{&game, lesson_.currentIndex(game)}, &Slide::board) - all.begin());
    return {std::move(all), onShow};
}

GameTab& MainWindow::tabOf(const Game& game) const {
    const auto index = static_cast<int>(std::ranges::find(lesson_.games(), &game) - lesson_.games().begin());
    return *static_cast<GameTab*>(static_cast<LazyPage*>(tabs_->widget(index))->content());
}

GameTab& MainWindow::currentTab() const {
    return *static_cast<GameTab*>(static_cast<LazyPage*>(tabs_->currentWidget())->content());
}

GameTab& MainWindow::showGame(const Game& game) {
    tabs_->setCurrentWidget(tabOf(game).parentWidget());
    return currentTab();
}

void MainWindow::showFirstBoard() {
    if (lesson_.isForStudents()) {
        // The statement must be in view, and the switch for answers is gone.
        panelLayout_->outlineAction()->setChecked(false);
        panelLayout_->sideAction()->setChecked(true);
        preferences_.setHideAnswers(false);
    }
    if (const Order order = orderOf(lesson_.contents()); !order.empty()) {
        showGame(*order.front().game);
    }
}

void MainWindow::updateTitle() {
    // Doubled, the placeholder for the modified mark stands for itself.
    setWindowTitle(files_.displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!lesson_.undoStack().isClean());
}

void MainWindow::openFile(const QString& path) {
    if (const QFileInfo file(path);
        isExerciseFolder(path) || (file.fileName() == manifestName && file.isFile())) {
        exerciseActions_->openFolder(file.isDir() ? path : file.path());
        return;
    }
    if (isArchive(pathOf(path)) && files_.openFromArchive(path)) {
        return;
    }
    if (QFileInfo(path).isDir() || languageOf(path) || !whyNoSource(path).isEmpty() ||
        isArchive(pathOf(path))) {
        if (GameTab* tab = tabForSource(*this, path)) {
            tab->openProgram(path);
        }
        return;
    }
    const QString failure = tr("Cannot open %1.").arg(QDir::toNativeSeparators(path));
    try {
        const auto file = resultWithProgress(this, tr("Opening…"), [path](const Progress&) {
            const QByteArray bytes = readFile(path);
            return std::pair(bytes, isMeantAsLesson(path, bytes));
        });
        if (file && file->second) {
            files_.open(path, file->first);
        } else if (file) {
            importBoards(file->first, Source::File);
        }
    } catch (const FileError& error) {
        showError(this, failure, error.cause());
    } catch (const InputError& error) {
        showError(this, failure, describe(error));
    }
}

void MainWindow::pasteText(const QString& text) {
    try {
        importBoards(text.toUtf8(), Source::Clipboard);
    } catch (const InputError& error) {
        showError(this, tr("This text cannot be read as a board."), describe(error));
    }
}

void MainWindow::importBoards(const QByteArray& bytes, Source source) {
    std::map<const Game*, ScenePtr> like;
    for (const Game* game : lesson_.games()) {
        like[game] = lesson_.current(*game).scene;
    }
    const auto [origin, itsLike] = source == Source::Clipboard
                                       ? originOfCopy(QString::fromUtf8(bytes), lesson_.games())
                                       : std::pair<const Game*, ScenePtr>();
    like[origin] = itsLike;
    const std::optional<std::vector<Candidate>> found = resultWithProgress(
        this, tr("Reading the boards…"),
        [bytes, like,
         games = origin != nullptr && origin->abilities().hasOwnNotation ? Games{origin} : lesson_.games(),
         shown = &currentTab().session().game()](const Progress& progress) {
            return detectGame({bytes.constData(), static_cast<std::size_t>(bytes.size())}, games, *shown,
                              like, progress);
        });
    if (!found) {
        return;
    }
    const std::vector<Candidate>& candidates = *found;
    QStringList titles;
    for (const Candidate& candidate : candidates) {
        titles.append(candidate.game->title());
    }
    const std::optional<int> choice =
        candidates.size() == 1
            ? 0
            : ask(this, tr("Which game is this?"), tr("The text fits more than one."), titles);
    if (!choice) {
        return;
    }
    const auto& [game, reading] = candidates[*choice];
    if (reading.boardCount + lesson_.boards(*game).size() > mostBoards) {
        refuseBoards(reading.boardCount);
        return;
    }
    Entries entries;
    for (const ScenePtr& scene : reading.scenes) {
        entries.append({scene});
    }
    GameTab& tab = showGame(*game);
    if (source == Source::Clipboard && entries.size() == 1) {
        lesson_.put(*game, tr("Paste"), entries.front());
    } else {
        lesson_.bringIn(*game, tr("Add Boards"), entries);
    }
    const QString added =
        entries.size() > 1 ? tr("Added %L1 boards.").arg(entries.size()) + u'\n' : QString();
    tab.board().say((added + describe(reading)).trimmed(), Tone::Neutral);
}

void MainWindow::refuseBoards(qsizetype count) {
    showError(this,
              tr("There is no room for another board.|There is no room for %Ln more boards.", nullptr,
                 static_cast<int>(count)),
              tr("A lesson holds at most %L1 boards of a game. Split the text, or answer it with "
                 "chalkgrid-cli.")
                  .arg(mostBoards));
}

void MainWindow::offerRecovery() {
    for (std::unique_ptr<RecoveryFile>& orphan : RecoveryFile::claimOrphans()) {
        const QString path = orphan->origin().path;
        const std::optional<int> choice =
            ask(this,
                tr("Chalkgrid ended with unsaved work in \"%1\".")
                    .arg(path.isEmpty() ? tr("Untitled lesson") : QFileInfo(path).completeBaseName()),
                tr("A copy was kept on %1.").arg(QLocale().toString(orphan->savedAt(), QLocale::ShortFormat)),
                {tr("Recover"), tr("Discard")}, tr("Ask Next Time"));
        if (choice == 1) {
            orphan->remove();
        } else if (choice == 0 && lesson_.undoStack().isClean() &&
                   (files_.path().isEmpty() || files_.path() == path)) {
            files_.recover(std::move(orphan));
        } else if (choice == 0) {
            auto* other = new MainWindow(allGames(), preferences_);
            other->setAttribute(Qt::WA_DeleteOnClose);
            connect(qApp, &QCoreApplication::aboutToQuit, other, &QObject::deleteLater);
            other->show();
            other->files().recover(std::move(orphan));
        }
    }
    exerciseActions_->offerRecovery();
}

void MainWindow::offerLastLesson() {
    const QString path = LessonFiles::recentPaths().value(0);
    if (path.isEmpty() || !files_.path().isEmpty() || !lesson_.undoStack().isClean()) {
        return;
    }
    QPushButton* link =
        toolButton(tr("Reopen “%1”").arg(asMenuText(QFileInfo(path).completeBaseName().left(40))),
                   asToolTip(QDir::toNativeSeparators(path)));
    setRole(link, "link");
    menuBar()->setCornerWidget(link);
    link->show();
    connect(
        link, &QPushButton::clicked, this, [this, path] { openFile(path); }, Qt::QueuedConnection);
    connect(&files_, &LessonFiles::fileChanged, link, &QWidget::hide);
    connect(&lesson_.undoStack(), &QUndoStack::cleanChanged, link, &QWidget::hide);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.close());
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(gameKey, tabs_->currentIndex());
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    panelLayout_->setWindowWidth(width());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from is not kept waiting by a question here.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls(), text = event->mimeData()->text()] {
        if (urls.isEmpty()) {
            pasteText(text);
        }
        for (const QUrl& url : urls) {
            openFile(url.isLocalFile() ? url.toLocalFile() : url.toDisplayString());
        }
    });
}

} // namespace chalkgrid::ui
