#pragma once

#include "engine/check/problem.h"

#include <bitset>

// Catching wrong programs with few cases.
namespace chalkgrid::check {

inline constexpr std::size_t mostHunted = 8;

/// Bit i stands for the exercise's wrong program i. It must have at most mostHunted.
using Catch = std::bitset<mostHunted>;

/// Nothing unless the program's answer is known, and wrong.
[[nodiscard]] std::optional<Answer> wrongAnswerOf(const Problem& problem, const KnownMistake& program,
                                                  const Case& asked);

/// What the known cases can do.
struct Par {
    std::vector<std::optional<Case>> smallest; ///< For each wrong program, of the cases that catch it.
    std::vector<Case> fewest;                  ///< Together they catch all that any case does.
};

/// `beforeEach` is called for each case, from any thread, and may throw to end the search.
[[nodiscard]] Par parOf(
    const Problem& problem, const std::vector<Case>& cases, int workers = 1,
    const std::function<void()>& beforeEach = [] {});

} // namespace chalkgrid::check
