// The commands of chalkgrid-cli that need Qt. They run without a display.
#include "app/tools/tools.h"

#include "ui/base/archive.h"

#include <QScopeGuard>

namespace chalkgrid::cli {

namespace {

/// For the commands that draw nothing. Without one, Qt consults no translator, and so chooses no plural.
std::optional<QCoreApplication> plainApplication;

} // namespace

std::unique_ptr<QGuiApplication> offscreenApplication() {
    // An argument, since the programs that `check` starts would inherit an environment variable.
    static char name[] = "chalkgrid-cli";
    static char option[] = "-platform";
#ifdef Q_OS_WIN
    // It needs no display either, and only it finds the system's fonts.
    static char platform[] = "windows";
#else
    static char platform[] = "offscreen";
#endif
    static char* arguments[] = {name, option, platform, nullptr};
    static int count = 3;
    // Some versions of Qt remark on a missing XDG_RUNTIME_DIR, which no command needs and no server has.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains("XDG_RUNTIME_DIR")) {
                usual(type, context, message);
            }
        });
    plainApplication.reset();
    auto application = std::make_unique<QGuiApplication>(count, arguments);
    ui::useUnicodeInArchives();
    return application;
}

} // namespace chalkgrid::cli

int main(int argc, char** argv) {
    using namespace chalkgrid::cli;
    int nameOnly = 1;
    plainApplication.emplace(nameOnly, argv);
    const auto end = qScopeGuard([] { plainApplication.reset(); });
    chalkgrid::ui::useUnicodeInArchives();
    // The window's, whose reviews count here too.
    QCoreApplication::setOrganizationName(QStringLiteral("chalkgrid"));
    QCoreApplication::setApplicationName(QStringLiteral("chalkgrid"));
    return runCommandLine(argc, argv,
                          {answerCommand(), renderCommand(), worksheetCommand(), checkCommand(),
                           traceCommand(), starterCommand(), assignmentCommand(), shareCommand()});
}
