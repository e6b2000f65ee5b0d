#include "ui/window/exercise_actions.h"

#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/maker/exercise_dialog.h"
#include "ui/games/grid/students_file.h"
#include "ui/marking/class_document.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/program/permission.h"
#include "ui/window/games.h"
#include "ui/window/main_window.h"

#include <QFileDialog>
#include <QMenu>

namespace chalkgrid::ui {

ExerciseActions::ExerciseActions(MainWindow& window)
    : QObject(&window), window_(window), add_(new QMenu(tr("Add E&xercise"), &window)),
      own_(new QMenu(tr("Exercise"), &window)), rules_(new QMenu(tr("&Snake's Rules"), &window)) {
    connect(rules_, &QMenu::aboutToShow, this, &ExerciseActions::fillRulesMenu);
    connect(add_, &QMenu::aboutToShow, this, &ExerciseActions::fillAddMenu);
    own_->setAccessibleName(tr("Change, save or share this exercise"));
    // Queued, since some of them end the tab whose button opened the menu.
    const auto add = [this](const QString& text, const std::function<void()>& act) {
        QAction* action = own_->addAction(text);
        connect(action, &QAction::triggered, this, act, Qt::QueuedConnection);
        return action;
    };
    QAction* editing = add(tr("&Edit Exercise…"), [this] { edit(); });
    add(tr("Save as &Folder…"), [this] { saveAsFolder(); });
    QAction* sharing = add(tr("&Share with Students…"), [this] { share(); });
    own_->addSeparator();
    add(tr("&Remove from the Lesson"), [this] { window_.lesson().removeGame(gameOnShow()); });
    connect(own_, &QMenu::aboutToShow, this, [=, this] {
        for (QAction* action : {editing, sharing}) {
            action->setEnabled(window_.currentTab().session().programPlayer().hasSolution());
        }
    });
}

const Game& ExerciseActions::gameOnShow() const {
    return window_.currentTab().session().game();
}

void ExerciseActions::fillAddMenu() {
    add_->clear();

    for (const QString& name : bundledExercises()) {
        add_->addAction(asMenuText(findGame(name)->title()), this,
                        [this, name] { put(name, bundledFiles(name)); });
    }
    add_->addSeparator();
    add_->addAction(tr("&Open an Exercise's Folder…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(
                &window_, tr("Open an Exercise's Folder"), window_.files().folder());
            !folder.isEmpty()) {
            openFolder(folder);
        }
    });
    add_->addAction(tr("&New Exercise…"), this, [this] { openForm(nullptr); });
}

void ExerciseActions::fillRulesMenu() {
    rules_->clear();
    for (const Game* game : window_.lesson().games()) {
        addRuleSwitches(*game);
    }
}

void ExerciseActions::addRuleSwitches(const Game& game) {
    for (const RuleSwitch& one : game.ruleSwitches()) {
        QAction* action = rules_->addAction(one.text, this, [this, &game, name = one.name](bool on) {
            if (const ClassDocument& marked = window_.lesson().classOf(game);
                marked.isOpen() && ask(&window_, tr("A class is marked by the present rules."),
                                       tr("Its marks are kept: change the rules back to see them again. "
                                          "Under Solve it, you can mark it by the new rules too."),
                                       {tr("Change the Rules")}) != 0) {
                return;
            }
            QStringList names = game.rules();
            names.removeAll(name);
            window_.lesson().putGame(game.withRules(on ? names << name : names), tr("Change the Rules"));
        });
        action->setCheckable(true);
        action->setChecked(one.isOn);
    }
}

bool ExerciseActions::put(const QString& name, const Files& files) {
    const Games& games = window_.lesson().games();
    const QString title = readExercise(files).title;
    QString id = exerciseId(name);
    for (int number = 2; std::ranges::any_of(games,
                                             [&](const Game* game) {
                                                 return game->id() == id && (!game->abilities().isEditable ||
                                                                             game->title() != title);
                                             });
         ++number) {
        id = exerciseId(name) + u'-' + QString::number(number);
    }
    if (std::ranges::count(games, id, &Game::id) == 0 && !findRoom()) {
        return false;
    }
    const Game& game = gridGame(id, files);
    window_.lesson().putGame(game, tr("Add Exercise"));
    window_.currentTab().board().say(notesOnLooks(game).mid(0, 2).join(u'\n'), Tone::Neutral);
    return true;
}

bool ExerciseActions::findRoom() const {
    const bool isFull = std::ssize(window_.lesson().games()) == std::ssize(allGames()) + mostExercises;
    if (isFull) {
        showError(&window_, tr("There is no room for another exercise."),
                  tr("A lesson holds at most %1 exercises.").arg(mostExercises));
    }
    return !isFull;
}

void ExerciseActions::openFolder(const QString& folder) {
    try {
        const std::optional<Files> files = resultWithProgress(
            &window_, tr("Opening…"), [folder](const Progress&) { return gatherExercise(folder); });
        if (files && put(QDir(QFileInfo(folder).absoluteFilePath()).dirName(), *files)) {
            askToRunSolution(window_.currentTab().session(), &window_);
        }
    } catch (const FileError& error) {
        const bool isPlaced =
            error.position().line > 1 && !error.cause().contains(QString::number(error.position().line));
        showError(&window_, tr("Cannot open the exercise in %1.").arg(QDir::toNativeSeparators(folder)),
                  isPlaced ? tr("%1, line %2: %3")
                                 .arg(manifestName, QString::number(error.position().line), error.cause())
                           : error.cause());
    }
}

void ExerciseActions::openForm(const Game* game, std::unique_ptr<RecoveryFile> copy) {
    if (game == nullptr && !findRoom()) {
        return;
    }
    ExerciseDialog dialog(window_.preferences(), game,
                          game != nullptr ? window_.lesson().boards(*game) : Entries(), &window_);
    if (copy) {
        dialog.recover(std::move(copy));
    }
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const ExerciseDefinition& made = dialog.drawn()->definition();
    if (game != nullptr) {
        window_.lesson().putGame(gridGame(game->id(), made.files), tr("Edit Exercise"));
        return;
    }
    // A new one replaces none, whatever it is called.
    QString name = made.title;
    for (int number = 2; std::ranges::count(window_.lesson().games(), exerciseId(name), &Game::id) > 0;
         ++number) {
        name = made.title.left(50) + u' ' + QString::number(number);
    }
    put(name, made.files);
}

void ExerciseActions::edit() {
    if (askToRunSolution(window_.currentTab().session(), &window_)) {
        openForm(&gameOnShow());
    }
}

void ExerciseActions::offerRecovery() {
    for (std::unique_ptr<RecoveryFile>& orphan : RecoveryFile::claimOrphans(ExerciseDialog::recoverySuffix)) {
        const std::optional<int> choice =
            ask(&window_, tr("Chalkgrid ended while an exercise's form was open."),
                tr("A copy was kept on %1.").arg(QLocale().toString(orphan->savedAt(), QLocale::ShortFormat)),
                {tr("Recover"), tr("Discard")}, tr("Ask Next Time"));
        const Games& games = window_.lesson().games();
        const auto game = std::ranges::find(games, orphan->origin().path, &Game::id);
        try {
            if (choice == 0) {
                openForm(game != games.end() && (*game)->abilities().hasSolution ? *game : nullptr,
                         std::move(orphan));
            } else if (choice == 1) {
                orphan->remove();
            }
        } catch (const FileError& error) {
            showError(&window_, tr("Cannot recover the form."), error.cause());
        }
    }
}

void ExerciseActions::write(const QString& path, const std::function<void(const StopToken&)>& work) {
    try {
        if (!path.isEmpty() &&
            runWithProgress(&window_, tr("Writing the exercise…"),
                            [work](const Progress&, const StopToken& stop) { work(stop); })) {
            window_.currentTab().board().say(tr("The exercise is in %1.").arg(QDir::toNativeSeparators(path)),
                                             Tone::Neutral);
        }
    } catch (const FileError& error) {
        showError(&window_, tr("The exercise could not be written."), error.cause());
    } catch (const CheckError& error) {
        showDetails(&window_, error.message, error.details);
    }
}

void ExerciseActions::saveAsFolder() {
    const Game& game = gameOnShow();
    const QString folder =
        askForEmptyFolder(&window_, tr("Where to Save the Exercise"), window_.files().folder(), game.id());
    write(folder, [&game, folder](const StopToken&) { storeFolder(folder, *game.definingFiles()); });
}

void ExerciseActions::share() {
    if (!askToRunSolution(window_.currentTab().session(), &window_)) {
        return;
    }
    const Game& game = gameOnShow();
    const QString path =
        askForSavePath(&window_, tr("Share with Students"),
                       QDir(window_.files().folder()).filePath(game.id() + "-for-students" + lessonSuffix),
                       tr("Chalkgrid lessons (*.chalkgrid)"), QStringLiteral("chalkgrid"));
    if (!path.isEmpty() && QFileInfo(path) == QFileInfo(window_.files().path())) {
        showError(&window_, tr("That is your own lesson, with the solution."),
                  tr("Give the students' file another name."));
        return;
    }
    write(path, [&game, path, boards = window_.lesson().boards(game),
                 lastHint = window_.lesson().checking(game).lastHint](const StopToken& stop) {
        writeFile(path, studentsFile(game, boards, lastHint, stop));
    });
}

} // namespace chalkgrid::ui
