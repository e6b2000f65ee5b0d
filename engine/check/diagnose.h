#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

inline constexpr Mistake otherText{
    "other-text", "The right answers are mixed with prompts or debug lines",
    "Print the answers and nothing else. Anything meant for a person can go to standard error."};

inline constexpr Mistake letterCase{"letter-case", "The right words are in the wrong letter case",
                                    "Answers are compared letter for letter, capitals too."};

/// The known mistakes that the answers bear out, those with the most cases first.
///
/// A variant of the rules is borne out when some answers speak for it and none against it. Even then it is
/// not named if the same wrong answer also turns up where no mistake accounts for it, or if much of what is
/// wrong stays unexplained: a program that always gives up is wrong wherever a stricter rule would be.
[[nodiscard]] std::vector<Finding> diagnose(const Exercise& exercise, const std::vector<Case>& cases,
                                            const Survey& survey);

} // namespace chalkgrid::check
