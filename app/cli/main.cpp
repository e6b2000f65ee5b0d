#include "app/cli/commands.h"
#include "app/cli/hand_over.h"

int main(int argc, char** argv) {
    using namespace chalkgrid::cli;
    std::vector<Command> commands;
    for (const std::vector<Command>& ofGame : {snakeCommands(), ticTacToeCommands(), battleshipCommands()}) {
        commands.insert(commands.end(), ofGame.begin(), ofGame.end());
    }
    for (Command& command : handedOverCommands()) {
        if (argc > 1 && command.name == argv[1]) {
            return handOver(argv);
        }
        commands.push_back(std::move(command));
    }
    return runCommandLine(argc, argv, commands);
}
