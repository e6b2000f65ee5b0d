#pragma once

#include "engine/check/problem.h"
#include "engine/hints/workshop.h"

namespace chalkgrid::hints {

/// Tries edits on a right program. For each that no case shows, it gives the place of the first of the
/// `candidates` that does. They are asked for only if there is such an edit. All effort is counted in steps,
/// so the result is the same every time.
[[nodiscard]] std::vector<std::size_t>
findTellingCases(const Workshop& workshop, const check::Problem& problem,
                 const std::vector<check::Case>& cases,
                 const std::function<std::vector<check::Case>()>& candidates);

} // namespace chalkgrid::hints
