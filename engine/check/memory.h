#pragma once

#include "engine/check/survey.h"

// Telling whether a program's answers depend on memory that it never set, by running it on two fills.
namespace chalkgrid::check {

/// The first survey, with every case that only the second does not show to be right.
[[nodiscard]] Survey withFailuresOf(Survey survey, const Survey& other);

/// What is wrong whatever memory holds: the better of the two, without the cases that only it gets wrong.
[[nodiscard]] Survey withoutMemoryFaults(const Survey& one, const Survey& other);

/// The cases that are right on one fill and wrong on the other, smallest first.
[[nodiscard]] Batch casesThatDiffer(const std::vector<Case>& cases, const Survey& one, const Survey& other);

/// Runs the input again on both fills. A program that differs from one run to the next shows no effect.
[[nodiscard]] MemoryEffect effectOn(const Batch& batch, Examiner& zeroed, Examiner& patterned);

} // namespace chalkgrid::check
