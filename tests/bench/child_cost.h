#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <stdexcept>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct Cost {
    double milliseconds = 0; ///< Of CPU time, the system's too.
    double mebibytes = 0;    ///< At the peak.
};

/// Does the work in a process of its own, so that it inherits no warm cache and its peak memory is its own.
/// Gives the fastest of so many runs. The work must end with this exit status.
inline Cost costInChild(const std::function<void()>& work, int runs = 1, int expectedStatus = 0) {
    Cost least;
    for (int run = 0; run < runs; ++run) {
        std::fflush(stdout);
        const pid_t child = fork();
        if (child == 0) {
            work();
            std::fflush(stdout);
            std::_Exit(0);
        }
        int status = 0;
        rusage usage{};
        if (child < 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
            WEXITSTATUS(status) != expectedStatus) {
            throw std::runtime_error("a measured process failed");
        }
        const auto millisecondsOf = [](timeval time) {
            return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
        };
#ifdef __APPLE__
        constexpr double unitsInMebibyte = 1 << 20;
#else
        constexpr double unitsInMebibyte = 1 << 10;
#endif
        const Cost cost{millisecondsOf(usage.ru_utime) + millisecondsOf(usage.ru_stime),
                        static_cast<double>(usage.ru_maxrss) / unitsInMebibyte};
        least = run == 0 || cost.milliseconds < least.milliseconds ? cost : least;
    }
    return least;
}
