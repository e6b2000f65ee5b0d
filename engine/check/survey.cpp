#include "engine/check/survey.h"

#include "engine/check/answers.h"
#include "engine/check/parallel.h"
#include "engine/check/shrink.h"

namespace chalkgrid::check {
namespace {

using Wait = Examiner::Wait;

class Surveyor {
public:
    Surveyor(Examiner& examiner, const std::vector<Case>& cases)
        : examiner_(examiner), problem_(examiner.problem), cases_(cases) {
        survey_.results.resize(cases.size());
    }

    Survey take() && {
        runPlan();
        if (judged_ < std::ssize(cases_) && problem_.batchLimit > 1) {
            stage_ = Stage::Isolating;
            const Batch open = casesThatAre(Standing::Unsettled);
            findSmallestFailure();
            if (passesAnything()) {
                isolate();
            }
            for (const Case* asked : open) {
                resultOf(asked).isolated = true;
            }
        }
        return std::move(survey_);
    }

private:
    Survey::Result& resultOf(const Case* asked) { return survey_.results[asked - cases_.data()]; }

    /// Smallest first.
    Batch casesThatAre(Standing standing) {
        Batch found;
        for (const Case& asked : cases_) {
            if (resultOf(&asked).standing == standing) {
                found.push_back(&asked);
            }
        }
        std::ranges::sort(found, isSmaller);
        return found;
    }

    Batch unsettledOf(Batch batch) {
        std::erase_if(batch,
                      [&](const Case* asked) { return resultOf(asked).standing != Standing::Unsettled; });
        return batch;
    }

    /// The answers that can be relied on, for the first cases of a batch that failed.
    std::vector<std::string_view> answersIn(const Trial& trial) {
        const Run& run = trial.run;
        if (trial.batch.size() == 1) {
            return {run.output};
        }
        const bool driverWentOn =
            run.ending == Ending::Crash && run.output.find(crashMark) != std::string::npos;
        if (run.ending == Ending::Finished || driverWentOn) {
            return splitAnswers(problem_, trial.batch, run.output).value_or(std::vector<std::string_view>());
        }
        // What came before a crash or a hang stands, unless the program may do that at the end of any input.
        if (run.ending == Ending::OutputLimit || stage_ == Stage::Running || !examiner_.hasEverFinished()) {
            return {};
        }
        std::vector<std::string_view> answers = leadingAnswers(problem_, trial.batch, run.output);
        answers.resize(answers.size() == trial.batch.size() ? 0 : answers.size());
        return answers;
    }

    int settleFailed(const std::shared_ptr<const Trial>& trial) {
        const Batch& batch = trial->batch;
        const std::vector<std::string_view> answers = answersIn(*trial);
        const bool alone = batch.size() == 1;

        for (std::size_t i = 0; i < answers.size(); ++i) {
            if (!alone && sameWords(answers[i], batch[i]->expected)) {
                resultOf(batch[i]) = {Standing::Right};
                continue;
            }
            const Ending ending = alone                     ? trial->run.ending
                                  : answers[i] == crashMark ? Ending::Crash
                                                            : Ending::Finished;
            resultOf(batch[i]) = {Standing::Wrong, ending, answers[i], trial};
        }
        return static_cast<int>(answers.size());
    }

    /// Threads share no case, so each writes to results of its own.
    std::shared_ptr<const Trial> attempt(const Batch& batch, Wait wait) {
        const auto trial = std::make_shared<const Trial>(examiner_.run(batch, wait));
        if (trial->passed) {
            for (const Case* asked : batch) {
                resultOf(asked).standing = Standing::Right;
            }
        }
        const int judged = judged_ += trial->passed ? static_cast<int>(batch.size()) : settleFailed(trial);
        for (std::size_t i = 0; i < trial->slips.size(); ++i) {
            resultOf(batch[i]).slips = trial->slips[i];
            resultOf(batch[i]).trial = trial;
        }
        // A timeout may yet turn out to be haste.
        if (examiner_.settings.onFailure && !trial->passed && batch.size() == 1 &&
            trial->run.ending != Ending::Timeout && !hasToldOfFailure_.exchange(true)) {
            examiner_.settings.onFailure(failureOf(problem_, batch, trial->run));
        }
        if (examiner_.settings.onProgress) {
            examiner_.settings.onProgress(stage_, judged, static_cast<int>(cases_.size()));
        }
        return trial;
    }

    /// Returns how many were run.
    std::size_t attemptWhileThereIsTime(const std::vector<Batch>& batches) {
        std::atomic<std::size_t> runs = 0;
        forEachInParallel(batches.size(), examiner_.settings.workers, [&](std::size_t i) {
            if (examiner_.hasTime()) {
                attempt(batches[i], Wait::Brief);
                ++runs;
            }
        });
        return runs;
    }

    void runPlan() {
        const std::vector<Batch> plan = problem_.plan(cases_);
        std::vector<std::shared_ptr<const Trial>> failures(plan.size());
        std::atomic<bool> hung = false;
        forEachInParallel(plan.size(), examiner_.settings.workers, [&](std::size_t i) {
            // The cases are mixed, so after one batch has hung the others most likely would.
            if (hung && (plan[i].size() > 1 || !examiner_.hasTime())) {
                return;
            }
            const auto trial = attempt(plan[i], hung ? Wait::Brief : Wait::Full);
            failures[i] = trial->passed ? nullptr : trial;
            if (trial->run.wasStopped() && !hung.exchange(true)) {
                examiner_.allow(2);
            }
        });
        const auto first = std::ranges::find_if(failures, [](const auto& trial) { return trial != nullptr; });
        survey_.firstFailure = first == failures.end() ? nullptr : *first;
    }

    /// Works up from the smallest case in strides, so that few runs have to end in a hang.
    void findSmallestFailure() {
        constexpr std::size_t factor = 8;
        examiner_.allow(1);
        const Batch wrong = casesThatAre(Standing::Wrong);
        Batch open = casesThatAre(Standing::Unsettled);
        if (!wrong.empty()) {
            std::erase_if(open, [&](const Case* asked) { return asked->size >= wrong.front()->size; });
        }
        std::size_t stride = 1;
        std::size_t passesUntilLonger = 1;
        for (; !open.empty() && examiner_.hasTime(); open = unsettledOf(std::move(open))) {
            const Batch batch(open.begin(), open.begin() + std::min(stride, open.size()));
            attempt(batch, Wait::Brief);
            if (std::ranges::any_of(batch,
                                    [&](const Case* c) { return resultOf(c).standing == Standing::Wrong; })) {
                return;
            }
            if (!unsettledOf(batch).empty()) {
                stride = std::max<std::size_t>(1, batch.size() / factor);
                passesUntilLonger = factor + 1;
            } else if (--passesUntilLonger == 0) {
                stride = std::min(stride * factor, problem_.batchLimit);
                passesUntilLonger = 1;
            }
        }
    }

    std::vector<Batch> unsettledByGroup() {
        std::vector<Batch> groups(problem_.groups.size());
        for (const Case* asked : casesThatAre(Standing::Unsettled)) {
            groups[asked->group].push_back(asked);
        }
        std::erase_if(groups, [](const Batch& group) { return group.empty(); });
        return groups;
    }

    /// A program that fails on a small, a middling and a large case of every group gets no further runs.
    bool passesAnything() {
        const auto anyRight = [&] {
            return std::ranges::count(survey_.results, Standing::Right, &Survey::Result::standing) > 0;
        };
        examiner_.allow(0.5);
        for (const std::size_t third : {1, 2, 0}) {
            if (anyRight()) {
                return true;
            }
            std::vector<Batch> samples;
            for (const Batch& group : unsettledByGroup()) {
                samples.push_back({group[(group.size() - 1) * third / 2]});
            }
            attemptWhileThereIsTime(samples);
        }
        return anyRight();
    }

    /// Like cases fail alike, so sorting them by group and size leaves most batches free of trouble.
    void isolate() {
        examiner_.allow(1);
        std::vector<Batch> batches;
        for (const Batch& group : unsettledByGroup()) {
            std::ranges::move(piecesOf(group, problem_.batchLimit), std::back_inserter(batches));
        }
        std::size_t runs = 0;
        for (bool extended = false; !batches.empty() && examiner_.hasTime();) {
            std::ranges::stable_sort(batches, std::greater(),
                                     [](const Batch& batch) { return batch.size(); });
            runs += attemptWhileThereIsTime(batches);
            batches = splitUnsettled(batches);
            // With the end in sight, exact counts are worth as much time again.
            if (!examiner_.hasTime() && !extended && cases_.size() - judged_ <= runs) {
                extended = true;
                examiner_.allow(1);
            }
        }
    }

    std::vector<Batch> splitUnsettled(const std::vector<Batch>& batches) {
        std::vector<Batch> smaller;
        for (const Batch& batch : batches) {
            Batch open = unsettledOf(batch);
            // Where the answers broke off, the next case is the likeliest cause.
            if (!open.empty() && open.size() < batch.size()) {
                smaller.push_back({open.front()});
                open.erase(open.begin());
            }
            std::ranges::move(piecesOf(open, (open.size() + 2) / 3), std::back_inserter(smaller));
        }
        return smaller;
    }

    Examiner& examiner_;
    const Problem& problem_;
    const std::vector<Case>& cases_;
    Survey survey_;
    Stage stage_ = Stage::Running;
    std::atomic<int> judged_ = 0;
    std::atomic<bool> hasToldOfFailure_ = false;
};

} // namespace

Survey survey(Examiner& examiner, const std::vector<Case>& cases) {
    return Surveyor(examiner, cases).take();
}

} // namespace chalkgrid::check
