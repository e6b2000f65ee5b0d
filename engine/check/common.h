#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

/// The features that best part the failing cases from the others, the most telling first; none if nothing
/// stands out. One that every failure has, and under a fifth of all cases, is always among them.
[[nodiscard]] std::vector<SharedFeature> findCommon(const Exercise& exercise, const std::vector<Case>& cases,
                                                    const Survey& survey);

} // namespace chalkgrid::check
