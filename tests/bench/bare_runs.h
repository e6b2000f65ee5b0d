#pragma once

#include "ui/runner/system/system.h"

#include <cmath>
#include <deque>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

using Milliseconds = std::chrono::duration<double, std::milli>;

inline double fastest(int repeats, const std::function<void()>& work) {
    double least = HUGE_VAL;
    for (int i = 0; i < repeats; ++i) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min(least, Milliseconds(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

/// A launch as the system takes it.
struct BareCommand {
    explicit BareCommand(const chalkgrid::ui::Launch& launch) {
        const auto fill = [this](std::vector<char*>& pointers, const QStringList& list) {
            for (const QString& word : list) {
                pointers.push_back(words.emplace_back(word.toStdString()).data());
            }
            pointers.push_back(nullptr);
        };
        fill(arguments, QStringList(launch.program) + launch.arguments);
        fill(variables, launch.environment.toStringList());
    }

    std::deque<std::string> words;
    std::vector<char*> arguments;
    std::vector<char*> variables;
};

/// As cheaply as a program can be run: from a file, to a file, with no limits and nothing compared.
inline void runBare(const BareCommand& command, const QString& inputFile) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, qPrintable(inputFile), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, qPrintable(inputFile + ".out"), O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, command.arguments[0], &files, nullptr, command.arguments.data(),
                    command.variables.data()) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
        throw std::runtime_error("the program failed");
    }
    posix_spawn_file_actions_destroy(&files);
}
