#include "ui/runner/system/linux/keeper_process.h"

#include "ui/base/own_files.h"
#include "ui/runner/system/linux/places.h"
#include "ui/runner/system/linux/process_tree.h"

#include <QFile>
#include <QStandardPaths>

#include <netinet/in.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstring>
#include <fstream>

namespace chalkgrid::ui {

using keeper::Descriptor;
using keeper::Reply;

namespace {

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

} // namespace

CheckError systemError(const QString& what, int error) {
    return {CheckError::Kind::Setup, RunnerText::tr("%1: %2.").arg(what, qt_error_string(error))};
}

KeeperProcess::KeeperProcess(int abi, bool allowsTcp) {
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
    const int error = posix_spawn(&pid_, path.constData(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw systemError(
            RunnerText::tr("Cannot start %1, which is a part of Chalkgrid").arg(QFile::decodeName(path)),
            error);
    }
}

KeeperProcess::~KeeperProcess() {
    line_.close();
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

Usage KeeperProcess::usage() const {
    Usage usage = usageBelow(pid_);
    *usage.worked -= workedBefore_;
    return usage;
}

bool KeeperProcess::hasOneChild() const {
    const std::string id = std::to_string(pid_);
    std::ifstream children("/proc/" + id + "/task/" + id + "/children");
    pid_t child = 0;
    return children >> child && !(children >> child);
}

void KeeperProcess::order(const Launch& launch, const keeper::Streams& streams) const {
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

} // namespace chalkgrid::ui
