// A full, confined check of a right program, beside that program's own runs on the same inputs and with the
// same fills of memory. Building is not timed.

#include "engine/check/parallel.h"
#include "tests/bench/bare_runs.h"
#include "ui/base/files.h"
#include "ui/games/battleship/battleship_task.h"
#include "ui/games/snake/snake_task.h"
#include "ui/games/tictactoe/tictactoe_task.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/program/checker.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace chalkgrid;

void measure(const ui::ProgrammingTask& task, const QString& program, int repeats) {
    const QTemporaryDir folder;
    const ui::Path source = ui::pathOf(CHALKGRID_SOURCE_DIR "/tests/programs/" + task.id + '/' + program);
    const ui::CheckOptions options;
    ui::Checker checker(task, options, source, {});
    const ui::FoundProgram found = checker.build({source});

    const check::Problem exercise = task.problemForSuite();
    std::deque<BareCommand> commands;
    std::vector<std::pair<const BareCommand*, QString>> inputs;
    for (const ui::Launch& launch : found.built->launches()) {
        commands.emplace_back(launch);
        for (const check::Batch& batch : exercise.plan(task.suite().cases)) {
            inputs.emplace_back(&commands.back(), folder.filePath(QString::number(inputs.size())));
            ui::storeFile(inputs.back().second, QByteArray::fromStdString(exercise.inputOf(batch)));
        }
    }
    const auto ownRuns = [&](int workers) {
        return fastest(repeats, [&] {
            check::forEachInParallel(inputs.size(), workers,
                                     [&](std::size_t i) { runBare(*inputs[i].first, inputs[i].second); });
        });
    };
    const double inTurn = ownRuns(1);
    const double atOnce = ownRuns(options.settings.workers);
    const double generating = fastest(repeats, [&] { exercise.generate(); });
    const double checking = fastest(repeats, [&] {
        if (const ui::ProgramReport report = checker.judge(found, {});
            !report.passed() || report.confinement != ui::Confinement::Confined) {
            throw std::runtime_error("a right program was accused, or was not confined");
        }
    });
    std::printf("%-11s %-15s %4d %9.1f %9.1f %9.1f %9.1f %8.2f %8.2f\n", qPrintable(task.id),
                qPrintable(program), static_cast<int>(inputs.size()), inTurn, atOnce, checking, generating,
                checking / atOnce, (checking + generating) / inTurn);
}

/// From nothing: the cases are found and answered too. The baseline runs the solution on them as well.
void measureExercise(const QString& name, const QString& solution, const QByteArray& source) {
    const QTemporaryDir folder;
    ui::storeFile(folder.filePath(solution), source);
    QJsonObject manifest = ui::readExercise(ui::bundledFiles(name)).manifest;
    manifest.remove("mistakes");
    manifest["solution"] = solution;
    const ui::Path path = ui::pathOf(folder.filePath(solution));

    std::array<double, 3> least{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    std::size_t runs = 0;
    for (int repeat = 0; repeat < 3; ++repeat) {
        // The line ends make it a solution that no cache has met, and not the bundled one.
        const auto exercise = std::make_shared<const ui::Exercise>(
            ui::Files{{ui::manifestName, QJsonDocument(manifest).toJson()},
                      {solution, source + QByteArray(repeat + 1, '\n')}});
        exercise->programs().allow();
        ui::Checker checker(exercise->task(), {}, path, {});
        const ui::FoundProgram found = checker.build({path});
        std::ignore =
            exercise->referee({})->caseOf(exercise->definition().examples.front().board); // Builds it.
        const auto check = [&] {
            if (!checker.judge(found, {}).passed()) {
                throw std::runtime_error("a right program was accused");
            }
        };
        least[0] = std::min(least[0], fastest(1, check));
        least[1] = std::min(least[1], fastest(1, check));

        std::deque<BareCommand> commands;
        std::vector<std::pair<const BareCommand*, QString>> inputs;
        std::vector<ui::Launch> launches = found.built->launches();
        launches.push_back(launches.front());
        for (const ui::Launch& launch : launches) {
            commands.emplace_back(launch);
            for (const check::Case& one : exercise->task().suite().cases) {
                inputs.emplace_back(&commands.back(), folder.filePath(QString("in/%1").arg(inputs.size())));
                ui::storeFile(inputs.back().second, QByteArray::fromStdString(one.text));
            }
        }
        runs = inputs.size();
        least[2] =
            std::min(least[2], fastest(1, [&] {
                         check::forEachInParallel(runs, QThread::idealThreadCount(), [&](std::size_t i) {
                             runBare(*inputs[i].first, inputs[i].second);
                         });
                     }));
    }
    std::printf("%-11s %-15s %4d %9.0f %9.0f %9.0f %8.2f\n", qPrintable(name), qPrintable(solution),
                static_cast<int>(runs), least[2], least[0], least[1], least[0] / least[2]);
}

constexpr auto lifeInPython = R"(rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
for r in range(rows):
    near = [sum(row[max(0, c - 1):c + 2].count("#") for row in board[max(0, r - 1):r + 2]) for c in range(columns)]
    print("".join("#" if n == 3 or n == 4 and cell == "#" else "." for n, cell in zip(near, board[r])))
)";

} // namespace

int main() {
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    std::printf(
        "Milliseconds of wall-clock time, on %d cores. The cases are generated once in a process.\n"
        "A: the program's own runs, one after another. B: the same on all cores. C: a check. G: generating.\n"
        "%-11s %-15s %4s %9s %9s %9s %9s %8s %8s\n",
        QThread::idealThreadCount(), "game", "program", "runs", "A", "B", "C", "G", "C/B", "(C+G)/A");
    measure(ui::snakeTask(), "SnakeMove.cpp", 15);
    measure(ui::ticTacToeTask(), "judge.c", 15);
    measure(ui::battleshipTask(), "functions", 15);
    measure(ui::snakeTask(), "snake_move.py", 3);
    measure(ui::ticTacToeTask(), "judge.py", 3);
    measure(ui::battleshipTask(), "play.py", 3);
    std::printf("\nExercises. B: the program's and the solution's runs, on all cores. F: the first check. N: "
                "the next.\n"
                "%-11s %-15s %4s %9s %9s %9s %8s\n",
                "", "", "runs", "B", "F", "N", "F / B");
    measureExercise("life", "solution.cpp", ui::bundledFiles("life").at("solution.cpp"));
    measureExercise("life", "solution.py", lifeInPython);
}
