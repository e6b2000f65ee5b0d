#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/tictactoe/notation.h"

#include <memory>

namespace chalkgrid::cli {
namespace {

Command ticTacToeCommand() {
    struct Arguments {
        std::string file;
        BoardOptions board;
    };
    const auto arguments = std::make_shared<Arguments>();
    return {"tictactoe",
            "Print a verdict for each tic-tac-toe board",
            "A board is rows of X, O and _; a count may stand first.\n"
            "The verdicts are Invalid, X win, O win, Draw, Next win and Next cannot win.",
            {fileOption(arguments->file), arguments->board.sizeOption(), arguments->board.lineOption()},
            [arguments] {
                const std::optional<Size> size = arguments->board.size();
                std::string answers;
                readInput(arguments->file, [&](std::string_view text) {
                    return tictactoe::readBoards(text, size, [&](const tictactoe::Board& board) {
                        answers +=
                            tictactoe::nameOf(tictactoe::judge(board, arguments->board.lineLength()).verdict);
                        answers += '\n';
                    });
                });
                print(answers);
                return Exit::Done;
            }};
}

} // namespace

std::vector<Command> ticTacToeCommands() {
    return {ticTacToeCommand()};
}

} // namespace chalkgrid::cli
