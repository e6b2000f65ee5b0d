#include "ui/window/check_actions.h"

#include "ui/base/files.h"
#include "ui/output/assignment.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/form_dialog.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/program/permission.h"
#include "ui/window/main_window.h"
#include "ui/window/teachers_controls.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QUrl>

namespace chalkgrid::ui {
namespace {

class CheckActionsText {
    Q_DECLARE_TR_FUNCTIONS(CheckActions)
};

std::optional<Rights> askForRights(QWidget* parent) {
    FormDialog dialog(
        parent, CheckActionsText::tr("Write Assignment"),
        CheckActionsText::tr("You get a handout for students, and a package for Kattis or DOMjudge."));
    QSettings settings;
    auto* author = new QLineEdit(settings.value("assignment/author").toString());
    setRole(author, "field");
    auto* licence = new QComboBox;
    licence->addItems(Rights::licences);
    licence->setCurrentText(settings.value("assignment/licence").toString());
    dialog.add(CheckActionsText::tr("Author"), author);
    dialog.add(CheckActionsText::tr("Licence"), licence);
    dialog.okButton().setText(CheckActionsText::tr("Choose a Folder…"));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    settings.setValue("assignment/author", author->text());
    settings.setValue("assignment/licence", licence->currentText());
    return Rights{licence->currentText(), author->text().trimmed()};
}

void saveAssignment(MainWindow& window) {
    const Game& game = window.currentTab().session().game();
    if (!askToRunSolution(window.currentTab().session(), &window)) {
        return;
    }
    const std::optional<Rights> rights = askForRights(&window);
    const QString place =
        rights ? QFileDialog::getExistingDirectory(
                     &window, CheckActionsText::tr("Where to Write the Assignment"), window.files().folder())
               : QString();
    if (place.isEmpty()) {
        return;
    }
    QString folder = QDir(place).filePath(shortNameLike(game.id()));
    for (int number = 2; QFileInfo::exists(folder); ++number) {
        folder = QDir(place).filePath(shortNameLike(game.id()) + QString::number(number));
    }
    try {
        const std::optional<QStringList> notes = resultUnlessStopped(
            &window, CheckActionsText::tr("Writing the assignment…"),
            [&game, boards = window.lesson().boards(game), folder, rights](const StopToken& stop) {
                return writeAssignment(game, boards, folder, *rights, stop);
            });
        const QString done =
            CheckActionsText::tr("The assignment is in %1.").arg(QDir::toNativeSeparators(folder));
        const QString forStudents =
            CheckActionsText::tr("Give students only problem.pdf and the attachments: the rest holds a "
                                 "solution and the secret tests.");
        if (notes && ask(&window, done, (QStringList(forStudents) + *notes).join(u' '),
                         {CheckActionsText::tr("Open the Folder")}, CheckActionsText::tr("Close"))) {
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
    forTeachers(fileMenu.addAction(CheckActionsText::tr("Write Assi&gnment…"), &window,
                                   [&window] { saveAssignment(window); }),
                window.lesson());
    QMenu* marking = fileMenu.addMenu(CheckActionsText::tr("Mar&k a Class"));
    forTeachers(marking->menuAction(), window.lesson());
    marking->addAction(CheckActionsText::tr("A Platform's &Download…"), &window,
                       [&window] { window.currentTab().markClass(false); });
    marking->addAction(CheckActionsText::tr("A &Folder of Hand-ins…"), &window,
                       [&window] { window.currentTab().markClass(true); });
}

} // namespace chalkgrid::ui
