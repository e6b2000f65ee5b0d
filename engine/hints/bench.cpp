#include "engine/hints/bench.h"

#include "engine/core/text.h"

#include <algorithm>

namespace chalkgrid::hints {

bool Test::runs(std::pair<int, int> lines) const {
    const auto first = unedited.counts.lower_bound(lines.first);
    return first != unedited.counts.end() && first->first <= lines.second;
}

TrialRun Bench::run(const Test& test, const EditedProgram& program, long long mostSteps, bool& passes) {
    const std::string expected = problem_.outputOf(test.batch);
    TrialRun trial = program(
        {.mostSteps = mostSteps, .input = test.input, .limits = {time_, (1 << 20) + 4 * expected.size()}});
    if (!problem_.objection || trial.run.ending != check::Ending::Finished) {
        passes = problem_.judge(test.batch, trial.run);
        return trial;
    }
    const std::pair key(test.batch.front(), std::hash<std::string>()(trial.run.output));
    if (const std::scoped_lock lock(mutex_); verdicts_.contains(key)) {
        passes = verdicts_[key];
        return trial;
    }
    passes = trial.run.output == expected || problem_.judge(test.batch, trial.run);
    const std::scoped_lock lock(mutex_);
    verdicts_[key] = passes;
    return trial;
}

Test Bench::testOf(check::Batch batch, const EditedProgram& unedited, long long mostSteps) {
    Test test{batch, problem_.inputOf(batch)};
    test.unedited = run(test, unedited, mostSteps, test.passes);
    test.unedited.run.output.clear();
    test.mostSteps = 6 * test.unedited.steps + 100 * std::ssize(test.input) + 1000;
    return test;
}

bool Bench::reaches(const Test& test, const Edit& edit) const {
    return std::ranges::any_of(edit.changes, [&](const Change& change) {
        return (change.span && !subject_.isPython()) || test.runs(subject_.sites()[change.site].runsWith);
    });
}

Bench::Outcome Bench::tryOut(const Test& test, const EditedProgram& program) {
    Outcome outcome;
    outcome.hasFinished =
        run(test, program, test.mostSteps, outcome.passes).run.ending == check::Ending::Finished;
    return outcome;
}

std::vector<std::string> wordsOfAnswers(const std::vector<check::Case>& cases) {
    constexpr std::size_t most = 8;
    std::vector<std::string> words;
    for (const check::Case& one : cases) {
        const std::string line(trimmed(std::string_view(one.expected).substr(0, one.expected.find('\n'))));
        const bool isWords = std::ranges::all_of(line, [](char c) {
            return c == ' ' || c == '.' || (lowerCased(c) >= 'a' && lowerCased(c) <= 'z');
        });
        if (isWords && !line.empty() && line[0] != '.' && std::ranges::count(words, line) == 0) {
            words.push_back(line);
        }
        if (words.size() > most) {
            return {};
        }
    }
    return words;
}

} // namespace chalkgrid::hints
