#include "engine/check/check.h"

#include "engine/check/diagnose.h"
#include "engine/check/shrink.h"

#include <algorithm>

namespace chalkgrid::check {
namespace {

/// The smallest of each group in turn, so that a short list shows every kind of failure.
std::vector<Failure> furtherFailures(const Exercise& exercise, const std::vector<Case>& cases,
                                     const Survey& survey, const Failure& smallest) {
    constexpr std::size_t most = 24;
    std::vector<Batch> groups(exercise.groups.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (survey.results[i].standing == Standing::Wrong && !survey.results[i].onlyGreeted &&
            cases[i].text != smallest.cases[smallest.culprit].text) {
            groups[cases[i].group].push_back(&cases[i]);
        }
    }
    for (Batch& group : groups) {
        std::ranges::sort(group, isSmaller);
    }
    std::vector<Failure> further;
    for (std::size_t rank = 0; rank < most; ++rank) {
        for (const Batch& group : groups) {
            if (rank < group.size() && further.size() < most) {
                const Survey::Result& result = survey.results[group[rank] - cases.data()];
                Run run = result.trial->batch.size() == 1
                              ? result.trial->run
                              : Run{result.ending, std::string(result.answer) + '\n'};
                further.push_back(failureOf(exercise, {group[rank]}, std::move(run)));
            }
        }
    }
    return further;
}

/// With `needsFullInput`, a case that was right only in a smaller batch has not passed.
Report tally(const Exercise& exercise, const std::vector<Case>& cases, const Survey& found,
             bool needsFullInput) {
    Report report{static_cast<int>(cases.size())};
    for (const char* name : exercise.groups) {
        report.groups.push_back({name});
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Survey::Result& result = found.results[i];
        const int failed = result.standing != Standing::Right || (needsFullInput && result.isolated) ? 1 : 0;
        GroupResult& group = report.groups[cases[i].group];
        ++group.cases;
        group.failed += failed;
        report.failed += failed;
        report.unsettled += result.standing == Standing::Unsettled && !needsFullInput ? 1 : 0;
    }
    return report;
}

Report checkOnce(const Exercise& exercise, const std::vector<Case>& cases, const Program& program,
                 const Settings& settings) {
    Examiner examiner(exercise, program, settings);
    const Survey found = survey(examiner, cases);
    if (!found.firstFailure) {
        return tally(exercise, cases, found, false);
    }

    if (settings.onProgress) {
        settings.onProgress(Stage::Shrinking, static_cast<int>(cases.size()), static_cast<int>(cases.size()));
    }
    Shrunk shrunk = shrink(examiner, cases, found);
    // A program that cannot get through most inputs earns nothing by being right on their pieces.
    const bool needsFullInput =
        shrunk.failure.cases.size() > 1 && shrunk.remark != Remark::Unsteady &&
        2 * std::ranges::count(found.results, true, &Survey::Result::isolated) > std::ssize(cases);
    Report report = tally(exercise, cases, found, needsFullInput);
    if (report.failed == 0) {
        // Every case passed in a smaller batch, but the input that failed is a failure all the same.
        report.failed = report.groups[shrunk.failure.cases[shrunk.failure.culprit].group].failed = 1;
    }
    // Answers that depend on other cases are no evidence about the rules.
    if (shrunk.failure.cases.size() == 1 && shrunk.remark != Remark::Unsteady) {
        report.findings = diagnose(exercise, cases, found);
        report.further = furtherFailures(exercise, cases, found, shrunk.failure);
    }
    report.smallest = std::move(shrunk.failure);
    report.remark = shrunk.remark;
    report.fullyShrunk = shrunk.complete;
    return report;
}

} // namespace

Report checkProgram(const Exercise& exercise, const std::vector<Case>& cases, const Program& program,
                    const Settings& settings) {
    Report report = checkOnce(exercise, cases, program, settings);
    // A timeout that does not come again is likelier to be a busy machine's fault than the program's.
    const bool stalled = report.remark == Remark::Unsteady && report.smallest->run.ending == Ending::Timeout;
    return stalled ? checkOnce(exercise, cases, program, settings) : report;
}

} // namespace chalkgrid::check
