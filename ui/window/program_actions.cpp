#include "ui/window/program_actions.h"

#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/window/games.h"
#include "ui/window/main_window.h"
#include "ui/window/teachers_controls.h"

#include <QMenu>

namespace chalkgrid::ui {
namespace {

class ProgramActionsText {
    Q_DECLARE_TR_FUNCTIONS(ProgramActions)
};

/// By its function, by the words that only this game prints, or by its file's or its folder's name.
bool isPlainlyFor(const Game& game, const SourceFile& source, const QString& path) {
    const auto plain = [](const QString& name) {
        return name.toLower().remove(QRegularExpression(R"([\W_])"));
    };
    const QStringList names{plain(source.stem()), plain(QFileInfo(path).dir().dirName())};
    return game.task().driverFor(source) ||
           (!game.task().ownWords.isEmpty() && game.task().isAttempt(source)) ||
           names.contains(plain(game.id())) || names.contains(plain(game.englishTitle()));
}

} // namespace

GameTab* tabForSource(MainWindow& window, const QString& path) {
    const Game& onShow = window.currentTab().session().game();
    Games games = window.lesson().games();
    const bool mayAdd =
        !window.lesson().isForStudents() && std::ssize(games) < std::ssize(allGames()) + mostExercises;
    if (!isPlainSource(path)) {
        return &window.currentTab();
    }
    for (const QString& name : mayAdd ? bundledExercises() : QStringList()) {
        if (std::ranges::count(games, name, &Game::id) == 0) {
            games.push_back(findGame(name));
        }
    }
    const std::optional<const Game*> meant = resultWithProgress(
        &window, ProgramActionsText::tr("Opening…"), [&onShow, games, path](const Progress&) -> const Game* {
            try {
                const SourceFile source = loadSource(pathOf(path), QFileInfo(path).fileName());
                const auto fits = [&](const Game* game) { return isPlainlyFor(*game, source, path); };
                const auto other = std::ranges::find_if(games, fits);
                return fits(&onShow) || other == games.end() ? &onShow : *other;
            } catch (const CheckError&) {
                return &onShow; // Building will say why.
            }
        });
    if (!meant || *meant == &onShow) {
        return meant ? &window.currentTab() : nullptr;
    }
    const Game& game = **meant;
    const std::optional<int> choice =
        ask(&window,
            ProgramActionsText::tr("%1 seems to be written for %2.")
                .arg(QFileInfo(path).fileName(), game.title()),
            ProgramActionsText::tr("This tab is %1.").arg(onShow.title()),
            {ProgramActionsText::tr("Open It There"), ProgramActionsText::tr("Open It Here")});
    if (choice == 0 && std::ranges::count(window.lesson().games(), &game) == 0) {
        window.lesson().putGame(game, ProgramActionsText::tr("Add Exercise"));
    }
    return !choice ? nullptr : choice == 0 ? &window.showGame(game) : &window.currentTab();
}

void addProgramActions(MainWindow& window, QMenu& playMenu) {
    using Stepped = ProgramPlayer::Stepped;
    const auto session = [&window]() -> Session& { return window.currentTab().session(); };
    playMenu.addAction(ProgramActionsText::tr("Solve &It, or Step Through the Program"), Qt::Key_F12, &window,
                       [&window, session] {
                           ProgramPlayer& program = session().programPlayer();
                           if (window.currentTab().showsSource()) {
                               program.stepThrough(program.isStepping() ? Stepped::Nothing
                                                                        : Stepped::Program);
                           }
                           window.currentTab().showProgram();
                       });
    playMenu.addAction(ProgramActionsText::tr("Step &Over a Call"), Qt::Key_F10, &window,
                       [session] { session().programPlayer().stepOver(); });
    playMenu.addAction(ProgramActionsText::tr("To the First &Difference"), Qt::Key_F4, &window,
                       [session] { session().goToFirstDifference(); });
    playMenu.addAction(ProgramActionsText::tr("To the S&mallest Failure"), Qt::SHIFT | Qt::Key_F4, &window,
                       [session] { session().goToSmallestFailure(); });
    playMenu.addAction(ProgramActionsText::tr("Next Hin&t on the Program"), Qt::SHIFT | Qt::Key_F7, &window,
                       [&window, session] {
                           if (session().smallestFailure() != nullptr) {
                               window.currentTab().showProgram();
                               session().program().hints().askForNext();
                           }
                       });
    playMenu.addAction(ProgramActionsText::tr("Report on the Pro&gram"), Qt::Key_F7, &window,
                       [&window] { window.currentTab().showReport(); });
    QAction* solution =
        playMenu.addAction(ProgramActionsText::tr("Step Through the So&lution"), &window,
                           [session] { session().programPlayer().stepThrough(Stepped::Solution); });
    forTeachers(solution, window.lesson());
    QObject::connect(&playMenu, &QMenu::aboutToShow, solution,
                     [solution, session] { solution->setEnabled(session().programPlayer().hasSolution()); });
}

} // namespace chalkgrid::ui
