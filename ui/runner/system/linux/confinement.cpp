#include "ui/runner/system/linux/confinement.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/fs.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <initializer_list>

namespace chalkgrid::keeper {
namespace {

constexpr std::uint64_t accessRefer = 1U << 13;
constexpr std::uint64_t accessTruncate = 1U << 14;
constexpr std::uint64_t scopeSignals = 1U << 1;
constexpr std::uint64_t bindAndConnect = 3;
constexpr int ruleForPort = 2;

struct RulesetAttributes {
    std::uint64_t files = 0;
    std::uint64_t network = 0;
    std::uint64_t scopes = 0;
};

constexpr std::uint64_t readFile = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t makeDevice = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

// Not all of /usr, nor /opt: courses keep their work in /usr/src and /opt/course.
constexpr std::array systemPaths{"/bin",
                                 "/sbin",
                                 "/lib",
                                 "/lib64",
                                 "/etc",
                                 "/proc",
                                 "/sys",
                                 "/usr/bin",
                                 "/usr/sbin",
                                 "/usr/lib",
                                 "/usr/lib64",
                                 "/usr/libexec",
                                 "/usr/include",
                                 "/usr/share",
                                 "/usr/local/bin",
                                 "/usr/local/lib",
                                 "/usr/local/include",
                                 "/dev/zero",
                                 "/dev/random",
                                 "/dev/urandom"};

/// A path that is not there needs no rule.
bool allow(const Descriptor& ruleset, const char* path, std::uint64_t access) {
    const Descriptor place(open(path, O_PATH | O_CLOEXEC));
    const auto add = [&](std::uint64_t rights) {
        const landlock_path_beneath_attr rule{rights, place.get()};
        return syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    };
    // Only a folder takes a folder's rights.
    return !place.isOpen() || add(access) || add(access & ~LANDLOCK_ACCESS_FS_READ_DIR);
}

/// Landlock can only allow. So all beside the way to each hidden file is allowed, and the way itself is not.
bool allowAllBut(const Descriptor& ruleset, const std::filesystem::path& place,
                 std::span<char* const> hidden) {
    if (std::ranges::find(hidden, place.native()) != hidden.end()) {
        return true;
    }
    const std::string folder = place / "";
    std::error_code error;
    std::filesystem::directory_iterator entry;
    if (std::ranges::any_of(hidden, [&](std::string_view file) { return file.starts_with(folder); })) {
        entry = std::filesystem::directory_iterator(place, error);
    }
    if (entry == std::filesystem::directory_iterator()) {
        return allow(ruleset, place.c_str(), readFile);
    }
    for (; entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        // A link's target has a place of its own, and what takes no rule, such as a pipe, needs none.
        if (!entry->is_symlink(error)) {
            allowAllBut(ruleset, entry->path(), hidden);
        }
    }
    return true;
}

/// For the keeper and so for all its programs, since it may take a thousand rules.
bool hide(int abi, std::span<char* const> files) {
    const std::uint64_t refer = abi >= abiWithRefer ? accessRefer : 0;
    const RulesetAttributes handled{.files = readFile | refer};
    const Descriptor ruleset(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    return ruleset.isOpen() && (refer == 0 || allow(ruleset, "/", refer)) &&
           allowAllBut(ruleset, "/", files) && syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

bool restrictAccess(int abi, const char* writable, std::span<char* const> readable, int port) {
    const std::uint64_t truncate = abi >= abiWithTruncate ? accessTruncate : 0;
    const RulesetAttributes handled{.files = (accessRefer - 1) | (abi >= abiWithRefer ? accessRefer : 0) |
                                             truncate,
                                    .network = abi >= abiWithPorts ? bindAndConnect : 0,
                                    .scopes = abi >= abiWithScopes ? scopeSignals : 0};
    const Descriptor ruleset(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    bool allowed = ruleset.isOpen() && allow(ruleset, writable, handled.files & ~makeDevice) &&
                   allow(ruleset, "/dev/null", readFile | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate);
    for (const char* path : systemPaths) {
        allowed = allowed && allow(ruleset, path, readFile | LANDLOCK_ACCESS_FS_READ_DIR);
    }
    for (const char* path : readable) {
        allowed = allowed && allow(ruleset, path, readFile | LANDLOCK_ACCESS_FS_READ_DIR);
    }
    if (const std::array<std::uint64_t, 2> rule{bindAndConnect, static_cast<std::uint64_t>(port)};
        port != 0 && abi >= abiWithPorts) {
        allowed = allowed && syscall(SYS_landlock_add_rule, ruleset.get(), ruleForPort, rule.data(), 0) == 0;
    }
    return allowed && syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

/// Graders often run as root.
bool dropCapabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    return syscall(SYS_capset, &header, none.data()) == 0;
}

/// Allows whatever it has no rule for. A call of another architecture's ends the program.
class Filter {
public:
    Filter() = default;
    Filter(const Filter&) = delete;
    ~Filter() { seccomp_release(context_); }

    /// The calls do nothing and give this errno, if the conditions hold.
    void answer(int error, std::initializer_list<int> calls,
                std::initializer_list<scmp_arg_cmp> conditions = {}) {
        add(SCMP_ACT_ERRNO(error), calls, conditions);
    }

    void add(std::uint32_t action, std::initializer_list<int> calls,
             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        for (const int call : calls) {
            const int result = seccomp_rule_add_array(
                context_, action, call, static_cast<unsigned>(conditions.size()), conditions.begin());
            failure_ = failure_ != 0 ? failure_ : -result;
        }
    }

    /// Gives an errno, or 0.
    [[nodiscard]] int load() { return failure_ != 0 ? failure_ : -seccomp_load(context_); }
    [[nodiscard]] int listener() const { return seccomp_notify_fd(context_); }

private:
    scmp_filter_ctx context_ = seccomp_init(SCMP_ACT_ALLOW);
    int failure_ = 0;
};

/// The kernel ignores the upper half of an int's register, so the filter must too.
scmp_arg_cmp argumentIs(unsigned index, std::uint32_t value, std::uint32_t mask = ~0U) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp argumentIsNot(unsigned index, std::uint64_t value) {
    return {index, SCMP_CMP_NE, value, 0};
}

void refuseTruncation(Filter& filter) {
    filter.answer(EACCES, {SCMP_SYS(truncate), SCMP_SYS(truncate64)});
    // Its flags are in a struct, which a filter cannot read.
    filter.answer(ENOSYS, {SCMP_SYS(openat2)});
    for (const std::uint32_t withoutWriting : {O_RDONLY, O_ACCMODE}) {
        filter.answer(EACCES, {SCMP_SYS(open)},
                      {argumentIs(1, withoutWriting | O_TRUNC, O_ACCMODE | O_TRUNC)});
        filter.answer(EACCES, {SCMP_SYS(openat)},
                      {argumentIs(2, withoutWriting | O_TRUNC, O_ACCMODE | O_TRUNC)});
    }
}

/// Not open where the host has a listener already, as WSL 2 does: a process can have only one.
Descriptor holdSignals(std::uint64_t password) {
    Filter filter;
    filter.add(SCMP_ACT_NOTIFY, {SCMP_SYS(kill)}, {argumentIsNot(2, password)});
    filter.add(SCMP_ACT_NOTIFY,
               {SCMP_SYS(tkill), SCMP_SYS(tgkill), SCMP_SYS(rt_sigqueueinfo), SCMP_SYS(rt_tgsigqueueinfo)});
    return Descriptor(filter.load() == 0 ? filter.listener() : -1);
}

bool refuseSignalsToOthers() {
    Filter filter;
    filter.answer(EPERM,
                  {SCMP_SYS(kill), SCMP_SYS(tkill), SCMP_SYS(tgkill), SCMP_SYS(rt_sigqueueinfo),
                   SCMP_SYS(rt_tgsigqueueinfo)},
                  {argumentIsNot(0, getpid())});
    return (errno = filter.load()) == 0;
}

void refuseRoundaboutSignals(Filter& filter) {
    filter.answer(EPERM, {SCMP_SYS(pidfd_send_signal)});
    for (const std::uint32_t command : {F_SETOWN, F_SETOWN_EX}) {
        filter.answer(EPERM, {SCMP_SYS(fcntl), SCMP_SYS(fcntl64)}, {argumentIs(1, command)});
    }
    for (const std::uint32_t command : {FIOSETOWN, SIOCSPGRP}) {
        filter.answer(EPERM, {SCMP_SYS(ioctl)}, {argumentIs(1, command)});
    }
}

/// Not even local sockets, which lead to the display and the desktop.
void refuseSockets(Filter& filter, bool butTcp) {
    if (butTcp) {
        filter.answer(EAFNOSUPPORT, {SCMP_SYS(socket)}, {argumentIsNot(0, AF_INET)});
        filter.answer(EACCES, {SCMP_SYS(socket)}, {{2, SCMP_CMP_GT, IPPROTO_TCP, 0}});
        for (const std::uint32_t typeBit : {2, 4, 8}) {
            filter.answer(EACCES, {SCMP_SYS(socket)}, {argumentIs(1, typeBit, typeBit)});
        }
        // It connects without the call that Landlock rules on.
        filter.answer(EACCES, {SCMP_SYS(sendto), SCMP_SYS(sendmmsg)},
                      {argumentIs(3, MSG_FASTOPEN, MSG_FASTOPEN)});
        filter.answer(EACCES, {SCMP_SYS(sendmsg)}, {argumentIs(2, MSG_FASTOPEN, MSG_FASTOPEN)});
    } else {
        filter.answer(EACCES, {SCMP_SYS(socket)});
    }
    // A pair of datagram sockets could still send to any other.
    for (const std::uint32_t type : {SOCK_DGRAM, SOCK_RAW}) {
        filter.answer(EACCES, {SCMP_SYS(socketpair)}, {argumentIs(1, type, 0xF)});
    }
}

void refuseTheRest(Filter& filter) {
    // Landlock does not guard a file's mode, owner or dates. These seem to work, so that copying a scratch
    // file does.
    filter.answer(0, {SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), SCMP_SYS(chown),
                      SCMP_SYS(lchown), SCMP_SYS(fchown), SCMP_SYS(fchownat), SCMP_SYS(chown32),
                      SCMP_SYS(lchown32), SCMP_SYS(fchown32), SCMP_SYS(utime), SCMP_SYS(utimes),
                      SCMP_SYS(futimesat), SCMP_SYS(utimensat), SCMP_SYS(utimensat_time64)});
    filter.answer(ENOTSUP, {SCMP_SYS(setxattr), SCMP_SYS(lsetxattr), SCMP_SYS(fsetxattr),
                            SCMP_SYS(removexattr), SCMP_SYS(lremovexattr), SCMP_SYS(fremovexattr)});
    for (const std::uint32_t command : std::array<std::uint32_t, 2>{FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR}) {
        filter.answer(EPERM, {SCMP_SYS(ioctl)}, {argumentIs(1, command)});
    }
    // It would take room on the disk faster than that can be watched. The C library does without.
    filter.answer(EOPNOTSUPP, {SCMP_SYS(fallocate)});
    // What outlives a process, or is shared with the teacher's others.
    filter.answer(EPERM,
                  {SCMP_SYS(shmget), SCMP_SYS(shmat), SCMP_SYS(shmctl), SCMP_SYS(semget), SCMP_SYS(semop),
                   SCMP_SYS(semtimedop), SCMP_SYS(semctl), SCMP_SYS(msgget), SCMP_SYS(msgsnd),
                   SCMP_SYS(msgrcv), SCMP_SYS(msgctl), SCMP_SYS(mq_open), SCMP_SYS(mq_unlink),
                   SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(keyctl), SCMP_SYS(ioprio_set)});
    // A limit on another process's time would end it.
    filter.answer(EPERM,
                  {SCMP_SYS(prlimit64), SCMP_SYS(sched_setaffinity), SCMP_SYS(sched_setscheduler),
                   SCMP_SYS(sched_setparam), SCMP_SYS(sched_setattr)},
                  {argumentIsNot(0, 0)});
    filter.answer(EPERM, {SCMP_SYS(setpriority)}, {argumentIsNot(0, PRIO_PROCESS)});
    filter.answer(EPERM, {SCMP_SYS(setpriority)}, {argumentIsNot(1, 0)});
    // These would go round the filter: io_uring, and calls that Linux 6.1 lacks, which libraries do without.
    filter.answer(ENOSYS, {SCMP_SYS(io_uring_setup)});
    constexpr int firstNewerCall = 451;
    for (int call = firstNewerCall; call < 512; ++call) {
        filter.answer(ENOSYS, {call});
    }
}

} // namespace

Confinement::Confinement(int abi, bool allowsTcp, std::span<char* const> hidden) : abi_(abi) {
    if (!isOn()) {
        return;
    }
    if (getentropy(&password_, sizeof password_) != 0) {
        error_ = errno;
        return;
    }
    Filter filter;
    filter.answer(0, {SCMP_SYS(setsid), SCMP_SYS(setpgid)}, {argumentIsNot(2, password_)});
    refuseSockets(filter, allowsTcp);
    refuseTheRest(filter);
    if (abi < abiWithTruncate) {
        refuseTruncation(filter);
    }
    if (abi < abiWithScopes) {
        refuseRoundaboutSignals(filter);
        heldSignals_ = holdSignals(password_);
        signalsOnlyItself_ = !heldSignals_.isOpen();
    }
    error_ = filter.load();
    if (error_ == 0 && !hidden.empty() && !hide(abi, hidden)) {
        error_ = errno;
    }
}

void Confinement::startSession() const {
    syscall(SYS_setsid, 0, 0, password_);
}

bool Confinement::enter(const char* writable, std::span<char* const> readable, int port) const {
    return restrictAccess(abi_, writable, readable, port) && dropCapabilities() &&
           (!signalsOnlyItself_ || refuseSignalsToOthers());
}

void Confinement::ruleOnSignal(pid_t session) const {
    seccomp_notif call{};
    if (ioctl(heldSignals(), SECCOMP_IOCTL_NOTIF_RECV, &call) == 0) {
        // 0 is the caller's own group, and a negative number another.
        const auto target = static_cast<pid_t>(std::llabs(static_cast<pid_t>(call.data.args[0])));
        const bool isOwn = target == 0 || getsid(target) == session;
        seccomp_notif_resp ruling{
            .id = call.id,
            .error = isOwn ? 0 : -EPERM,
            .flags = isOwn ? static_cast<std::uint32_t>(SECCOMP_USER_NOTIF_FLAG_CONTINUE) : 0};
        ioctl(heldSignals(), SECCOMP_IOCTL_NOTIF_SEND, &ruling);
    }
}

bool Confinement::end(pid_t process) const {
    return syscall(SYS_kill, process, SIGKILL, password_) == 0;
}

} // namespace chalkgrid::keeper
