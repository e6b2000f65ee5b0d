#include "engine/check/shrink.h"

#include "engine/check/answers.h"
#include "engine/check/parallel.h"

#include <unordered_set>

namespace chalkgrid::check {
namespace {

using Wait = Examiner::Wait;
using Cases = std::vector<Case>;

class Shrinker {
public:
    explicit Shrinker(Examiner& examiner) : examiner_(examiner), problem_(examiner.problem) {}

    /// The first of `count` inputs that fails; an empty one is passed over.
    /// Several run at once, but which of them ends first makes no difference.
    std::optional<std::pair<std::size_t, Failure>>
    firstFailing(std::size_t count, const std::function<Cases(std::size_t)>& make) {
        const std::size_t workers = examiner_.settings.workers;
        for (std::size_t next = 0; next < count && examiner_.hasTime();) {
            std::vector<std::pair<std::size_t, Cases>> inputs;
            for (; next < count && inputs.size() < workers; ++next) {
                if (Cases cases = make(next); !cases.empty() && !passing_.contains(keyOf(cases))) {
                    inputs.emplace_back(next, std::move(cases));
                }
            }
            std::vector<Trial> trials(inputs.size());
            forEachInParallel(inputs.size(), examiner_.settings.workers, [&](std::size_t i) {
                trials[i] = examiner_.run(batchOf(inputs[i].second), wait_);
            });
            for (std::size_t i = 0; i < trials.size(); ++i) {
                if (!trials[i].passed) {
                    return {
                        {inputs[i].first, failureOf(problem_, trials[i].batch, std::move(trials[i].run))}};
                }
                passing_.insert(keyOf(inputs[i].second));
            }
        }
        return std::nullopt;
    }

    /// Drops stretches of cases, long ones first.
    void dropCases(Failure& failure) {
        // Most often a case is spoilt by the one just before it.
        const auto guess = [&](std::size_t attempt) {
            const auto last = failure.cases.begin() + static_cast<std::ptrdiff_t>(failure.culprit) + 1;
            return attempt == 0
                       ? Cases(last - std::min<std::ptrdiff_t>(2, last - failure.cases.begin()), last)
                   : attempt == 1 ? Cases{failure.cases.front(), *(last - 1)}
                                  : Cases(failure.cases.begin(), last);
        };
        if (auto found = firstFailing(failure.cases.size() > 2 ? 3 : 0, guess)) {
            failure = std::move(found->second);
        }
        for (std::size_t length = (failure.cases.size() + 1) / 2; length > 0 && examiner_.hasTime();) {
            auto found = firstFailing((failure.cases.size() + length - 1) / length, [&](std::size_t piece) {
                Cases rest = failure.cases;
                rest.erase(rest.begin() + piece * length,
                           rest.begin() + std::min(rest.size(), (piece + 1) * length));
                return rest;
            });
            if (found) {
                failure = std::move(found->second);
            }
            length = found ? std::min(length, (failure.cases.size() + 1) / 2) : length / 2;
        }
    }

    /// Goes round the candidates, on from the last that helped, until a whole round brings nothing.
    bool simplifyCase(Failure& failure, std::size_t index) {
        bool changed = false;
        for (std::size_t start = 0;; changed = true) {
            const std::vector<Candidate> candidates =
                problem_.simplify(failure.cases[index], index == failure.culprit ? failure.answer : Answer());
            auto found = firstFailing(candidates.size(), [&](std::size_t i) {
                std::optional<Case> simpler = candidates[(start + i) % candidates.size()]();
                Cases cases = simpler ? failure.cases : Cases();
                if (simpler) {
                    cases[index] = std::move(*simpler);
                }
                return cases;
            });
            if (!found) {
                return changed;
            }
            start = (start + found->first) % candidates.size();
            failure = std::move(found->second);
        }
    }

    void reduce(Failure& failure) {
        for (bool changed = true; changed;) {
            dropCases(failure);
            changed = false;
            for (std::size_t i = 0; i < failure.cases.size() && failure.cases.size() <= mostToSimplify; ++i) {
                changed = simplifyCase(failure, i) || changed;
            }
        }
    }

    /// The failure of a fresh run with the full time.
    std::optional<Failure> repeat(const Batch& batch) {
        Trial trial = examiner_.run(batch, Wait::Overtime);
        return trial.passed ? std::nullopt : std::optional(failureOf(problem_, batch, std::move(trial.run)));
    }

    void waitInFull() { wait_ = Wait::Full; }

private:
    static constexpr std::size_t mostToSimplify = 8;

    std::size_t keyOf(const Cases& cases) const {
        return std::hash<std::string>()(problem_.inputOf(batchOf(cases)));
    }

    Examiner& examiner_;
    const Problem& problem_;
    Wait wait_ = Wait::Brief;
    std::unordered_set<std::size_t> passing_;
};

/// Whether it answers two cases just as it does when nothing stands between them.
bool takesForOne(Examiner& examiner, const Case& first, const Case& second) {
    const Case joined{first.text + second.text, first.expected + second.expected};
    const Trial apart = examiner.run({&first, &second}, Wait::Brief);
    if (apart.passed || apart.run.ending != Ending::Finished) {
        return false;
    }
    const Run together = examiner.run({&joined}, Wait::Brief).run;
    return together.ending == Ending::Finished && splitLines(together.output) == splitLines(apart.run.output);
}

Remark remarkOn(Examiner& examiner, const Failure& failure) {
    const bool finished = failure.run.ending == Ending::Finished;
    if (failure.cases.size() == 1) {
        return finished && isRightAmongOtherText(failure.expected, failure.run.output) ? Remark::OtherText
                                                                                       : Remark::None;
    }
    if (failure.cases.size() > 2) {
        return Remark::ManyCases;
    }
    const Case& first = failure.cases[0];
    std::string_view rest = failure.run.output;
    const bool answersFirst = takeStart(rest, first.expected);
    const bool printsMore = !takeWord(rest).empty();
    if (finished && answersFirst && !printsMore) {
        return Remark::OnlyFirstCase;
    }
    // Rows of two widths may crash such a program, where the same board twice does not.
    if (!examiner.problem.separator.empty() &&
        (takesForOne(examiner, first, failure.cases[1]) || takesForOne(examiner, first, first))) {
        return Remark::ReadsAsOne;
    }
    return answersFirst && printsMore ? Remark::StateLeftOver : Remark::OnlyTogether;
}

} // namespace

bool readsOnlyOne(Examiner& examiner, const Case& asked) {
    const Run twice = examiner.run({&asked, &asked}, Wait::Brief).run;
    return (twice.ending == Ending::Finished && sameWords(twice.output, asked.expected)) ||
           (!examiner.problem.separator.empty() && takesForOne(examiner, asked, asked));
}

Failure failureOf(const Problem& problem, const Batch& batch, Run run) {
    Failure failure{{}, problem.inputOf(batch), problem.outputOf(batch), std::move(run)};
    for (const Case* asked : batch) {
        failure.cases.push_back(*asked);
    }
    std::string_view answer = failure.run.output;
    if (batch.size() > 1) {
        const auto whole = splitAnswers(problem, batch, answer);
        const std::vector<std::string_view> answers = whole ? *whole : leadingAnswers(problem, batch, answer);
        std::size_t& i = failure.culprit;
        while (i + 1 < batch.size() && i < answers.size() && sameWords(answers[i], batch[i]->expected)) {
            ++i;
        }
        if (i < answers.size()) {
            answer = answers[i];
        } else if (i > 0) {
            answer.remove_prefix(answers[i - 1].data() + answers[i - 1].size() - answer.data());
        } else {
            // Nothing tells which case is to blame, and the last has the most before it.
            i = batch.size() - 1;
        }
    }
    failure.answer = {failure.run.ending, std::string(answer)};
    return failure;
}

Shrunk shrink(Examiner& examiner, const std::vector<Case>& cases, const Survey& survey) {
    Shrinker shrinker(examiner);
    Batch suspects;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (survey.results[i].standing == Standing::Wrong) {
            suspects.push_back(&cases[i]);
        }
    }
    std::ranges::sort(suspects, isSmaller);
    const auto trialOf = [&](const Case* asked) { return survey.results[asked - cases.data()].trial; };

    // One case that fails alone says more than any number that fail together.
    const auto ranAlone =
        std::ranges::find_if(suspects, [&](const Case* c) { return trialOf(c)->batch.size() == 1; });
    examiner.allow(0.25);
    auto alone = shrinker.firstFailing(ranAlone - suspects.begin(),
                                       [&](std::size_t i) { return Cases{*suspects[i]}; });
    const Trial& known = ranAlone != suspects.end() ? *trialOf(*ranAlone) : *survey.firstFailure;
    const Failure start =
        alone ? std::move(alone->second) : failureOf(examiner.problem, known.batch, known.run);

    Failure failure = start;
    if (failure.cases.size() > 1 && failure.run.ending == Ending::Timeout) {
        shrinker.waitInFull(); // It may be merely slow, and any part of the input would outlast a brief wait.
    }
    examiner.allow(failure.cases.size() > 1 ? 1 : 3);
    shrinker.reduce(failure);
    const bool complete = examiner.hasTime();
    if (std::optional<Failure> confirmed = shrinker.repeat(batchOf(failure.cases))) {
        const bool eachPassesAlone = complete || confirmed->cases.size() != 2;
        const Remark remark = eachPassesAlone ? remarkOn(examiner, *confirmed) : Remark::None;
        return {std::move(*confirmed), remark, complete};
    }
    if (std::optional<Failure> confirmed = shrinker.repeat(batchOf(start.cases))) {
        return {std::move(*confirmed), Remark::None, false};
    }
    return {std::move(failure), Remark::Unsteady, complete};
}

} // namespace chalkgrid::check
