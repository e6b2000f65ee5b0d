#pragma once

#include "ui/runner/system/system.h"

namespace chalkgrid::ui {

/// What the system tells of a running program and all that it has started.
struct Usage {
    std::optional<check::Seconds> worked; ///< On the processor. Without it, the clock has to do.
    bool isWaiting = false;               ///< None of its threads would run, were a processor free.
    int processes = 1;
    int threads = 1;
    std::uintmax_t stackBytes = 0;
    std::uintmax_t namelessBytes = 0; ///< In files that are open, and in no folder.
};

/// Holds one run to its limits, in the same way on every system. Time that the program spends in line for a
/// processor does not count, so a busy computer changes no verdict.
class RunMeter {
public:
    RunMeter(const Launch& launch, check::Limits limits) : launch_(launch), limits_(limits) {}

    /// Adds what the program has printed.
    void addOutput(std::string_view bytes);
    void addErrors(std::string_view bytes);

    /// Whether it is time for another look at the usage. Most runs are over before the first.
    [[nodiscard]] bool isDue() const;
    void measure(const Usage& usage);
    /// Whether the program has passed a limit, and is to be ended.
    [[nodiscard]] bool mustStop() const { return run_.ending != check::Ending::Finished; }

    /// Whether the output ends with a line that begins with `endOfAnswer`.
    [[nodiscard]] bool hasAnswered() const;

    /// The run so far, or the whole of it after a last `measure`.
    [[nodiscard]] check::Run take() &&;

private:
    using Clock = std::chrono::steady_clock;

    void countTime(const Usage& usage);
    void stopFor(check::Excess excess, const QString& cause);

    const Launch& launch_;
    check::Limits limits_;
    check::Run run_;
    Clock::time_point lastLook_ = Clock::now();
    check::Seconds waited_{};
    bool hasPrinted_ = false;
    // When the limit on time began to count.
    Clock::time_point start_ = lastLook_;
    check::Seconds workedAtStart_{};
    check::Seconds tookAtStart_{};
};

} // namespace chalkgrid::ui
