#include "app/cli/system.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace chalkgrid::cli {

void prepareStreams() {
    std::signal(SIGPIPE, SIG_IGN);
}

std::error_code become(const std::filesystem::path& program, char** argv) {
    execv(program.c_str(), argv);
    return {errno, std::generic_category()};
}

} // namespace chalkgrid::cli
