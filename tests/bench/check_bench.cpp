// A full check of a right program, beside that program's own runs on the same inputs. Building is not timed.

#include "engine/check/parallel.h"
#include "ui/games/battleship/battleship_task.h"
#include "ui/games/snake/snake_task.h"
#include "ui/games/tictactoe/tictactoe_task.h"
#include "ui/runner/build.h"
#include "ui/runner/checker.h"

#include <QDir>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char** environ;

namespace {

using namespace chalkgrid;

struct Milliseconds {
    double wall = 0;
    double cpu = 0; ///< Of this process and its children, which a busy machine does not distort.
};

Milliseconds now() {
    Milliseconds time{
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
            .count()};
    for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval part : {usage.ru_utime, usage.ru_stime}) {
            time.cpu += static_cast<double>(part.tv_sec) * 1e3 + static_cast<double>(part.tv_usec) / 1e3;
        }
    }
    return time;
}

Milliseconds fastest(int repeats, const std::function<void()>& work) {
    Milliseconds least{HUGE_VAL, HUGE_VAL};
    for (int i = 0; i < repeats; ++i) {
        const Milliseconds start = now();
        work();
        const Milliseconds end = now();
        least = {std::min(least.wall, end.wall - start.wall), std::min(least.cpu, end.cpu - start.cpu)};
    }
    return least;
}

/// As cheaply as a program can be run: from a file, to a file, with no limits and nothing compared.
void runBare(const QStringList& command, const QString& inputFile) {
    std::vector<std::string> words;
    std::vector<char*> arguments;
    words.reserve(command.size());
    for (const QString& word : command) {
        arguments.push_back(words.emplace_back(word.toStdString()).data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, qPrintable(inputFile), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, qPrintable(inputFile + ".out"), O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, arguments[0], &files, nullptr, arguments.data(), environ) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
        throw std::runtime_error("the program failed");
    }
    posix_spawn_file_actions_destroy(&files);
}

void measure(const ui::Course& course, const QString& program, int repeats) {
    const ui::CancelFlag cancelled;
    const QTemporaryDir folder;
    const QString source = CHALKGRID_SOURCE_DIR "/tests/cli/programs/" + course.game.id() + '/' + program;
    const ui::Launch launch = ui::build(course, ui::gatherSources(source, {}), folder.path(), cancelled);
    const QStringList command = QStringList(launch.program) + launch.arguments;
    QDir::setCurrent(folder.path());

    QStringList inputs;
    for (const check::Batch& batch : course.exercise.plan(course.cases())) {
        inputs << folder.filePath(QString::number(inputs.size()));
        ui::storeFile(inputs.back(), QByteArray::fromStdString(course.exercise.inputOf(batch)));
    }
    const auto ownRuns = [&](int workers) {
        return fastest(repeats, [&] {
            check::forEachInParallel(inputs.size(), workers,
                                     [&](std::size_t i) { runBare(command, inputs.at(i)); });
        });
    };
    const ui::CheckOptions options;
    const Milliseconds inTurn = ownRuns(1);
    const Milliseconds atOnce = ownRuns(options.settings.workers);
    const Milliseconds generating = fastest(repeats, [&] { course.exercise.generate(); });
    const Milliseconds checking = fastest(repeats, [&] {
        if (!std::get<check::Report>(ui::checkSubmission(course, command, options, cancelled)).passed()) {
            throw std::runtime_error("a right program was accused");
        }
    });
    std::printf("%-11s %-15s %4d %9.1f %9.1f %9.1f %9.1f %8.2f %8.2f %9.1f %9.2f\n",
                qPrintable(course.game.id()), qPrintable(program), static_cast<int>(inputs.size()),
                inTurn.wall, atOnce.wall, checking.wall, generating.wall, checking.wall / atOnce.wall,
                (checking.wall + generating.wall) / inTurn.wall, checking.cpu, checking.cpu / atOnce.cpu);
    QDir::setCurrent(QDir::tempPath());
}

} // namespace

int main() {
    std::printf(
        "Milliseconds of wall-clock time, on %d cores. The cases are generated once in a process.\n"
        "A: the program's own runs, one after another. B: the same on all cores. C: a check. G: generating.\n"
        "%-11s %-15s %4s %9s %9s %9s %9s %8s %8s %9s %9s\n",
        QThread::idealThreadCount(), "game", "program", "runs", "A", "B", "C", "G", "C/B", "(C+G)/A",
        "CPU of C", "CPU C/B");
    measure(ui::snakeCourse(), "SnakeMove.cpp", 15);
    measure(ui::ticTacToeCourse(), "judge.c", 15);
    measure(ui::battleshipCourse(), "functions", 15);
    measure(ui::snakeCourse(), "snake_move.py", 1);
    measure(ui::ticTacToeCourse(), "judge.py", 1);
    measure(ui::battleshipCourse(), "play.py", 1);
}
