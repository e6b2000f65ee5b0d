// For macOS and any other system that has no folder of its own. Nothing is confined, memory is not limited,
// time goes by the clock, and only the program itself is ended.
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/portable/process.h"

#include <QDir>
#include <QScopeGuard>

namespace chalkgrid::ui {

QString whyNoConfinement() {
    return RunnerText::tr("Chalkgrid can do that only on Linux");
}

check::Run Launcher::run(const Launch& launch, const std::string& input, check::Limits limits,
                         const StopToken& stop) {
    QTemporaryFile inputFile;
    QProcess process;
    start(process, launch, input, inputFile);
    const auto end = qScopeGuard([&process] {
        process.kill();
        process.waitForFinished(-1);
    });
    return follow(
        process, launch, limits, [] { return Usage(); }, stop);
}

// It starts anew for each request.
struct Resident::State {
    Launcher& launcher;
    Launch launch;
};

Resident::Resident(Launcher& launcher, Launch launch) : state_(new State{launcher, std::move(launch)}) {}

Resident::~Resident() = default;

check::Run Resident::ask(const std::string& request, check::Limits limits, const StopToken& stop) {
    return state_->launcher.run(state_->launch, request, limits, stop);
}

bool Resident::isReady() const {
    return false;
}

QStringList toolFolders(const ToolKind& /*tool*/) {
    // A program that is started from the Finder does not have Homebrew on its PATH.
    return qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts) << "/opt/homebrew/bin"
                                                                        << "/usr/local/bin";
}

QString howToInstall(const ToolKind& /*tool*/) {
    return RunnerText::tr("Your system's package manager has it.");
}

QString temporaryPlace() {
    return QDir(QDir::tempPath()).canonicalPath();
}

} // namespace chalkgrid::ui
