#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

/// Whether the answers that were judged wrong may be right in words of the program's own, or on a line that
/// tidying passed over.
[[nodiscard]] bool mayMeanTheAnswers(const std::vector<Case>& cases, const Survey& survey,
                                     const Tidier& tidier);

/// Adds to a report on what a program says the cases that it fails only by their form. `strict` tidies
/// nothing.
void addSlips(Report& report, const std::vector<Case>& cases, const Survey& survey, Examiner& strict);

} // namespace chalkgrid::check
