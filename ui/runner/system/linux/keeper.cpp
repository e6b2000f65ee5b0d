// chalkgrid-keeper LANDLOCK_ABI ALLOWS_TCP [HIDDEN_FILE...] starts one program after another for Chalkgrid,
// confined unless the ABI is 0, and ends all that each has started. It is a process of its own so that it can
// adopt their orphans, and still be there to end them when Chalkgrid is killed.
#include "ui/runner/system/linux/confinement.h"
#include "ui/runner/system/linux/keeper_protocol.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace chalkgrid::keeper {
namespace {

constexpr int line = STDIN_FILENO;

struct Order {
    int megabytes = 0;
    bool freesStack = false;
    int port = 0;
    const char* folder = nullptr;
    std::vector<char*> arguments; ///< Ended by a null, as are the variables.
    std::vector<char*> variables;
    std::vector<char*> readable;
    std::array<Descriptor, 3> streams;
};

/// Nothing once Chalkgrid has hung up. The order points into the buffer.
std::optional<Order> receive(std::vector<char>& buffer) {
    const ssize_t size = recv(line, nullptr, 0, MSG_PEEK | MSG_TRUNC);
    if (size <= static_cast<ssize_t>(sizeof(Request))) {
        return std::nullopt;
    }
    buffer.assign(size + 1, '\0');
    Packet packet(buffer.data(), size);
    if (recvmsg(line, &packet.header, MSG_CMSG_CLOEXEC) != size ||
        packet.header.msg_controllen < CMSG_LEN(sizeof(Streams))) {
        return std::nullopt;
    }
    Request request;
    std::memcpy(&request, buffer.data(), sizeof request);
    Streams streams{};
    std::memcpy(streams.data(), CMSG_DATA(CMSG_FIRSTHDR(&packet.header)), sizeof streams);

    Order order{request.megabytes, request.freesStack, request.port, buffer.data() + sizeof request};
    order.streams = {Descriptor(streams[0]), Descriptor(streams[1]), Descriptor(streams[2])};
    for (char* word = buffer.data() + sizeof request + std::strlen(order.folder) + 1;
         word < buffer.data() + size; word += std::strlen(word) + 1) {
        (std::ssize(order.arguments) < request.arguments   ? order.arguments
         : std::ssize(order.variables) < request.variables ? order.variables
                                                           : order.readable)
            .push_back(word);
    }
    order.arguments.push_back(nullptr);
    order.variables.push_back(nullptr);
    return order;
}

void limit(int resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

std::chrono::microseconds workOfEndedChildren() {
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return std::chrono::seconds(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           std::chrono::microseconds(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

/// Chalkgrid ends a program long before this. It is for one that multiplies faster than it can be counted.
/// The limit is on all of a user's threads, so it starts from those that there are.
void limitThreads() {
    constexpr rlim_t mostMore = 8192;
    std::ifstream load("/proc/loadavg");
    if (rlim_t threads = 0; load.ignore(100, '/') >> threads) {
        limit(RLIMIT_NPROC, threads + mostMore);
    }
}

/// In the child. Returns only if that fails, with the step that did.
Reply::Step become(const Order& order, const Confinement& confinement) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    confinement.isOn() ? confinement.startSession() : void(setpgid(0, 0));
    for (int stream = 0; stream < 3; ++stream) {
        dup2(order.streams[stream].get(), stream);
    }
    if (*order.folder != '\0' && chdir(order.folder) != 0) {
        return Reply::Step::Start;
    }
    if (confinement.isOn() && !confinement.enter(order.folder, order.readable, order.port)) {
        return Reply::Step::Confine;
    }
    std::signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, rlim_t{1} << 30);
    // With a limit, glibc would give each thread a stack that large, and the limit on data leave no room for
    // one.
    if (rlimit stack{}; order.freesStack && getrlimit(RLIMIT_STACK, &stack) == 0) {
        limit(RLIMIT_STACK, stack.rlim_max);
    }
    if (order.megabytes > 0) {
        // Not RLIMIT_AS: a virtual machine reserves far more address space than it uses.
        limit(RLIMIT_DATA, static_cast<rlim_t>(order.megabytes) << 20);
    }
    execve(order.arguments[0], order.arguments.data(), order.variables.data());
    return Reply::Step::Start;
}

/// The children of one that is ended become ours, and have their turn in the next round.
void endDescendants(const Confinement& confinement) {
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        std::vector<pid_t> ended;
        std::ifstream children("/proc/thread-self/children");
        for (pid_t child = 0; children >> child;) {
            confinement.end(-child);
            if (confinement.end(child)) {
                ended.push_back(child);
            }
        }
        if (ended.empty()) {
            return;
        }
        for (const pid_t child : ended) {
            waitpid(child, nullptr, 0);
        }
    }
}

class Keeper {
public:
    Keeper(int abi, bool allowsTcp, std::span<char* const> hidden) : confinement_(abi, allowsTcp, hidden) {
        limitThreads();
        sigset_t watched;
        sigemptyset(&watched);
        for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
            sigaddset(&watched, signal);
        }
        std::signal(SIGCHLD, SIG_DFL);
        sigprocmask(SIG_BLOCK, &watched, nullptr);
        signals_ = Descriptor(signalfd(-1, &watched, SFD_CLOEXEC));
        prctl(PR_SET_CHILD_SUBREAPER, 1);
    }

    void serve() {
        std::vector<char> buffer;
        while (std::optional<Order> order = receive(buffer)) {
            const std::optional<Reply> reply =
                confinement_.error() != 0 ? Reply{Reply::Step::Confine, confinement_.error()} : run(*order);
            if (!reply || send(line, &*reply, sizeof(Reply), MSG_NOSIGNAL) < 0) {
                return;
            }
        }
    }

private:
    /// Nothing if the run was called off.
    std::optional<Reply> run(Order& order) {
        const std::chrono::microseconds workBefore = workOfEndedChildren();
        const pid_t child = start(order);
        order.streams = {};
        if (child < 0) {
            return Reply{Reply::Step::Start, errno};
        }
        std::optional<Reply> reply = waitFor(child);
        confinement_.end(-child);
        endDescendants(confinement_);
        if (reply) {
            reply->worked = workOfEndedChildren() - workBefore;
        }
        return failure_ ? failure_ : reply;
    }

    /// Copying even this small process would show in a short run. It has one thread, which stands still
    /// meanwhile, so the child may use its memory freely.
    [[gnu::noinline]] pid_t start(const Order& order) {
        failure_.reset();
        const pid_t child = vfork();
        if (child == 0) {
            failure_ = Reply{become(order, confinement_), errno};
            _exit(1);
        }
        return child;
    }

    std::optional<Reply> waitFor(pid_t child) {
        for (;;) {
            std::array<pollfd, 3> watched{
                {{line, POLLIN, 0}, {signals_.get(), POLLIN, 0}, {confinement_.heldSignals(), POLLIN, 0}}};
            if (poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents != 0) {
                return std::nullopt;
            }
            if (watched[2].revents != 0) {
                confinement_.ruleOnSignal(child);
            }
            if (signalfd_siginfo signal{};
                watched[1].revents != 0 &&
                (read(signals_.get(), &signal, sizeof signal) < 0 || signal.ssi_signo != SIGCHLD)) {
                return std::nullopt;
            }
            int status = 0;
            rusage used{};
            for (pid_t ended = 0; (ended = wait4(-1, &status, WNOHANG, &used)) > 0;) {
                if (ended == child) {
                    return Reply{
                        Reply::Step::Ran, status, {}, static_cast<std::size_t>(used.ru_maxrss) << 10};
                }
            }
        }
    }

    Confinement confinement_;
    Descriptor signals_;
    std::optional<Reply> failure_; ///< Of the child, before its program started.
};

} // namespace
} // namespace chalkgrid::keeper

int main(int argc, char** argv) {
    if (argc < 3) {
        return 2;
    }
    // Whatever Chalkgrid was handed by its own parent is none of a program's business.
    closefrom(3);
    chalkgrid::keeper::Keeper(std::atoi(argv[1]), std::atoi(argv[2]) != 0, {argv + 3, argv + argc}).serve();
}
