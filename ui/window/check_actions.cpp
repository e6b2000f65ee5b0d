#include "ui/window/check_actions.h"

#include "ui/base/files.h"
#include "ui/output/assignment.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/program/permission.h"
#include "ui/window/main_window.h"

#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QUrl>

namespace chalkgrid::ui {
namespace {

class CheckActionsText {
    Q_DECLARE_TR_FUNCTIONS(CheckActions)
};

void saveAssignment(MainWindow& window) {
    const Game& game = window.currentTab().session().game();
    if (!askToRunSolution(window.currentTab().session(), &window)) {
        return;
    }
    const QString folder = askForEmptyFolder(&window, CheckActionsText::tr("Where to Write the Assignment"),
                                             window.files().folder(), game.id() + "-assignment");
    if (folder.isEmpty()) {
        return;
    }
    try {
        const std::optional<QString> note = resultUnlessStopped(
            &window, CheckActionsText::tr("Writing the assignment…"),
            [&game, boards = window.lesson().boards(game), folder](const std::stop_token& stop) {
                return writeAssignment(game, boards, folder, stop);
            });
        const QString done =
            CheckActionsText::tr("The assignment is in %1.").arg(QDir::toNativeSeparators(folder));
        if (note && ask(&window, done, *note, {CheckActionsText::tr("Open the Folder")},
                        CheckActionsText::tr("Close"))) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        }
    } catch (const FileError& error) {
        showError(&window, CheckActionsText::tr("The assignment could not be written."), error.cause());
    } catch (const CheckError& error) {
        showDetails(&window, error.message, error.details);
    }
}

} // namespace

void addCheckActions(MainWindow& window, QMenu& fileMenu) {
    fileMenu.addAction(CheckActionsText::tr("Write Assi&gnment…"), &window,
                       [&window] { saveAssignment(window); });
}

} // namespace chalkgrid::ui
