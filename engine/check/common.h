#pragma once

#include "engine/core/grid.h"

#include "engine/check/survey.h"

namespace chalkgrid::check {

/// Its rows, its columns and its shape.
[[nodiscard]] std::vector<Phrase> featuresOfSize(Size size);

/// The features that best part the failing cases from the others, the most telling first; three at most, and
/// none if nothing stands out. None contradicts the failure that is `shown`.
[[nodiscard]] std::vector<SharedFeature> findCommon(const Problem& problem, const std::vector<Case>& cases,
                                                    const Survey& survey, const Case& shown);

} // namespace chalkgrid::check
