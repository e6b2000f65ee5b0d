#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

struct Shrunk {
    Failure failure;
    Remark remark = Remark::None;
    bool complete = true; ///< False if the time for it ran out.
};

/// The smallest failing input that can be found from a survey with a failure, confirmed by a run of its own.
[[nodiscard]] Shrunk shrink(Examiner& examiner, const std::vector<Case>& cases, const Survey& survey);

/// Whether a program that is right on this case answers only once when it is given twice, or takes the two
/// for one.
[[nodiscard]] bool readsOnlyOne(Examiner& examiner, const Case& asked);

/// With copies of the cases, so that it outlives them.
[[nodiscard]] Failure failureOf(const Problem& problem, const Batch& batch, Run run);

} // namespace chalkgrid::check
