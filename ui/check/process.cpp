#include "ui/check/process.h"

#include <QCoreApplication>
#include <QProcess>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace chalkgrid::ui {
namespace {

using check::Ending;

class Text {
    Q_DECLARE_TR_FUNCTIONS(Process)
};

constexpr int pollMilliseconds = 10;
constexpr std::size_t mostErrorBytes = 64 * 1024;

#ifdef Q_OS_UNIX
void limit(int resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

/// Runs in the child, before the program does.
void confine(int megabytes) {
    setpgid(0, 0);
    std::signal(SIGPIPE, SIG_DFL);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, rlim_t{256} << 20);
    if (megabytes > 0) {
        // Not RLIMIT_AS: Java reserves far more address space than it uses.
        limit(RLIMIT_DATA, static_cast<rlim_t>(megabytes) << 20);
    }
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}
#endif

QProcessEnvironment environmentFor(const Launch& launch) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // With this, a right program can take ten times as long to print an ocean.
    environment.remove("PYTHONUNBUFFERED");
    if (launch.soilsMemory) {
        environment.insert("MALLOC_PERTURB_", QString::number(~unsetMemory & 0xFF));
    }
    return environment;
}

QString causeOfCrash(const QProcess& process) {
    if (process.exitStatus() == QProcess::NormalExit) {
        return Text::tr("exit status %1").arg(process.exitCode());
    }
#ifdef Q_OS_UNIX
    switch (process.exitCode()) {
    case SIGSEGV: return Text::tr("segmentation fault");
    case SIGABRT: return Text::tr("aborted");
    case SIGFPE: return Text::tr("arithmetic error");
    case SIGXFSZ: return Text::tr("wrote too large a file");
    default: break;
    }
#endif
    return Text::tr("ended by a signal");
}

} // namespace

check::Run runProcess(const Launch& launch, const std::string& input, check::Limits limits,
                      const CancelFlag& cancelled) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    process.setProcessEnvironment(environmentFor(launch));
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([megabytes = launch.megabytes] { confine(megabytes); });
#endif
    process.start(launch.program, launch.arguments);
    if (!process.waitForStarted(-1)) {
        throw Obstacle{
            Obstacle::Kind::MissingTool,
            Text::tr("Cannot start %1. Is it installed, on the PATH and executable?").arg(launch.program)};
    }
    const auto endAll = qScopeGuard([&process, group = process.processId()] {
#ifdef Q_OS_UNIX
        kill(-static_cast<pid_t>(group), SIGKILL);
#endif
        process.kill();
        process.waitForFinished(-1);
    });
    process.write(input.data(), static_cast<qint64>(input.size()));
    process.closeWriteChannel();

    check::Run run;
    for (bool running = true; running && run.ending == Ending::Finished;) {
        if (cancelled) {
            throw Cancelled();
        }
        process.waitForReadyRead(pollMilliseconds);
        if (process.bytesAvailable() == 0 && !process.waitForReadyRead(0)) {
            process.waitForFinished(1); // With its output closed, the wait above returns at once.
        }
        running = process.state() != QProcess::NotRunning;
        const QByteArray output = process.readAllStandardOutput();
        run.output.append(output.constData(), output.size());
        const QByteArray errors = process.readAllStandardError();
        run.errors.append(errors.constData(),
                          std::min<std::size_t>(errors.size(), mostErrorBytes - run.errors.size()));
        run.took = Clock::now() - start;
        if (run.output.size() > limits.outputBytes) {
            run.ending = Ending::OutputLimit;
        } else if (running && run.took > limits.time) {
            run.ending = Ending::Timeout;
        } else if (!running && (process.exitStatus() != QProcess::NormalExit ||
                                (launch.hasExitStatus && process.exitCode() != 0))) {
            run.ending = Ending::Crash;
            run.cause = causeOfCrash(process).toStdString();
        }
    }
    return run;
}

} // namespace chalkgrid::ui
