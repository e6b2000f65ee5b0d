#pragma once

#include "app/cli/command_line.h"

namespace chalkgrid::cli {

/// The names and summaries of the commands that chalkgrid-tools carries out, for --help.
[[nodiscard]] std::vector<Command> handedOverCommands();

/// Replaces this process with chalkgrid-tools. Returns an exit status only if that fails.
int handOver(char** argv);

} // namespace chalkgrid::cli
