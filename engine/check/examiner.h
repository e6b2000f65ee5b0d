#pragma once

#include "engine/check/check.h"
#include "engine/check/tidy.h"

#include <mutex>
#include <set>

namespace chalkgrid::check {

/// A run of a program on some cases.
struct Trial {
    Batch batch;
    Run run;
    bool passed = false;
    std::vector<Slips> slips; ///< For each case, if the run was tidied.
};

/// Runs a program and keeps account of its time. Safe to use from several threads.
class Examiner {
public:
    enum class Wait : std::uint8_t {
        Full,
        Brief, ///< Much longer than the program has needed so far, which makes searching for a hang bearable.
        Overtime, ///< Judged as Full is, but left to run a little longer, to tell a slow program from a hang.
    };

    /// With a tidier, it judges what the program says, and notes its slips of form.
    Examiner(const Problem& examined, const Program& program, const Settings& chosen,
             const Tidier* tidier = nullptr)
        : problem(examined), settings(chosen), program_(program), tidier_(tidier) {}

    Trial run(Batch batch, Wait wait);

    /// Starts a search that may use this many times the patience.
    void allow(double share);
    [[nodiscard]] bool hasTime() const;
    [[nodiscard]] bool hasEverFinished() const;
    [[nodiscard]] bool cameNearLimit() const;
    /// Whether any run has timed out, or any search has run out of time.
    [[nodiscard]] bool ranOutOfTime() const;

    /// Whether a run that was cut short in haste would have ended in time. It may have to run that again.
    [[nodiscard]] bool wasTooHasty() const;

    const Problem& problem;
    const Settings& settings;

private:
    [[nodiscard]] Limits limitsFor(Wait wait, bool alone, std::size_t outputBytes) const;
    [[nodiscard]] bool isInHaste() const { return settings.isHasty && (runs_ < 8 || mostlyHangs()); }
    [[nodiscard]] bool mostlyHangs() const {
        return settings.isHasty && timeouts_ >= 2 && 2 * timeouts_ > runs_;
    }
    void account(const Run& run, bool alone);
    void judgeTidied(Trial& trial) const;

    const Program& program_;
    const Tidier* tidier_;
    mutable std::mutex mutex_;
    Seconds left_{};
    std::optional<Seconds> slowestFinish_;
    bool hangsOnOneCase_ = false;
    std::size_t peakBytes_ = 0; ///< Of the runs that finished.
    bool overflowsStack_ = false;
    int runs_ = 0;
    int timeouts_ = 0;
    std::set<std::string> cutShort_; ///< The first inputs on which haste has ended a run.
    std::set<std::string> hungInFull_;
    bool cameNearLimit_ = false;
    mutable bool ranOutOfTime_ = false;
};

} // namespace chalkgrid::check
