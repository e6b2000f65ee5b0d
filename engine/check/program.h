#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace chalkgrid::check {

using Seconds = std::chrono::duration<double>;

enum class Ending : std::uint8_t { Finished, Crash, Timeout, OutputLimit };

struct Limits {
    Seconds time; ///< On the processor.
    std::size_t outputBytes;
    std::optional<std::size_t> stackBytes; ///< In place of the program's usual limit.
    bool isAfresh = false;                 ///< In a process of its own, even where others run warm.
};

/// What a run has used up, if it was stopped for that.
enum class Excess : std::uint8_t {
    None,
    Waiting, ///< Time by the clock. The timeout may be the computer's doing.
    Stack,
    Processes,
    Disk,
};

struct Run {
    Ending ending = Ending::Finished;
    std::string output;
    std::string errors; ///< Its standard error.
    std::string cause;  ///< Of a crash, the signal or the exit status; of a wrong answer, a judge's words.
    Seconds took{};     ///< Working or waiting, but not standing in line for a processor.
    std::optional<int> exitStatus; ///< Of a crash that was only a status other than 0.
    Seconds worked{};              ///< The part of `took` on a processor.
    Excess excess = Excess::None;
    std::size_t peakBytes = 0; ///< Of memory, where that is known.
    bool lackedStack = false;  ///< It crashed on a computer that allows it less than a judge would.
    std::optional<std::string>
        untidied; ///< What it printed, while `output` is that without its slips of form.

    /// Whether it ran until it was stopped, which makes each further run like it costly.
    [[nodiscard]] bool wasStopped() const { return ending == Ending::Timeout || excess != Excess::None; }
};

/// A program may take this many times its limit with its waits, for input or by sleeping, counted in.
inline constexpr double waitingFactor = 2;

/// Runs the program once, from the start. Called from several threads at a time. Whatever it throws ends the
/// check and comes out of it, which is how a check is cancelled.
using Program = std::function<Run(const std::string& input, Limits limits)>;

/// A driver that catches an exception prints this for that case, goes on with the next, and fails at the end.
inline constexpr std::string_view crashMark = "(crashed)";

} // namespace chalkgrid::check
