#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

/// Adds to a report on what a program says the cases that it fails only by their form. `strict` tidies
/// nothing.
void addSlips(Report& report, const std::vector<Case>& cases, const Survey& survey, Examiner& strict);

} // namespace chalkgrid::check
