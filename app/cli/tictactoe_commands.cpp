#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "engine/tictactoe/analysis/solver.h"
#include "engine/tictactoe/notation.h"

#include <chrono>
#include <cstring>
#include <memory>
#include <utility>

namespace chalkgrid::cli {
namespace {

/// Asks the rules once for each 3×3 board: there are only 19,683, so a long input repeats them.
class Verdicts {
public:
    explicit Verdicts(int lineLength) : lineLength_(lineLength) {}

    tictactoe::Verdict of(const tictactoe::Board& board) {
        if (board.size() != tictactoe::classicSize) {
            return tictactoe::judge(board, lineLength_).verdict;
        }
        auto& verdict = known_[inBaseThree[board.bitsOf(tictactoe::Mark::X)] +
                               2U * inBaseThree[board.bitsOf(tictactoe::Mark::O)]];
        if (!verdict) {
            verdict = tictactoe::judge(board, lineLength_).verdict;
        }
        return *verdict;
    }

private:
    /// The same digits read in base three, which numbers the boards closely enough to stay in the cache.
    static constexpr auto inBaseThree = [] {
        std::array<std::uint16_t, 1U << tictactoe::classicSize.area()> values{};
        for (std::size_t bits = 1; bits < values.size(); ++bits) {
            values[bits] = static_cast<std::uint16_t>(3U * values[bits / 2] + bits % 2);
        }
        return values;
    }();

    int lineLength_;
    std::array<std::optional<tictactoe::Verdict>, 19'683> known_{};
};

/// Every line is copied at one fixed width and then cut to its length, since a copy whose length cannot be
/// predicted would cost more than reading and judging the board.
void printVerdicts(const std::vector<tictactoe::Verdict>& verdicts) {
    struct Line {
        std::array<char, 16> text;
        std::size_t length;
    };
    std::array<Line, static_cast<std::size_t>(tictactoe::Verdict::NextCannotWin) + 1> lines{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string line = std::string(tictactoe::nameOf(static_cast<tictactoe::Verdict>(i))) + '\n';
        lines[i].length = line.copy(lines[i].text.data(), lines[i].text.size());
    }
    std::vector<char> buffer(1 << 16);
    std::size_t used = 0;
    for (const tictactoe::Verdict verdict : verdicts) {
        const Line& line = lines[static_cast<std::size_t>(verdict)];
        if (used + line.text.size() > buffer.size()) {
            print({buffer.data(), std::exchange(used, 0)});
        }
        std::memcpy(&buffer[used], line.text.data(), line.text.size());
        used += line.length;
    }
    print({buffer.data(), used});
}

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
                Verdicts verdicts(arguments->board.lineLength());
                std::vector<tictactoe::Verdict> answers;
                const Input input(arguments->file);
                input.read([&](const NoteSink& onNote) {
                    answers.clear();
                    tictactoe::readBoards(
                        input.text(), size,
                        [&](const tictactoe::Board& board) { answers.push_back(verdicts.of(board)); },
                        onNote);
                });
                printVerdicts(answers);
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
    StopSource timeIsUp;
    const auto watchClock = [&](std::uint64_t) {
        if (std::chrono::steady_clock::now() > deadline) {
            timeIsUp.requestStop();
        }
    };
    const std::optional<tictactoe::Value> value = solver.valueOf(board, {timeIsUp.token(), watchClock});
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
                const Input input(arguments->file);
                input.read([&](const NoteSink& onNote) {
                    tictactoe::readBoards(
                        input.text(), size, [](const tictactoe::Board&) {}, onNote);
                });
                std::optional<tictactoe::Solver> solver;
                std::size_t number = 0;
                const auto printValue = [&](const tictactoe::Board& board) {
                    ++number;
                    if (!solver || solver->size() != board.size()) {
                        solver.emplace(board.size(), arguments->board.lineLength());
                    }
                    const auto verdict =
                        solve(*solver, board, arguments->seconds.value_or(defaultSolveSeconds));
                    print(verdict ? tictactoe::nameOf(*verdict) : "Unknown");
                    print("\n");
                    if (!verdict) {
                        printError("chalkgrid-cli: note: board " + std::to_string(number) +
                                   " was not solved in time. A longer --timeout may help.");
                    }
                };
                tictactoe::readBoards(input.text(), size, printValue, ignoreNote);
                return Exit::Done;
            }};
}

} // namespace

std::vector<Command> ticTacToeCommands() {
    return {ticTacToeCommand(), solveCommand()};
}

} // namespace chalkgrid::cli
