#include "ui/runner/system/portable/process.h"

#include "ui/base/progress.h"
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/workspace.h"

namespace chalkgrid::ui {

void start(QProcess& process, const Launch& launch, const std::string& input, QTemporaryFile& file) {
    if (!file.open() || file.write(input.data(), std::ssize(input)) != std::ssize(input) || !file.flush()) {
        throw Workspace::cannotUseDisk(file.errorString() + u'.');
    }
    process.setStandardInputFile(file.fileName());
    process.setWorkingDirectory(launch.folder);
    process.setProcessEnvironment(launch.environment);
    process.start(launch.program, launch.arguments);
    if (!process.waitForStarted(-1)) {
        throw CheckError{CheckError::Kind::MissingTool,
                         RunnerText::tr("Cannot start %1. Is it installed, on the PATH and executable?")
                             .arg(launch.program),
                         process.errorString()};
    }
}

check::Run follow(QProcess& process, const Launch& launch, check::Limits limits,
                  const std::function<Usage()>& usage, const StopToken& stop) {
    using check::Ending;
    constexpr int pollMilliseconds = 10;
    RunMeter meter(launch, limits);
    for (bool running = true; running && !meter.mustStop();) {
        if (stop.stopRequested()) {
            throw Cancelled();
        }
        running = !process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning;
        meter.addOutput(process.readAllStandardOutput().toStdString());
        meter.addErrors(process.readAllStandardError().toStdString());
        if (!running || meter.isDue()) {
            meter.measure(usage());
        }
    }
    check::Run run = std::move(meter).take();
    if (run.ending == Ending::Finished && process.exitStatus() != QProcess::NormalExit) {
        run.ending = Ending::Crash;
    } else {
        setEnding(run, launch, process.exitCode());
    }
    return run;
}

void setEnding(check::Run& run, const Launch& launch, int status) {
    if (run.ending == check::Ending::Finished && launch.hasExitStatus && status != 0) {
        run.ending = check::Ending::Crash;
        run.cause = RunnerText::tr("exit status %1").arg(status).toStdString();
        run.exitStatus = status;
    }
}

bool hasWarmRuns() {
    return false;
}

bool confinesPorts() {
    return false;
}

struct Launcher::State {};

Launcher::Launcher(bool /*confines*/) {}

Launcher::~Launcher() = default;

// The temporary folders of a process that is told to end go at the next start.
TerminationDelay::TerminationDelay() = default;

TerminationDelay::~TerminationDelay() = default;

void quitOnTerminationRequest() {}

} // namespace chalkgrid::ui
