#pragma once

#include "engine/check/exercise.h"

namespace chalkgrid::check {

/// What a few runs show of a program.
enum class Impression : std::uint8_t {
    NoAnswer, ///< Nothing that it prints has the form of the exercise's answers.
    Answers,  ///< It answers in that form, but not always rightly.
    Right,
};

/// Tries the program on a middling case of each group.
[[nodiscard]] Impression trySample(const Exercise& exercise, const std::vector<Case>& cases,
                                   const Program& program, Seconds timeout);

} // namespace chalkgrid::check
