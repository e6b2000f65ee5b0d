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
    Seconds time;
    std::size_t outputBytes;
};

struct Run {
    Ending ending = Ending::Finished;
    std::string output;
    std::string errors; ///< Its standard error.
    std::string cause;  ///< Of a crash, the signal or the exit status; of a wrong answer, a judge's words.
    Seconds took{};
    std::optional<int> exitStatus; ///< Of a crash that was only a status other than 0.
};

/// Runs the program once, from the start. Called from several threads at a time. Whatever it throws ends the
/// check and comes out of it, which is how a check is cancelled.
using Program = std::function<Run(const std::string& input, Limits limits)>;

/// A driver that catches an exception prints this for that case, goes on with the next, and fails at the end.
inline constexpr std::string_view crashMark = "(crashed)";

} // namespace chalkgrid::check
