#pragma once

#include "engine/check/problem.h"

namespace chalkgrid::check {

/// What a few runs show of a program.
enum class SampleResult : std::uint8_t {
    NoAnswer, ///< Nothing that it prints has the form of the exercise's answers.
    Hangs,    ///< The same, and it did not end in time.
    Answers,  ///< It answers in that form, but not always rightly.
    Right,
};

[[nodiscard]] inline bool hasAnswers(SampleResult result) {
    return result >= SampleResult::Answers;
}

/// Tries the program on a middling case of each group.
[[nodiscard]] SampleResult trySample(const Problem& problem, const std::vector<Case>& cases,
                                     const Program& program, Seconds timeout);

/// How many of a few dozen cases, small and large, it gets right with its output as it is.
[[nodiscard]] int countRight(const Problem& problem, const std::vector<Case>& cases, const Program& program,
                             Seconds timeout);

} // namespace chalkgrid::check
