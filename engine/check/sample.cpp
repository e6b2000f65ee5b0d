#include "engine/check/sample.h"

#include "engine/check/answers.h"
#include "engine/check/survey.h"

#include <algorithm>

namespace chalkgrid::check {

SampleResult trySample(const Problem& problem, const std::vector<Case>& cases, const Program& program,
                       Seconds timeout) {
    std::vector<Batch> groups(problem.groups.size());
    for (const Case& asked : cases) {
        groups[asked.group].push_back(&asked);
    }
    Batch sample;
    for (Batch& group : groups) {
        if (!group.empty()) {
            const auto middle = group.begin() + std::ssize(group) / 2;
            std::ranges::nth_element(group, middle, isSmaller);
            sample.push_back(*middle);
        }
    }
    std::vector<Batch> batches = piecesOf(sample, problem.batchLimit);
    const std::size_t covering = batches.size();
    // One crash loses the answers to all the cases beside it.
    if (problem.batchLimit > 1) {
        std::ranges::move(piecesOf(sample, 1), std::back_inserter(batches));
    }

    const Settings settings{.timeout = timeout};
    Examiner examiner(problem, program, settings);
    bool answers = false;
    std::size_t passed = 0;
    int hangs = 0;
    for (std::size_t i = 0; i < batches.size() && hangs < 2; ++i) {
        const Trial trial = examiner.run(batches[i], Examiner::Wait::Full);
        passed += trial.passed && passed == i ? 1 : 0;
        hangs += trial.run.ending == Ending::Timeout ? 1 : 0;
        answers = answers || std::ranges::any_of(trial.batch, [&](const Case* asked) {
                      return hasFormOfAnswer(problem, *asked, trial.run.output);
                  });
        if (passed == covering) {
            return SampleResult::Right;
        }
        if (answers && passed <= i) {
            break;
        }
    }
    return answers ? SampleResult::Answers : hangs > 0 ? SampleResult::Hangs : SampleResult::NoAnswer;
}

int countRight(const Problem& problem, const std::vector<Case>& cases, const Program& program,
               Seconds timeout) {
    constexpr std::size_t mostTried = 24;
    const Settings settings{.timeout = timeout};
    Examiner examiner(problem, program, settings);
    int right = 0;
    int hangs = 0;
    for (std::size_t i = 0; i < std::min(mostTried, cases.size()) && hangs < 2; ++i) {
        const Trial trial = examiner.run({&cases[i]}, Examiner::Wait::Full);
        right += trial.passed ? 1 : 0;
        hangs += trial.run.ending == Ending::Timeout ? 1 : 0;
    }
    return right;
}

} // namespace chalkgrid::check
