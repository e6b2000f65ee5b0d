#pragma once

#include "engine/check/problem.h"
#include "engine/hints/trial_build.h"

#include <mutex>

namespace chalkgrid::hints {

/// An input, and what the program does on it as it stands.
struct Test {
    check::Batch batch;
    std::string input;
    TrialRun unedited;
    bool passes = false;
    long long mostSteps = 0; ///< For an edit.

    [[nodiscard]] bool runs(std::pair<int, int> lines) const;
};

/// Runs edits on tests and judges them. Any thread may use it.
class Bench {
public:
    struct Outcome {
        bool passes = false;
        bool hasFinished = false;
    };

    Bench(const check::Problem& problem, const Subject& subject, check::Seconds time)
        : problem_(problem), subject_(subject), time_(time) {}

    [[nodiscard]] Test testOf(check::Batch batch, const EditedProgram& unedited, long long mostSteps);
    /// Whether the test comes to a place that the edit changes.
    [[nodiscard]] bool reaches(const Test& test, const Edit& edit) const;
    [[nodiscard]] Outcome tryOut(const Test& test, const EditedProgram& program);

private:
    [[nodiscard]] TrialRun run(const Test& test, const EditedProgram& program, long long mostSteps,
                               bool& passes);

    const check::Problem& problem_;
    const Subject& subject_;
    check::Seconds time_; ///< For one run.
    std::mutex mutex_;
    std::map<std::pair<const check::Case*, std::size_t>, bool> verdicts_; ///< A judge may be slow.
};

/// Lines that the cases' answers consist of, where they are a few words.
[[nodiscard]] std::vector<std::string> wordsOfAnswers(const std::vector<check::Case>& cases);

/// At most so many, in an order in which every beginning is spread evenly over the whole. The first stays
/// first.
template <class Item>
[[nodiscard]] std::vector<Item> spread(const std::vector<Item>& items, std::size_t most) {
    std::vector<Item> chosen;
    std::vector<bool> isTaken(items.size());
    for (std::size_t parts = 1; chosen.size() < std::min(most, items.size()); parts *= 2) {
        for (std::size_t part = 0; part < parts && chosen.size() < most; ++part) {
            if (const std::size_t i = part * items.size() / parts; !isTaken[i]) {
                isTaken[i] = true;
                chosen.push_back(items[i]);
            }
        }
    }
    return chosen;
}

} // namespace chalkgrid::hints
