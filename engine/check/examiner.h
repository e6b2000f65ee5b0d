#pragma once

#include "engine/check/check.h"

#include <mutex>

namespace chalkgrid::check {

/// A run of a program on some cases.
struct Trial {
    Batch batch;
    Run run;
    bool passed = false;
};

/// Runs a program and keeps account of its time. Safe to use from several threads.
class Examiner {
public:
    enum class Wait : std::uint8_t {
        Full,
        Brief, ///< Much longer than the program has needed so far, which makes searching for a hang bearable.
    };

    Examiner(const Exercise& examined, const Program& program, const Settings& chosen)
        : exercise(examined), settings(chosen), program_(program) {}

    Trial run(Batch batch, Wait wait);

    /// Starts a search that may use this many times the patience.
    void allow(double share);
    [[nodiscard]] bool hasTime() const;
    [[nodiscard]] bool hasEverFinished() const;

    const Exercise& exercise;
    const Settings& settings;

private:
    [[nodiscard]] Seconds limitFor(Wait wait, bool alone) const;

    const Program& program_;
    mutable std::mutex mutex_;
    Seconds left_{};
    std::optional<Seconds> slowestFinish_;
    bool hangsOnOneCase_ = false;
};

} // namespace chalkgrid::check
