#pragma once

#include "engine/record/recording.h"

namespace chalkgrid::record {

/// How the test of the step's if or loop came out: by where the run went next or, where the line holds the
/// body too, by working it out. Nothing for any other line, and in doubt.
[[nodiscard]] std::optional<bool> conditionAt(const Recording& run, int step);

} // namespace chalkgrid::record
