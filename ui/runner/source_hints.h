#pragma once

#include "engine/check/check.h"
#include "ui/runner/find_program.h"

namespace chalkgrid::ui {

/// Adds to a failed report the mistakes that only the source can explain. Each needs a sign in the runs too.
void addSourceHints(check::Report& report, const FoundProgram& program);

} // namespace chalkgrid::ui
