#pragma once

#include "engine/record/recording.h"

#include <unordered_map>

namespace chalkgrid::record {

/// Watches a recording grow, for a call or a loop that has come back to the same variables. That is only a
/// suspicion, since a run also has state that no variable shows, such as its place in the input.
class RepeatWatch {
public:
    /// To be called after each new step. If it repeats, the recording gets its loop.
    [[nodiscard]] bool repeats(Recording& run);

private:
    struct Call {
        int first = 0;
        std::size_t stateAtStart = 0;
        std::vector<int> steps;
        std::unordered_map<std::size_t, std::size_t>
            turns; ///< The states after a jump back, with their places.
    };

    [[nodiscard]] std::size_t stateOf(const Step& step);

    std::vector<Call> calls_;
    int lastUnseen_ = -1; ///< The last step that may have changed what no variable shows.
    std::unordered_map<std::size_t, int> openStarts_; ///< How many calls in progress began in each state.
    std::unordered_map<ValuePtr, std::size_t> hashes_;
};

/// For a run that was stopped: the loop that it has not left in the later half of its steps; null for none.
/// The step is one of that loop's.
[[nodiscard]] std::pair<const Statement*, int> loopStillRunning(const Recording& run);

} // namespace chalkgrid::record
