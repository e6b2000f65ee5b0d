#include "engine/check/examiner.h"

#include <algorithm>
#include <utility>

namespace chalkgrid::check {

Limits Examiner::limitsFor(Wait wait, bool alone, std::size_t outputBytes) const {
    constexpr std::size_t briefStackBytes = 16 << 20;
    const std::lock_guard lock(mutex_);
    Limits limits{settings.timeout * (wait == Wait::Overtime && !mostlyHangs() ? 1.5 : 1), outputBytes};
    if (isInHaste() && wait != Wait::Overtime) {
        limits.time =
            std::min(settings.timeout, wait == Wait::Brief && mostlyHangs() && !slowestFinish_
                                           ? Seconds(0.25)
                                           : (alone ? 1 : 3) * std::max(Seconds(0.5), settings.timeout / 10));
    }
    limits.isAfresh = wait == Wait::Overtime;
    if (wait != Wait::Brief || !slowestFinish_) {
        return limits;
    }
    // A timeout of one case is held against it, so the wait is cut only for a program that is known to hang.
    if (!alone || hangsOnOneCase_) {
        limits.time = std::min(limits.time, Seconds(0.25) + 5 * *slowestFinish_);
    }
    // Likewise, endless recursion need not fill the whole stack again for every case.
    if (overflowsStack_) {
        limits.stackBytes = briefStackBytes + 2 * peakBytes_;
    }
    return limits;
}

void Examiner::account(const Run& run, bool alone) {
    const std::lock_guard lock(mutex_);
    // Starting a program is never free, so even one that reports no time cannot be run for ever.
    ++runs_;
    timeouts_ += run.ending == Ending::Timeout ? 1 : 0;
    left_ -= std::max(run.took, Seconds(0.001)) * (run.ending == Ending::Timeout && mostlyHangs() ? 32 : 1);
    if (run.ending == Ending::Finished) {
        slowestFinish_ = std::max(slowestFinish_.value_or(run.took), run.took);
        peakBytes_ = std::max(peakBytes_, run.peakBytes);
        cameNearLimit_ =
            cameNearLimit_ || std::max(run.worked, run.took / waitingFactor) > settings.timeout / 2;
    }
    hangsOnOneCase_ = hangsOnOneCase_ || (alone && run.ending == Ending::Timeout);
    overflowsStack_ = overflowsStack_ || run.excess == Excess::Stack;
    ranOutOfTime_ = ranOutOfTime_ || run.ending == Ending::Timeout || run.lackedStack;
}

void Examiner::judgeTidied(Trial& trial) const {
    std::optional<Tidier::Tidied> tidied = tidier_->tidy(trial.batch, trial.run);
    if (!tidied) {
        return;
    }
    const bool hasSlip = std::ranges::any_of(tidied->slips, [](Slips slips) { return slips.any(); });
    // Only an exercise's own comparison can mind white space.
    if (!hasSlip && (!problem.objection || tidied->output == trial.run.output)) {
        return;
    }
    trial.run.untidied = std::exchange(trial.run.output, std::move(tidied->output));
    trial.run.ending = Ending::Finished;
    trial.run.cause.clear();
    trial.passed = problem.judge(trial.batch, trial.run);
    trial.slips = std::move(tidied->slips);
    trial.slips.front()[Spacing] = trial.slips.front()[Spacing] || (trial.passed && !hasSlip);
}

Trial Examiner::run(Batch batch, Wait wait) {
    const std::string expected = problem.outputOf(batch);
    // Room for lines of debugging with every case, so that they are named as such.
    const std::size_t outputLimit = (std::size_t{1} << 20) + 8 * expected.size() + 2048 * batch.size();
    constexpr std::size_t keptBytes = 4096;
    const bool alone = batch.size() == 1;
    const std::string input = problem.inputOf(batch);
    const Limits limits = limitsFor(wait, alone, outputLimit);
    Run run = program_(input, limits);
    account(run, alone);
    if (const std::lock_guard lock(mutex_); settings.isHasty && run.wasStopped()) {
        if (limits.time >= settings.timeout) {
            hungInFull_.insert(input);
        } else if (wait == Wait::Full && run.ending == Ending::Timeout) {
            cutShort_.insert(input);
        }
    }
    if (wait == Wait::Overtime && run.ending == Ending::Finished &&
        std::max(run.worked, run.took / waitingFactor) > settings.timeout) {
        run.ending = Ending::Timeout;
    }
    const bool passed = problem.judge(batch, run);

    // Thousands of failed runs may be kept.
    run.errors = withoutMiddle(run.errors, keptBytes);
    if (run.ending == Ending::OutputLimit) {
        run.output = run.output.substr(0, expected.size() + keptBytes);
    }
    Trial trial{std::move(batch), std::move(run), passed};
    if (!passed && tidier_ != nullptr) {
        judgeTidied(trial);
    }
    return trial;
}

void Examiner::allow(double share) {
    const std::lock_guard lock(mutex_);
    left_ = share * settings.patience;
}

bool Examiner::hasTime() const {
    const std::lock_guard lock(mutex_);
    ranOutOfTime_ = ranOutOfTime_ || left_ <= Seconds(0);
    return left_ > Seconds(0);
}

bool Examiner::cameNearLimit() const {
    const std::lock_guard lock(mutex_);
    return cameNearLimit_;
}

bool Examiner::ranOutOfTime() const {
    const std::lock_guard lock(mutex_);
    return ranOutOfTime_;
}

bool Examiner::wasTooHasty() const {
    const std::lock_guard lock(mutex_);
    return !(mostlyHangs() && !hungInFull_.empty()) &&
           std::ranges::any_of(cutShort_, [&](const std::string& input) {
               return !hungInFull_.contains(input) &&
                      !program_(input, {settings.timeout * 1.5, std::size_t{1} << 24}).wasStopped();
           });
}

bool Examiner::hasEverFinished() const {
    const std::lock_guard lock(mutex_);
    return slowestFinish_.has_value();
}

} // namespace chalkgrid::check
