// The real chalkgrid-cli on large inputs: beside a plain solution, and beside itself on a tenth of the input.
// Then its peak memory beside the size of the text, in the forms that pack the most into each byte.
// Usage: reading_bench PATH_OF_CHALKGRID_CLI

#include "engine/battleship/random_game.h"
#include "engine/battleship/writer.h"
#include "tests/bench/child_cost.h"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace chalkgrid;

/// The exercise as a careful student would solve it.
const char* plainVerdict(const std::string (&rows)[3]) {
    static constexpr int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                        {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    int crosses = 0;
    int noughts = 0;
    for (int cell = 0; cell < 9; ++cell) {
        crosses += rows[cell / 3][cell % 3] == 'X' ? 1 : 0;
        noughts += rows[cell / 3][cell % 3] == 'O' ? 1 : 0;
    }
    if (crosses != noughts && crosses != noughts + 1) {
        return "Invalid";
    }
    bool xLine = false;
    bool oLine = false;
    bool threat = false;
    for (const auto& line : lines) {
        int x = 0;
        int o = 0;
        for (const int cell : line) {
            x += rows[cell / 3][cell % 3] == 'X' ? 1 : 0;
            o += rows[cell / 3][cell % 3] == 'O' ? 1 : 0;
        }
        xLine = xLine || x == 3;
        oLine = oLine || o == 3;
        threat = threat || (crosses == noughts ? x == 2 && o == 0 : o == 2 && x == 0);
    }
    if (crosses == noughts ? xLine : oLine) {
        return "Invalid";
    }
    return xLine                    ? "X win"
           : oLine                  ? "O win"
           : crosses + noughts == 9 ? "Draw"
           : threat                 ? "Next win"
                                    : "Next cannot win";
}

void plainSolution() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    std::cin >> count;
    for (std::string rows[3]; count > 0 && std::cin >> rows[0] >> rows[1] >> rows[2]; --count) {
        std::cout << plainVerdict(rows) << '\n';
    }
    std::cout.flush();
}

void writeBoards(std::ostream& out, int count, std::string_view marks) {
    Random random(1);
    out << count << '\n';
    for (int row = 0; row < 3 * count; ++row) {
        out << random.pick(marks) << random.pick(marks) << random.pick(marks) << '\n';
    }
}

/// The course's largest game, with so many times its shots. They are quiet but for one in `loudEvery`.
battleship::Game largestGame(int times, int loudEvery) {
    using namespace battleship;
    Random random(1);
    Game game{{30, 30}};
    for (const Boat& boat : scatter(game.size, fleetOf(std::vector(maxBoats, courseBoatLength)), random)) {
        game.commands.push_back({boat});
    }
    for (int shot = 1; shot <= 6'756 * times; ++shot) {
        game.commands.push_back({Shot{{random.below(30), random.below(30)}}, shot % loudEvery != 0});
    }
    game.commands.push_back({PrintBoard{}});
    return game;
}

/// A quiet shot gets its `Shot:` line, though no board.
void writeTranscript(std::ostream& out, const battleship::Game& game) {
    battleship::Ocean ocean(game.size);
    for (const battleship::Command& command : game.commands) {
        const std::string text = battleship::run(ocean, {command.action});
        out << (command.quiet ? text.substr(0, text.find('\n') + 1) : text);
    }
}

/// A text that is `start`, then `piece` many times, then `end`.
struct DenseText {
    const char* name;
    const char* command;
    std::string_view start;
    std::string_view piece;
    std::string_view end;
    int exitStatus = 0;
};

using namespace std::string_view_literals;

/// In Windows-1252, A0 is a no-break space, 85 an ellipsis and 80 a euro sign, which takes three bytes in
/// UTF-8.
constexpr DenseText denseTexts[] = {
    {"Snake: two cells a board", "snake", "", "01\n\n", ""},
    {"Snake: the same with slashes, not ASCII", "snake", "\xA0\n", "0/1\n", ""},
    {"Snake: the same in UTF-16", "snake", "\xFF\xFE", "0\0/\0001\0\n\0"sv, ""},
    {"Snake: lists on one line", "snake", "", "{\"01\"}", ""},
    {"Snake: a note on every line", "snake", "01\n\n", "returns\n", ""},
    {"Snake: slashes alone, refused", "snake", "\xA0", "/", "", 2},
    {"Routes: three cells a board", "route", "", "10@\n\n", ""},
    {"Tic-tac-toe: an ellipsis a row", "tictactoe", "", "\x85\n\x85\n\x85\n", ""},
    {"Tic-tac-toe: empty spreadsheet rows", "tictactoe", "", ",,\n,,\n,,\n", ""},
    {"Solving: a board a line", "solve", "", "xx\x85\x85.\n", ""},
    {"Battleship: empty says", "battleship", "ocean 1 1\n", "say\n", ""},
    {"Battleship: one quoted say of euro signs", "battleship", "ocean,1,1\n\"say ", "\x80", "\",\n"},
    {"Battleship: captions before a board", "battleship", "", "a\n", "0\n"},
    {"Battleship: two cells a printed board", "battleship", "", "0\n0\n\n", ""},
};

/// Runs programs from one scratch file to another. This process stays small, since a child starts at its
/// size.
class Bench {
public:
    explicit Bench(const char* program)
        : program_(program),
          folder_(std::filesystem::temp_directory_path() / ("chalkgrid-bench-" + std::to_string(getpid()))) {
        std::filesystem::create_directory(folder_);
    }
    ~Bench() { std::filesystem::remove_all(folder_); }

    void setInput(const std::function<void(std::ostream&)>& write) const {
        costInChild([&] {
            std::ofstream file(folder_ / "input", std::ios::binary);
            write(file);
        });
    }

    Cost run(const std::function<void()>& work, const char* output, int runs, int exitStatus = 0) const {
        return costInChild(
            [&] {
                if (std::freopen((folder_ / "input").c_str(), "rb", stdin) == nullptr ||
                    std::freopen(output == nullptr ? "/dev/null" : (folder_ / output).c_str(), "wb",
                                 stdout) == nullptr) {
                    std::_Exit(1);
                }
                work();
            },
            runs, exitStatus);
    }

    Cost runCommand(const char* command, const char* output, int runs) const {
        return run(
            [&] {
                execl(program_, program_, command, nullptr);
                std::_Exit(1);
            },
            output, runs);
    }

    [[nodiscard]] bool areEqual(const char* first, const char* second) const {
        std::ifstream a(folder_ / first);
        std::ifstream b(folder_ / second);
        using Characters = std::istreambuf_iterator<char>;
        return std::equal(Characters(a), Characters(), Characters(b), Characters());
    }

    void showGrowth(const char* name, const char* command,
                    const std::function<void(std::ostream&, int times)>& write) const {
        const auto measure = [&](int times) {
            setInput([&](std::ostream& out) { write(out, times); });
            return runCommand(command, nullptr, 3);
        };
        const Cost small = measure(1);
        const Cost large = measure(10);
        std::printf("%-44s %8.1f %8.1f %6.1f %8.1f %8.1f %6.1f\n", name, small.milliseconds,
                    large.milliseconds, large.milliseconds / small.milliseconds, small.mebibytes,
                    large.mebibytes, large.mebibytes / small.mebibytes);
    }

    void showMemory(const DenseText& text) const {
        constexpr std::size_t mebibytes = 8;
        setInput([&](std::ostream& out) {
            out << text.start;
            for (std::size_t size = 0; size < mebibytes << 20; size += text.piece.size()) {
                out << text.piece;
            }
            out << text.end;
        });
        const auto runQuietly = [&] {
            if (std::freopen("/dev/null", "wb", stderr) != nullptr) {
                execl(program_, program_, text.command, nullptr);
            }
            std::_Exit(1);
        };
        const Cost cost = run(runQuietly, nullptr, 1, text.exitStatus);
        std::printf("%-44s %8.0f %8.1f %6.1f\n", text.name, cost.milliseconds, cost.mebibytes,
                    cost.mebibytes / static_cast<double>(mebibytes));
    }

private:
    const char* program_;
    std::filesystem::path folder_;
};

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || access(argv[1], X_OK) != 0) {
        std::fputs("Usage: reading_bench PATH_OF_CHALKGRID_CLI\n", stderr);
        return 2;
    }
    const Bench bench(argv[1]);
    bench.setInput([](std::ostream& out) { writeBoards(out, 1'000'000, "XO_"); });
    const Cost plain = bench.run(plainSolution, "plain", 7);
    const Cost ours = bench.runCommand("tictactoe", "ours", 7);
    if (!bench.areEqual("plain", "ours")) {
        std::fputs("The two programs disagree.\n", stderr);
        return 1;
    }
    std::printf(
        "A million boards, CPU ms: cin and cout %.1f, chalkgrid-cli %.1f: %.1f times as fast (target: 3)\n\n",
        plain.milliseconds, ours.milliseconds, plain.milliseconds / ours.milliseconds);

    std::printf("%-44s %8s %8s %6s %8s %8s %6s\n", "", "ms, 1x", "ms, 10x", "ratio", "MiB, 1x", "MiB, 10x",
                "ratio");
    bench.showGrowth("100,000 boards in the exercise's form", "tictactoe",
                     [](std::ostream& out, int times) { writeBoards(out, 100'000 * times, "XO_"); });
    bench.showGrowth("100,000 boards in another form", "tictactoe",
                     [](std::ostream& out, int times) { writeBoards(out, 100'000 * times, "xo."); });
    bench.showGrowth("100,000 Snake boards", "snake", [](std::ostream& out, int times) {
        for (int board = 0; board < 100'000 * times; ++board) {
            out << "10.\n2..\n34.\n\n";
        }
    });
    bench.showGrowth("99 boats, 6,756 shots: script", "battleship",
                     [](std::ostream& out, int times) { out << writeScript(largestGame(times, 1'000'000)); });
    // With a board after every shot, ten times this transcript would be four times the largest text allowed.
    bench.showGrowth("The same: transcript, a board every 10 shots", "battleship",
                     [](std::ostream& out, int times) { writeTranscript(out, largestGame(times, 10)); });

    std::printf("\n%-44s %8s %8s %6s\n", "8 MiB of text (target: a ratio of 8)", "ms", "MiB", "ratio");
    for (const DenseText& text : denseTexts) {
        bench.showMemory(text);
    }
}
