#include "app/cli/hand_over.h"

#include "app/cli/io.h"
#include "app/cli/system.h"
#include "ui/base/own_files.h"

namespace chalkgrid::cli {

std::vector<Command> handedOverCommands() {
    std::vector<Command> commands;
    for (const Tool& tool : allTools) {
        commands.push_back({tool.name, tool.summary});
    }
    return commands;
}

int handOver(char** argv) {
    const std::filesystem::path tools = ui::helperProgram("chalkgrid-tools");
    const std::error_code error = become(tools, argv);
    const std::u8string name = tools.u8string();
    printError("chalkgrid-cli: cannot start " + std::string(name.begin(), name.end()) + ": " +
               error.message() + ". Install Chalkgrid again.");
    return static_cast<int>(Exit::BadInput);
}

} // namespace chalkgrid::cli
