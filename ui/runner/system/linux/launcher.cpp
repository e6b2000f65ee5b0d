#include "ui/runner/system/system.h"

#include "ui/base/own_files.h"
#include "ui/base/progress.h"
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/linux/keeper_protocol.h"
#include "ui/runner/system/linux/places.h"
#include "ui/runner/system/linux/process_tree.h"
#include "ui/runner/system/linux/termination.h"

#include <QFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <linux/landlock.h>
#include <netinet/in.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <mutex>
#include <sys/resource.h>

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

CheckError systemError(const QString& what, int error) {
    return {CheckError::Kind::Setup, RunnerText::tr("%1: %2.").arg(what, qt_error_string(error))};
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

int freePort() {
    const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(probe.get(), any, size) != 0 || getsockname(probe.get(), any, &size) != 0) {
        throw systemError(RunnerText::tr("Cannot find a free port"), errno);
    }
    return ntohs(address.sin_port);
}

/// A running chalkgrid-keeper. Destroying this ends its program, if it has one.
class KeeperProcess {
public:
    KeeperProcess(int abi, bool allowsTcp) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
            throw systemError(RunnerText::tr("Cannot make a socket"), errno);
        }
        line_ = Descriptor(ends[0]);
        const Descriptor theirs(ends[1]);
        const QByteArray path = helperProgram("chalkgrid-keeper").c_str();
        QByteArrayList words{path, QByteArray::number(abi), QByteArray::number(allowsTcp ? 1 : 0)};
        words << (abi > 0 ? chalkgridsPrograms() : QByteArrayList());
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](QByteArray& word) { return word.data(); });
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, theirs.get(), STDIN_FILENO);
        // In a group of its own, it survives a signal to all of ours.
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        const int error =
            posix_spawn(&pid_, path.constData(), &files, &attributes, arguments.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&files);
        if (error != 0) {
            throw systemError(
                RunnerText::tr("Cannot start %1, which is a part of Chalkgrid").arg(QFile::decodeName(path)),
                error);
        }
    }
    Q_DISABLE_COPY_MOVE(KeeperProcess)

    ~KeeperProcess() {
        line_.close();
        while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    [[nodiscard]] int line() const { return line_.get(); }

    /// Of the program that is running.
    [[nodiscard]] Usage usage() const {
        Usage usage = usageBelow(pid_);
        *usage.worked -= workedBefore_;
        return usage;
    }

    /// Once the line is readable. Throws CheckError if the program did not start.
    Reply takeReply(const Launch& launch);

    void order(const Launch& launch, const keeper::Streams& streams) const {
        const QString program =
            launch.program.contains(u'/') ? launch.program : QStandardPaths::findExecutable(launch.program);
        QStringList variables = launch.environment.toStringList();
        const int port = launch.usesOnePort ? freePort() : 0;
        if (port != 0) {
            variables << QString("CHALKGRID_PORT=%1").arg(port);
        }
        const keeper::Request request{launch.megabytes, launch.stackMegabytes > 0,
                                      static_cast<int>(launch.arguments.size()) + 1,
                                      static_cast<int>(variables.size()), port};
        QByteArray bytes(reinterpret_cast<const char*>(&request), sizeof request);
        for (const QStringList& words :
             {{launch.folder, program}, launch.arguments, variables, launch.readable}) {
            for (const QString& word : words) {
                bytes.append(QFile::encodeName(word)).append('\0');
            }
        }
        keeper::Packet packet(bytes.data(), bytes.size());
        cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(sizeof streams);
        std::memcpy(CMSG_DATA(rights), streams.data(), sizeof streams);
        if (sendmsg(line(), &packet.header, MSG_NOSIGNAL) < 0) {
            throw systemError(RunnerText::tr("Cannot start %1").arg(launch.program), errno);
        }
    }

private:
    Descriptor line_;
    pid_t pid_ = 0;
    check::Seconds workedBefore_{}; ///< By its earlier programs.
};

/// Our ends of a program's standard streams.
class Conversation {
public:
    Conversation(const KeeperProcess& keeper, const Launch& launch, std::string_view input) {
        keeper.order(launch, {fileOf(input).get(), fromOutput_.in.get(), fromErrors_.in.get()});
        for (Pipe* pipe : {&fromOutput_, &fromErrors_}) {
            pipe->in.close();
            fcntl(pipe->out.get(), F_SETFL, O_NONBLOCK);
        }
    }

    /// Waits a moment for something to read, and reads it. Returns whether the keeper has spoken.
    bool carryOn(int line, RunMeter& meter) {
        std::array<pollfd, 3> watched{
            {{line, POLLIN, 0}, {fromOutput_.out.get(), POLLIN, 0}, {fromErrors_.out.get(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), pollMilliseconds);
        const bool ended = watched[0].revents != 0;
        if (ended || watched[1].revents != 0) {
            drain(fromOutput_.out, meter, &RunMeter::addOutput);
        }
        if (ended || watched[2].revents != 0) {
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

QString causeOfCrash(int status) {
    if (WIFEXITED(status)) {
        return RunnerText::tr("exit status %1").arg(WEXITSTATUS(status));
    }
    switch (WTERMSIG(status)) {
    case SIGSEGV: return RunnerText::tr("segmentation fault");
    case SIGABRT: return RunnerText::tr("aborted");
    case SIGFPE: return RunnerText::tr("arithmetic error");
    case SIGILL: return RunnerText::tr("illegal instruction");
    case SIGXFSZ: return RunnerText::tr("wrote too large a file");
    default: return RunnerText::tr("ended by a signal");
    }
}

Reply KeeperProcess::takeReply(const Launch& launch) {
    Reply reply;
    if (recv(line(), &reply, sizeof reply, 0) != sizeof reply) {
        throw CheckError{CheckError::Kind::Setup,
                         RunnerText::tr("The run was ended from outside. Check again.")};
    }
    if (reply.step == Reply::Step::Confine) {
        throw systemError(RunnerText::tr("Cannot confine the program"), reply.value);
    }
    if (reply.step == Reply::Step::Start) {
        const bool isMissing = reply.value == ENOENT || reply.value == EACCES || reply.value == ENOEXEC;
        throw isMissing
            ? CheckError{CheckError::Kind::MissingTool,
                         RunnerText::tr("Cannot start %1. Is it installed, on the PATH and executable?")
                             .arg(launch.program)}
            : systemError(RunnerText::tr("Cannot start %1").arg(launch.program), reply.value);
    }
    workedBefore_ += reply.worked;
    return reply;
}

} // namespace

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
    Conversation conversation(*keeper, launch, input);
    while (!conversation.carryOn(keeper->line(), meter)) {
        if (stop.stopRequested() || isTerminationPending()) {
            throw Cancelled();
        }
        if (meter.isDue()) {
            meter.measure(keeper->usage());
        }
        if (meter.mustStop()) {
            return std::move(meter).take();
        }
    }
    if (stop.stopRequested() || isTerminationPending()) {
        throw Cancelled();
    }
    const Reply reply = keeper->takeReply(launch);
    meter.measure({.worked = reply.worked});
    check::Run run = std::move(meter).take();
    run.peakBytes = reply.peakBytes;
    if (const int status = reply.value;
        run.ending == Ending::Finished &&
        (!WIFEXITED(status) || (launch.hasExitStatus && WEXITSTATUS(status) != 0))) {
        run.ending = Ending::Crash;
        run.cause = causeOfCrash(status).toStdString();
        run.exitStatus = WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
        if (rlimit stack{}; WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV &&
                            getrlimit(RLIMIT_STACK, &stack) == 0 &&
                            stack.rlim_max < static_cast<rlim_t>(launch.stackMegabytes) << 20) {
            run.lackedStack = true;
            run.cause += RunnerText::tr(", and ulimit allows a stack of only %1 MiB")
                             .arg(stack.rlim_max >> 20)
                             .toStdString();
        }
        run.excess =
            WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ ? check::Excess::Disk : check::Excess::None;
    }
    if (const std::scoped_lock lock(state_->mutex); !launch.usesOnePort) {
        state_->idle.push_back(std::move(keeper));
    }
    return run;
}

} // namespace chalkgrid::ui
