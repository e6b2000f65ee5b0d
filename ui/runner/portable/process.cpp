#include "ui/runner/portable/process.h"

#include "ui/base/progress.h"
#include "ui/runner/check_error.h"

#include <QElapsedTimer>

namespace chalkgrid::ui {

void start(QProcess& process, const Launch& launch) {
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

check::Run follow(QProcess& process, const Launch& launch, const std::string& input, check::Limits limits,
                  const StopToken& stop) {
    using check::Ending;
    constexpr int pollMilliseconds = 10;
    constexpr std::size_t mostErrorBytes = 64 * 1024;
    QElapsedTimer clock;
    clock.start();
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();

    check::Run run;
    check::Seconds timedFrom{};
    for (bool running = true; running && run.ending == Ending::Finished;) {
        if (stop.stopRequested()) {
            throw Cancelled();
        }
        running = !process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning;
        timedFrom = launch.timesSilence && process.bytesAvailable() > 0 ? run.took : timedFrom;
        run.output += process.readAllStandardOutput().toStdString();
        run.errors +=
            process.readAllStandardError().toStdString().substr(0, mostErrorBytes - run.errors.size());
        run.took = std::chrono::nanoseconds(clock.nsecsElapsed());
        if (run.output.size() > limits.outputBytes) {
            run.ending = Ending::OutputLimit;
        } else if (running && run.took - timedFrom > limits.time) {
            run.ending = Ending::Timeout;
        } else if (!running && process.exitStatus() != QProcess::NormalExit) {
            run.ending = Ending::Crash;
        } else if (!running && launch.hasExitStatus && process.exitCode() != 0) {
            run.ending = Ending::Crash;
            run.cause = RunnerText::tr("exit status %1").arg(process.exitCode()).toStdString();
            run.exitStatus = process.exitCode();
        }
    }
    return run;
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

bool TerminationDelay::isPending() {
    return false;
}

} // namespace chalkgrid::ui
