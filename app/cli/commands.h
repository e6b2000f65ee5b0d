#pragma once

#include "app/cli/command_line.h"

namespace chalkgrid::cli {

// For each game: the command that answers its exercise, then those that analyse it.
[[nodiscard]] std::vector<Command> snakeCommands();
[[nodiscard]] std::vector<Command> ticTacToeCommands();
[[nodiscard]] std::vector<Command> battleshipCommands();

} // namespace chalkgrid::cli
