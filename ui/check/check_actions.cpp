#include "ui/check/check_actions.h"

#include "ui/check/assignment.h"
#include "ui/check/class_window.h"
#include "ui/look/dialogs.h"
#include "ui/window/main_window.h"

#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QUrl>

namespace chalkgrid::ui {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(CheckActions)
};

void saveAssignment(MainWindow& window) {
    const Game& game = window.currentTab().game();
    const QString folder = askForEmptyFolder(&window, Text::tr("Where to Write the Assignment"),
                                             window.files().folder(), game.id() + "-assignment");
    if (folder.isEmpty()) {
        return;
    }
    try {
        const QString note = writeAssignment(game.course(), window.lesson().boards(game), folder);
        const QString done = Text::tr("The assignment is in %1.").arg(QDir::toNativeSeparators(folder));
        if (ask(&window, done, note, {Text::tr("Open the Folder")}, Text::tr("Close"))) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        }
    } catch (const Obstacle& obstacle) {
        showError(&window, Text::tr("The assignment could not be written."), obstacle.message);
    }
}

} // namespace

void addCheckActions(MainWindow& window, QMenu& fileMenu) {
    fileMenu.addAction(Text::tr("Write Assi&gnment…"), &window, [&window] { saveAssignment(window); });
}

} // namespace chalkgrid::ui
