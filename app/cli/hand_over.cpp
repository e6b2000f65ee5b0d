#include "app/cli/hand_over.h"

#include "app/cli/io.h"

#include <cerrno>
#include <cstring>
#include <filesystem>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

namespace chalkgrid::cli {

std::vector<Command> handedOverCommands() {
    std::vector<Command> commands;
    for (const Tool& tool : allTools) {
        commands.push_back({tool.name, tool.summary});
    }
    return commands;
}

int handOver(char** argv) {
    std::error_code error;
    std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) {
        self = std::filesystem::weakly_canonical(argv[0], error);
    }
    std::string tools =
        (self.parent_path().parent_path() / "libexec" / "chalkgrid" / "chalkgrid-tools").string();
    argv[0] = tools.data();
#ifdef _WIN32
    if (const auto status = _spawnv(_P_WAIT, tools.c_str(), argv); status >= 0) {
        return static_cast<int>(status);
    }
#else
    execv(tools.c_str(), argv);
#endif
    printError("chalkgrid-cli: cannot start " + tools + ": " + std::strerror(errno) +
               ". Install Chalkgrid again.");
    return static_cast<int>(Exit::BadInput);
}

} // namespace chalkgrid::cli
