#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/tictactoe/notation.h"
#include "engine/tictactoe/solver.h"

#include <chrono>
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

constexpr double defaultSolveSeconds = 60;

/// Nothing if the time runs out.
std::optional<tictactoe::Verdict> solve(tictactoe::Solver& solver, const tictactoe::Board& board,
                                        double seconds) {
    if (tictactoe::judge(board, solver.lineLength()).verdict == tictactoe::Verdict::Invalid) {
        return tictactoe::Verdict::Invalid;
    }
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    std::stop_source timeIsUp;
    const auto watchClock = [&](std::uint64_t) {
        if (std::chrono::steady_clock::now() > deadline) {
            timeIsUp.request_stop();
        }
    };
    const std::optional<tictactoe::Value> value = solver.valueOf(board, {timeIsUp.get_token(), watchClock});
    return value ? std::optional(tictactoe::verdictOf(*value)) : std::nullopt;
}

Command solveCommand() {
    struct Arguments {
        std::string file;
        BoardOptions board;
        std::optional<double> seconds;
    };
    const auto arguments = std::make_shared<Arguments>();
    return {"solve",
            "Print each tic-tac-toe board's value with best play",
            "The values are X win, O win, Draw and Invalid. A large board that is not solved in time\n"
            "gets Unknown, never a guess.",
            {fileOption(arguments->file),
             arguments->board.sizeOption(),
             arguments->board.lineOption(),
             {"--timeout",
              "Give up on a board after this long; 60 if left out",
              &arguments->seconds,
              "SECONDS",
              false,
              {{0, 1e9}}}},
            [arguments] {
                const std::optional<Size> size = arguments->board.size();
                // All are read first, so that a mistake in the last board does not wait for a long search.
                std::vector<tictactoe::Board> boards;
                readInput(arguments->file, [&](std::string_view text) {
                    return tictactoe::readBoards(
                        text, size, [&](const tictactoe::Board& board) { boards.push_back(board); });
                });
                std::optional<tictactoe::Solver> solver;
                for (std::size_t i = 0; i < boards.size(); ++i) {
                    if (!solver || solver->size() != boards[i].size()) {
                        solver.emplace(boards[i].size(), arguments->board.lineLength());
                    }
                    const auto verdict =
                        solve(*solver, boards[i], arguments->seconds.value_or(defaultSolveSeconds));
                    print(verdict ? tictactoe::nameOf(*verdict) : "Unknown");
                    print("\n");
                    if (!verdict) {
                        printError("chalkgrid-cli: note: board " + std::to_string(i + 1) +
                                   " was not solved in time. A longer --timeout may help.");
                    }
                }
                return Exit::Done;
            }};
}

} // namespace

std::vector<Command> ticTacToeCommands() {
    return {ticTacToeCommand(), solveCommand()};
}

} // namespace chalkgrid::cli
