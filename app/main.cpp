#include "ui/base/archive.h"
#include "ui/base/background_job.h"
#include "ui/base/translation.h"
#include "ui/runner/system/workspace.h"
#include "ui/widgets/look/style.h"
#include "ui/window/games.h"
#include "ui/window/language_menu.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QIcon>
#include <QImageReader>
#include <QProcess>

int main(int argc, char** argv) {
    using namespace chalkgrid::ui;
#ifdef Q_OS_WIN
    // Or its own fonts for menus, lists and messages would come back with every change of style.
    QApplication::setDesktopSettingsAware(false);
#endif
    QApplication application(argc, argv);
    useUnicodeInArchives();
    QApplication::setOrganizationName(QStringLiteral("chalkgrid"));
    QApplication::setApplicationName(QStringLiteral("chalkgrid"));
    QApplication::setApplicationDisplayName(QStringLiteral("Chalkgrid"));
    QApplication::setApplicationVersion(QStringLiteral(CHALKGRID_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("chalkgrid"));

    speak(chosenLanguage().value_or(systemsLanguage()));

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Shows three classic grid exercises step by step."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        QStringLiteral("FILE"),
        QApplication::translate("main", "A lesson, boards in text, an exercise's folder, or a program."),
        QStringLiteral("[FILE...]"));
    parser.process(application);

    quitOnTerminationRequest();
    BackgroundJob chores;
    chores.start([](BackgroundJob::Run& /*run*/) {
        QFontDatabase::families(); // The first call lists the system's fonts, which the window will soon
                                   // need.
        Workspace::removeAbandoned();
        return nullptr;
    });
    chores.detach();

    QImageReader icon(QStringLiteral(":/icons/chalkgrid.png"), "png");
    icon.setAutoDetectImageFormat(false); // Or every image plugin would be loaded, to have a look.
    QApplication::setWindowIcon(QPixmap::fromImageReader(&icon));

    StyledPreferences preferences;
    // Under a style sheet, widgets are styled afresh each time that they get a new ancestor.
    const QString styleSheet = application.styleSheet();
    application.setStyleSheet({});
    MainWindow window(allGames(), preferences);
    application.setStyleSheet(styleSheet);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        for (const QString& path : parser.positionalArguments()) {
            window.openFile(path);
        }
        window.offerRecovery();
        window.offerLastLesson();
    });
    const int status = QApplication::exec();
    if (status != restartStatus) {
        return status;
    }
    const QString lesson = window.files().path();
    return QProcess::startDetached(QApplication::applicationFilePath(),
                                   lesson.isEmpty() ? QStringList() : QStringList(lesson))
               ? 0
               : 1;
}
