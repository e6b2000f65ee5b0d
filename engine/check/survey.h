#pragma once

#include "engine/check/examiner.h"

#include <memory>

namespace chalkgrid::check {

enum class Standing : std::uint8_t { Unsettled, Right, Wrong };

/// How a program did on every case.
struct Survey {
    struct Result {
        Standing standing = Standing::Unsettled;
        Ending ending = Ending::Finished;
        std::string_view answer;            ///< Of a wrong one, in the trial's output.
        std::shared_ptr<const Trial> trial; ///< In which it was wrong, or slipped.
        bool isolated = false;              ///< It was judged only in a smaller batch than the plan's.
        Slips slips;                        ///< That its answer was judged without.
    };

    std::vector<Result> results; ///< In the order of the cases.
    /// The first run of the plan that failed; none on a pass.
    std::shared_ptr<const Trial> firstFailure;
};

/// Runs the cases in large batches. Where a batch cannot be judged case by case, because the program crashed,
/// hung or lost step, its cases are run again in smaller ones for as long as the patience lasts.
[[nodiscard]] Survey survey(Examiner& examiner, const std::vector<Case>& cases);

/// Smaller first, and otherwise in the order generated.
[[nodiscard]] inline bool isSmaller(const Case* a, const Case* b) {
    return a->size != b->size ? a->size < b->size : a < b;
}

} // namespace chalkgrid::check
