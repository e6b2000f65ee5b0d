#include "ui/window/export_actions.h"

#include "ui/widgets/export/picture_dialog.h"
#include "ui/widgets/export/worksheet_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/teachers_controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace chalkgrid::ui {
namespace {

class ExportActions {
    Q_DECLARE_TR_FUNCTIONS(ExportActions)

public:
    static void add(MainWindow& window, QMenu& fileMenu, QMenu& editMenu) {
        editMenu.addAction(tr("Copy as P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &window,
                           [&window] { copyPicture(window); });
        fileMenu.addSeparator();
        fileMenu.addAction(tr("&Export Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &window,
                           [&window] { exportPicture(window); });
        forTeachers(fileMenu.addAction(tr("&Print Worksheet…"), Qt::CTRL | Qt::Key_P, &window,
                                       [&window] { printWorksheet(window); }),
                    window.lesson());
    }

private:
    static Picture pictureOnShow(MainWindow& window) {
        const GameTab& tab = window.currentTab();
        Player& player = tab.session().player();
        player.pause();
        Frame frame = player.frame();
        // A recording without its overlay is not of this board yet.
        frame.recording = frame.overlay ? frame.recording : nullptr;
        return {player.scene(), frame, usualSide(*player.scene(), PictureFormat::Png),
                window.preferences().themeKind(), window.lesson().current(tab.session().game()).title};
    }

    static void copyPicture(MainWindow& window) {
        QGuiApplication::clipboard()->setImage(imageOf(pictureOnShow(window)));
        window.currentTab().board().say(tr("Copied as a picture."), Tone::Neutral);
    }

    static void exportPicture(MainWindow& window) {
        GameTab& tab = window.currentTab();
        const Picture picture = pictureOnShow(window);
        auto* dialog =
            new PictureDialog(picture, picture.title.isEmpty() ? tab.session().game().title() : picture.title,
                              window.files().folder(), &window);
        QObject::connect(dialog, &QDialog::accepted, &tab, [&tab, dialog] {
            tab.board().say(tr("Saved %1.").arg(dialog->savedName()), Tone::Neutral);
        });
        dialog->open();
    }

    static void printWorksheet(MainWindow& window) {
        window.currentTab().session().player().pause();
        auto [slides, onShow] = window.slides(MainWindow::From::BoardOnShow);
        const WorksheetOptions options{window.files().displayName(), usualPaper()};
        (new WorksheetDialog(std::move(slides), onShow, options, window.files().folder(), &window))->open();
    }
};

} // namespace

void addExportActions(MainWindow& window, QMenu& fileMenu, QMenu& editMenu) {
    ExportActions::add(window, fileMenu, editMenu);
}

} // namespace chalkgrid::ui
