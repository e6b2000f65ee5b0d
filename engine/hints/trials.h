#pragma once

#include "engine/hints/bench.h"
#include "engine/hints/suspects.h"

namespace chalkgrid::hints {

/// How an edit has done, on the first so many of the failing and of the passing tests.
struct Trial {
    Edit edit;
    int failing = 0;
    int mended = 0;
    int passing = 0;
    int broken = 0;
    bool isProven = false;  ///< By every case and fresh ones, in a build such as a check's.
    bool isRefuted = false; ///< By a case beyond those.
    bool isSettled = false; ///< It has had enough tests for its counts to mean something.

    [[nodiscard]] bool isFlawless() const { return mended == failing && broken == 0 && !isRefuted; }
    /// The share of failures mended, less the share of passes broken.
    [[nodiscard]] double gain() const;
    /// With what speaks for the edit itself.
    [[nodiscard]] double merit() const;
};

/// The search for edits that put a program right.
class Trials {
public:
    Trials(const Workshop& workshop, const Subject& subject, const Failed& failed, check::Seconds time);

    /// Those that mend something, the best first.
    [[nodiscard]] const std::vector<Trial>& helpful() const { return helpful_; }
    /// The failing ones begin with the smallest.
    [[nodiscard]] const std::vector<Test>& failing() const { return failing_; }
    [[nodiscard]] const std::vector<Test>& passing() const { return passing_; }
    /// How much more often each line runs in the smallest failure if that is given twice as long.
    [[nodiscard]] const std::map<int, int>& endlessLines() const { return endless_; }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double shareSpent() const { return check::Seconds(Clock::now() - start_) / time_; }
    [[nodiscard]] bool hasTime(double share) const { return shareSpent() < share; }
    void makeTests(const EditedProgram& unedited);
    [[nodiscard]] std::vector<check::Batch> boardsBesideFailures();
    [[nodiscard]] bool passes(const Test& test, const Trial& trial, const EditedProgram& program);
    [[nodiscard]] Edits firstEdits() const;
    [[nodiscard]] Edits nextEdits();
    void tryTogether(Edits edits, double share);
    void tryAlone(const Edits& edits);
    [[nodiscard]] bool screen(Trial& trial, const EditedProgram& program);
    void extend(Trial& trial, const EditedProgram& program, int failing, int passing, bool stopsAtFlaw);
    void settle(std::vector<std::pair<Trial, EditedProgram>> found);
    [[nodiscard]] bool prove();
    [[nodiscard]] bool passesEverything(const Edit& edit);

    const Workshop& workshop_;
    const Subject& subject_;
    const Failed& failed_;
    Clock::time_point start_ = Clock::now();
    check::Seconds time_;
    TrialBuilder builder_;
    Bench bench_;
    std::vector<Test> failing_;
    std::vector<Test> passing_;
    std::map<int, int> endless_;
    std::vector<Trial> helpful_;
    std::set<std::string> deepened_; ///< The edits that others have been made from.
    std::deque<check::Case> beside_;
    std::vector<check::Case> fresh_;
    std::mutex mutex_;
    std::vector<const Test*> sharp_; ///< Each has shown up an edit that had passed many others.
    int proofsLeft_ = 5;
};

} // namespace chalkgrid::hints
