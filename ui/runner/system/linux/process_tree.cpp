#include "ui/runner/system/linux/process_tree.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace chalkgrid::ui {
namespace {

/// Empty once the process has gone.
std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::vector<std::filesystem::path> entriesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        paths.push_back(entry->path());
    }
    return paths;
}

/// What a process's or a thread's file `stat` says.
struct ProcessState {
    explicit ProcessState(const std::filesystem::path& folder) {
        constexpr int fieldsBeforeTimes = 10;
        const std::string text = contentsOf(folder / "stat");
        // The program's name comes before, and may hold anything.
        std::istringstream fields(text.substr(text.rfind(')') + 1));
        fields >> letter;
        std::array<long long, fieldsBeforeTimes + 4> numbers{};
        for (long long& number : numbers) {
            fields >> number;
        }
        ownTicks = numbers[fieldsBeforeTimes] + numbers[fieldsBeforeTimes + 1];
        endedChildrensTicks = numbers[fieldsBeforeTimes + 2] + numbers[fieldsBeforeTimes + 3];
    }

    /// It runs, stands in line to, or waits for the disk. One that has just gone was not idle either.
    [[nodiscard]] bool isBusy() const { return letter == 'R' || letter == 'D' || letter == '?'; }

    char letter = '?';
    long long ownTicks = 0;
    long long endedChildrensTicks = 0;
};

std::uintmax_t stackBytesOf(const std::filesystem::path& process) {
    constexpr std::string_view label = "\nVmStk:";
    const std::string status = contentsOf(process / "status");
    const std::size_t at = status.find(label);
    return at == std::string::npos ? 0 : std::strtoull(&status[at + label.size()], nullptr, 10) << 10;
}

std::uintmax_t namelessBytesOf(const std::filesystem::path& process) {
    std::uintmax_t bytes = 0;
    for (const std::filesystem::path& descriptor : entriesIn(process / "fd")) {
        if (struct stat file{};
            stat(descriptor.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0) {
            bytes += file.st_size;
        }
    }
    return bytes;
}

} // namespace

Usage usageBelow(pid_t keeper) {
    Usage usage{.isWaiting = true, .processes = 0, .threads = 0};
    long long ticks = 0;
    std::vector<pid_t> open{keeper};
    // Parents first, so that a child which ends meanwhile is not counted twice.
    while (!open.empty() && usage.processes <= mostProcesses) {
        const pid_t pid = open.back();
        open.pop_back();
        const std::filesystem::path process = "/proc/" + std::to_string(pid);
        const ProcessState state(process);
        ticks += state.endedChildrensTicks;
        for (const std::filesystem::path& thread : entriesIn(process / "task")) {
            usage.isWaiting = usage.isWaiting && !ProcessState(thread).isBusy();
            usage.threads += pid == keeper ? 0 : 1;
            std::istringstream children(contentsOf(thread / "children"));
            for (pid_t child = 0; children >> child;) {
                open.push_back(child);
            }
        }
        if (pid != keeper) {
            ++usage.processes;
            ticks += state.ownTicks;
            usage.stackBytes = std::max(usage.stackBytes, stackBytesOf(process));
            usage.namelessBytes += namelessBytesOf(process);
        }
    }
    usage.worked = check::Seconds(static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)));
    return usage;
}

} // namespace chalkgrid::ui
