#include "ui/runner/system/system.h"

#include "ui/base/progress.h"
#include "ui/runner/system/linux/keeper_process.h"
#include "ui/runner/system/linux/termination.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <mutex>

namespace chalkgrid::ui {
namespace {

using check::Ending;
using keeper::Descriptor;
using keeper::Reply;

constexpr int pollMilliseconds = 8;

/// 0 if there is no Landlock. Tests lower it, to take the paths of older kernels.
int landlockAbi() {
    const int offered =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
    bool isLowered = false;
    const int lowered = qEnvironmentVariableIntValue("CHALKGRID_LANDLOCK_ABI", &isLowered);
    return std::max(0, isLowered ? std::min(offered, lowered) : offered);
}

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            throw systemError(RunnerText::tr("Cannot make a pipe"), errno);
        }
        out = Descriptor(ends[0]);
        in = Descriptor(ends[1]);
    }

    Descriptor out;
    Descriptor in;
};

/// Sealed, so that a program cannot use it as a disk.
Descriptor fileOf(std::string_view bytes) {
    Descriptor file(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (pwrite(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes) ||
        fcntl(file.get(), F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_WRITE) != 0) {
        throw systemError(RunnerText::tr("Cannot make a file of the input"), errno);
    }
    return file;
}

/// Our ends of a program's standard streams.
class Conversation {
public:
    Conversation(const KeeperProcess& keeper, const Launch& launch, const Descriptor& input) {
        keeper.order(launch, {input.get(), fromOutput_.in.get(), fromErrors_.in.get()});
        for (Pipe* pipe : {&fromOutput_, &fromErrors_}) {
            pipe->in.close();
            fcntl(pipe->out.get(), F_SETFL, O_NONBLOCK);
        }
    }

    /// Waits a moment for something to read, or for room in `toWrite`, and reads. Returns whether the keeper
    /// has spoken.
    bool carryOn(int line, RunMeter& meter, int toWrite = -1) {
        std::array<pollfd, 4> watched{{{line, POLLIN, 0},
                                       {fromOutput_.out.get(), POLLIN, 0},
                                       {fromErrors_.out.get(), POLLIN, 0},
                                       {toWrite, POLLOUT, 0}}};
        poll(watched.data(), watched.size(), pollMilliseconds);
        const bool ended = watched[0].revents != 0;
        if (ended || watched[1].revents != 0) {
            drain(fromOutput_.out, meter, &RunMeter::addOutput);
        }
        if (ended || watched[1].revents != 0 || watched[2].revents != 0) {
            drain(fromErrors_.out, meter, &RunMeter::addErrors);
        }
        return ended;
    }

private:
    /// As much as the largest pipe holds, so that a flood does not keep us from the limits.
    static void drain(Descriptor& from, RunMeter& meter, void (RunMeter::*add)(std::string_view)) {
        std::array<char, 1 << 16> buffer;
        for (int piece = 0; piece < 16 && from.isOpen(); ++piece) {
            const ssize_t size = read(from.get(), buffer.data(), buffer.size());
            if (size < 0) {
                return;
            }
            size == 0 ? from.close() : (meter.*add)({buffer.data(), static_cast<std::size_t>(size)});
        }
    }

    Pipe fromOutput_;
    Pipe fromErrors_;
};

/// In English, since programs read it. It is translated where it is shown.
std::string causeOfSignal(int signal) {
    switch (signal) {
    case SIGSEGV: return "segmentation fault"_tr;
    case SIGABRT: return "aborted"_tr;
    case SIGFPE: return "arithmetic error"_tr;
    case SIGILL: return "illegal instruction"_tr;
    case SIGXFSZ: return "wrote too large a file"_tr;
    default: return "ended by a signal"_tr;
    }
}

void throwIfStopped(const StopToken& stop) {
    if (stop.stopRequested() || isTerminationPending()) {
        throw Cancelled();
    }
}

check::Run endedRun(RunMeter meter, const Launch& launch, const Reply& reply) {
    meter.measure({.worked = reply.worked});
    check::Run run = std::move(meter).take();
    run.peakBytes = reply.peakBytes;
    setEnding(run, launch, WIFEXITED(reply.value) ? WEXITSTATUS(reply.value) : -WTERMSIG(reply.value));
    return run;
}

} // namespace

void setEnding(check::Run& run, const Launch& launch, int status) {
    if (run.ending != Ending::Finished || status == 0 || (status > 0 && !launch.hasExitStatus)) {
        return;
    }
    run.ending = Ending::Crash;
    run.cause =
        status > 0 ? RunnerText::tr("exit status %1").arg(status).toStdString() : causeOfSignal(-status);
    run.exitStatus = status > 0 ? std::optional(status) : std::nullopt;
    if (rlimit stack{}; -status == SIGSEGV && getrlimit(RLIMIT_STACK, &stack) == 0 &&
                        stack.rlim_max < static_cast<rlim_t>(launch.stackMegabytes) << 20) {
        run.lackedStack = true;
        run.cause = RunnerText::tr("segmentation fault, and ulimit allows a stack of only %1 MiB")
                        .arg(stack.rlim_max >> 20)
                        .toStdString();
    }
    run.excess = -status == SIGXFSZ ? check::Excess::Disk : check::Excess::None;
}

QString whyNoConfinement() {
    return landlockAbi() == 0 ? RunnerText::tr("its kernel has no Landlock, which came with Linux 5.13")
           : prctl(PR_GET_SECCOMP) < 0 ? RunnerText::tr("its kernel has no seccomp")
                                       : QString();
}

bool confinesPorts() {
    return landlockAbi() >= keeper::abiWithPorts;
}

struct Launcher::State {
    int abi = 0;
    std::mutex mutex;
    std::vector<std::unique_ptr<KeeperProcess>> idle;

    std::unique_ptr<KeeperProcess> takeKeeper(bool allowsTcp) {
        std::unique_lock lock(mutex);
        if (idle.empty() || allowsTcp) {
            lock.unlock();
            return std::make_unique<KeeperProcess>(abi, allowsTcp);
        }
        std::unique_ptr<KeeperProcess> keeper = std::move(idle.back());
        idle.pop_back();
        return keeper;
    }
};

Launcher::Launcher(bool confines) : state_(std::make_unique<State>()) {
    state_->abi = confines ? std::max(1, landlockAbi()) : 0;
    // A reader of our own output that has gone must not end us with folders left behind.
    std::signal(SIGPIPE, SIG_IGN);
}

Launcher::~Launcher() = default;

check::Run Launcher::run(const Launch& launch, const std::string& input, check::Limits limits,
                         const StopToken& stop) {
    std::unique_ptr<KeeperProcess> keeper = state_->takeKeeper(launch.usesOnePort);
    RunMeter meter(launch, limits);
    Conversation conversation(*keeper, launch, fileOf(input));
    while (!conversation.carryOn(keeper->line(), meter)) {
        throwIfStopped(stop);
        if (meter.isDue()) {
            meter.measure(keeper->usage());
        }
        if (meter.mustStop()) {
            return std::move(meter).take();
        }
    }
    throwIfStopped(stop);
    check::Run run = endedRun(std::move(meter), launch, keeper->takeReply(launch));
    if (const std::scoped_lock lock(state_->mutex); !launch.usesOnePort) {
        state_->idle.push_back(std::move(keeper));
    }
    return run;
}

bool hasWarmRuns() {
    return true;
}

struct Resident::State {
    State(Launch given, std::unique_ptr<KeeperProcess> own)
        : launch(std::move(given)), keeper(std::move(own)), conversation(*keeper, launch, requests.out) {
        requests.out.close();
        fcntl(requests.in.get(), F_SETFL, O_NONBLOCK);
    }

    Launch launch;
    Pipe requests;
    std::unique_ptr<KeeperProcess> keeper;
    Conversation conversation;
    bool hasAnswered = true;
};

Resident::Resident(Launcher& launcher, Launch launch)
    : state_(std::make_unique<State>(std::move(launch), launcher.state_->takeKeeper(false))) {}

Resident::~Resident() = default;

check::Run Resident::ask(const std::string& request, check::Limits limits, const StopToken& stop) {
    auto& [launch, requests, keeper, conversation, hasAnswered] = *state_;
    RunMeter meter(launch, limits);
    // A look costs as much as a short run, so the time before the first is a gift.
    std::optional<check::Seconds> workedBefore;
    hasAnswered = false;
    for (std::string_view unsent = request; !hasAnswered && !meter.mustStop();) {
        if (!unsent.empty()) {
            unsent.remove_prefix(
                std::max<ssize_t>(0, write(requests.in.get(), unsent.data(), unsent.size())));
        }
        const bool hasEnded =
            conversation.carryOn(keeper->line(), meter, unsent.empty() ? -1 : requests.in.get());
        throwIfStopped(stop);
        if (hasEnded) {
            Reply reply = keeper->takeReply(launch);
            reply.worked = {};
            return endedRun(std::move(meter), launch, reply);
        }
        if (meter.isDue()) {
            Usage usage = keeper->usage();
            workedBefore = workedBefore ? workedBefore : usage.worked;
            *usage.worked -= *workedBefore;
            meter.measure(usage);
        }
        hasAnswered = !meter.mustStop() && meter.hasAnswered();
    }
    return std::move(meter).take();
}

bool Resident::isReady() const {
    return state_->hasAnswered && state_->keeper->hasOneChild();
}

} // namespace chalkgrid::ui
