#include "engine/check/examiner.h"

#include <algorithm>

namespace chalkgrid::check {

Seconds Examiner::limitFor(Wait wait, bool alone) const {
    const std::lock_guard lock(mutex_);
    // A timeout of one case is held against it, so the wait is cut only for a program that is known to hang.
    if (wait == Wait::Full || !slowestFinish_ || (alone && !hangsOnOneCase_)) {
        return settings.timeout;
    }
    return std::min(settings.timeout, Seconds(0.25) + 5 * *slowestFinish_);
}

Trial Examiner::run(Batch batch, Wait wait) {
    const std::string expected = exercise.outputOf(batch);
    // Room for lines of debugging with every case, so that they are named as such.
    const std::size_t outputLimit = (std::size_t{1} << 20) + 8 * expected.size() + 2048 * batch.size();
    constexpr std::size_t keptBytes = 4096;
    const bool alone = batch.size() == 1;
    Run run = program_(exercise.inputOf(batch), {limitFor(wait, alone), outputLimit});
    const bool passed = exercise.judge(batch, run);

    // Thousands of failed runs may be kept.
    run.errors = run.errors.substr(0, keptBytes);
    if (run.ending == Ending::OutputLimit) {
        run.output = run.output.substr(0, expected.size() + keptBytes);
    }

    const std::lock_guard lock(mutex_);
    // Starting a program is never free, so even one that reports no time cannot be run for ever.
    left_ -= std::max(run.took, Seconds(0.001));
    if (run.ending == Ending::Finished) {
        slowestFinish_ = std::max(slowestFinish_.value_or(run.took), run.took);
    }
    hangsOnOneCase_ = hangsOnOneCase_ || (alone && run.ending == Ending::Timeout);
    return {std::move(batch), std::move(run), passed};
}

void Examiner::allow(double share) {
    const std::lock_guard lock(mutex_);
    left_ = share * settings.patience;
}

bool Examiner::hasTime() const {
    const std::lock_guard lock(mutex_);
    return left_ > Seconds(0);
}

bool Examiner::hasEverFinished() const {
    const std::lock_guard lock(mutex_);
    return slowestFinish_.has_value();
}

} // namespace chalkgrid::check
