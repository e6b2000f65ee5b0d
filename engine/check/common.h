#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

/// The features that best part the failing cases from the others, the most telling first; three at most, and
/// none if nothing stands out.
[[nodiscard]] std::vector<SharedFeature> findCommon(const Problem& problem, const std::vector<Case>& cases,
                                                    const Survey& survey);

} // namespace chalkgrid::check
