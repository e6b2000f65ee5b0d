#include "ui/window/main_window.h"

#include "ui/base/files.h"
#include "ui/model/detect_game.h"
#include "ui/model/lesson_format.h"
#include "ui/runner/exercise/definition.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/lazy_page.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/widgets/panels/text_panel.h"
#include "ui/window/exercise_actions.h"
#include "ui/window/game_tabs.h"
#include "ui/window/games.h"
#include "ui/window/menus.h"
#include "ui/window/panel_layout.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenu>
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
                leftPrograms_[game->id()] = session.program().handIn();
            }
        }
    });
    tabs_ = new GameTabs(lesson_, preferences, exerciseActions_->addMenu(),
                         [this](const Game& game) { return createTab(game); });
    setAcceptDrops(true);
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resize(QSize(1360, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    panelLayout_->setWindowWidth(width());

    tabs_->setCurrentIndex(settings.value(gameKey).toInt());
    setCentralWidget(tabs_);
    addMenus(*this);
    currentTab().board().setFocus();

    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        for (const GameTab* tab : findChildren<GameTab*>()) {
            tab->session().player().pause();
        }
        currentTab().board().setFocus();
    });
    connect(&lesson_, &Lesson::revisited, this, [this](const Game* game) { showGame(*game); });
    connect(&lesson_, &Lesson::overflowed, this, &MainWindow::refuseBoards);
    connect(&lesson_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&files_, &LessonFiles::fileChanged, this, &MainWindow::updateTitle);
    connect(&files_, &LessonFiles::replaced, this, &MainWindow::showFirstGameWithBoards);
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
    delete tabs_; // Before the menus that their buttons open.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

GameTab* MainWindow::createTab(const Game& game) {
    auto* tab = new GameTab(lesson_, game, preferences_,
                            game.exercise() != nullptr ? exerciseActions_->ownMenu() : nullptr);
    if (const auto left = leftPrograms_.extract(game.id()); left && tab->session().isAllowed()) {
        tab->session().program().open(left.mapped());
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
    tab->boardList().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tab->boardList(), &QWidget::customContextMenuRequested, this, [this, tab](QPoint at) {
        findChild<QMenu*>(boardMenuName)->popup(tab->boardList().mapToGlobal(at));
    });
    return tab;
}

GameTab& MainWindow::currentTab() const {
    return *static_cast<GameTab*>(static_cast<LazyPage*>(tabs_->currentWidget())->content());
}

GameTab& MainWindow::showGame(const Game& game) {
    tabs_->setCurrentIndex(
        static_cast<int>(std::ranges::find(lesson_.games(), &game) - lesson_.games().begin()));
    return currentTab();
}

void MainWindow::showFirstGameWithBoards() {
    const EntriesByGame contents = lesson_.contents().boards;
    const auto hasBoards = [&](const Game* game) { return contents.contains(game->id()); };
    if (!contents.empty() && !hasBoards(&currentTab().session().game())) {
        showGame(**std::ranges::find_if(lesson_.games(), hasBoards));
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
    if (QFileInfo(path).isDir() || languageOf(path)) {
        currentTab().openProgram(path);
        return;
    }
    const QString failure = tr("Cannot open %1.").arg(QDir::toNativeSeparators(path));
    try {
        const std::optional<QByteArray> bytes =
            resultWithProgress(this, tr("Opening…"), [path](const Progress&) { return readFile(path); });
        if (bytes && isMeantAsLesson(path, *bytes)) {
            files_.open(path, *bytes);
        } else if (bytes) {
            importBoards(*bytes, Source::File);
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
    const std::optional<std::vector<Candidate>> found =
        resultWithProgress(this, tr("Reading the boards…"),
                           [bytes, like, games = lesson_.games(),
                            shown = &currentTab().session().game()](const Progress& progress) {
                               return detectGame({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                                                 games, *shown, like, progress);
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
    const QString added = entries.size() > 1 ? tr("Added %L1 boards.\n").arg(entries.size()) : QString();
    tab.board().say((added + describe(reading)).trimmed(), Tone::Neutral);
}

void MainWindow::refuseBoards(qsizetype count) {
    showError(this,
              count == 1 ? tr("There is no room for another board.")
                         : tr("There is no room for %L1 more boards.").arg(count),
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
            other->show();
            other->files().recover(std::move(orphan));
        }
    }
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
