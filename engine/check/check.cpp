#include "engine/check/check.h"

#include "engine/check/answers.h"
#include "engine/check/common.h"
#include "engine/check/diagnose.h"
#include "engine/check/memory.h"
#include "engine/check/parallel.h"
#include "engine/check/shrink.h"
#include "engine/check/slips.h"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <limits>

namespace chalkgrid::check {
namespace {

/// The smallest of each group in turn, so that a short list shows every kind of failure.
std::vector<Failure> furtherFailures(Examiner& examiner, const std::vector<Case>& cases, const Survey& survey,
                                     const Failure& smallest) {
    constexpr std::size_t most = 24;
    const Problem& problem = examiner.problem;
    std::vector<Batch> groups(problem.groups.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (survey.results[i].standing == Standing::Wrong &&
            cases[i].text != smallest.cases[smallest.culprit].text) {
            groups[cases[i].group].push_back(&cases[i]);
        }
    }
    for (Batch& group : groups) {
        std::ranges::sort(group, isSmaller);
    }
    std::vector<Failure> further;
    std::vector<bool> hadErrors;
    for (std::size_t rank = 0; rank < most; ++rank) {
        for (const Batch& group : groups) {
            if (rank < group.size() && further.size() < most) {
                const Survey::Result& result = survey.results[group[rank] - cases.data()];
                Run run = result.trial->batch.size() == 1
                              ? result.trial->run
                              : Run{result.ending, std::string(result.answer) + '\n'};
                hadErrors.push_back(result.trial->batch.size() > 1 && !result.trial->run.errors.empty());
                further.push_back(failureOf(problem, {group[rank]}, std::move(run)));
            }
        }
    }
    // What a batch wrote to standard error cannot be parted among its cases, so each is run again by itself.
    forEachInParallel(further.size(), examiner.settings.workers, [&](std::size_t i) {
        if (hadErrors[i]) {
            const Batch alone = batchOf(further[i].cases);
            if (Trial trial = examiner.run(alone, Examiner::Wait::Brief); !trial.passed) {
                further[i] = failureOf(problem, alone, std::move(trial.run));
            }
        }
    });
    return further;
}

Said saidIn(const Survey::Result& result) {
    if (result.standing != Standing::Wrong) {
        return result.standing == Standing::Right ? Said::Right : Said::Unsettled;
    }
    const std::vector<std::string_view> words =
        splitWords(result.ending == Ending::Finished ? result.answer : "");
    std::size_t hash = 0;
    for (const std::string_view word : words) {
        hash = 31 * hash + std::hash<std::string_view>()(word);
    }
    constexpr auto first = static_cast<std::size_t>(Said::NoAnswer) + 1;
    return words.empty() ? Said::NoAnswer : static_cast<Said>(first + hash % (UINT16_MAX - first));
}

/// With `needsFullInput`, a case that was right only in a smaller batch has not passed.
Report tally(const Problem& problem, const std::vector<Case>& cases, const Survey& found,
             bool needsFullInput) {
    Report report{static_cast<int>(cases.size())};
    for (const std::string& name : problem.groups) {
        report.groups.push_back({name});
    }
    const Case* firstRight = nullptr;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Survey::Result& result = found.results[i];
        report.said.push_back(needsFullInput && result.isolated ? Said::NoAnswer : saidIn(result));
        if (result.standing == Standing::Right) {
            firstRight = firstRight != nullptr ? firstRight : &cases[i];
            report.knowsAnswers = report.knowsAnswers || cases[i].expected != firstRight->expected;
        }
        const int failed = result.standing != Standing::Right || (needsFullInput && result.isolated) ? 1 : 0;
        GroupResult& group = report.groups[cases[i].group];
        ++group.cases;
        group.failed += failed;
        report.failed += failed;
        if (failed != 0) {
            report.failedSet = std::rotl((report.failedSet ^ (i + 1)) * 0x9E3779B97F4A7C15, 29);
        }
        report.unsettled += result.standing == Standing::Unsettled && !needsFullInput ? 1 : 0;
    }
    return report;
}

/// How the program did on one fill of memory.
struct FillSurvey {
    FillSurvey(const Problem& problem, const Program& program, Settings chosen, const Tidier& tidier)
        : settings(std::move(chosen)), examiner(problem, program, settings, &tidier),
          strict(problem, program, settings) {}

    Settings settings;
    Examiner examiner;
    Examiner strict;
    std::optional<Survey> found;
};

using FillSurveys = std::deque<FillSurvey>;

FillSurveys surveyEach(const Problem& problem, const std::vector<Case>& cases,
                       const std::vector<Program>& forms, const Settings& settings, const Tidier& tidier) {
    FillSurveys fills;
    bool worthAnother = true;
    for (const Program& program : forms) {
        FillSurvey& fill = fills.emplace_back(problem, program, settings, tidier);
        if (settings.onProgress) {
            fill.settings.onProgress = [&settings, before = static_cast<int>(fills.size()) - 1,
                                        count = static_cast<int>(forms.size())](Stage stage, int judged,
                                                                                int all) {
                settings.onProgress(stage, (before * all + judged) / count, all);
            };
        }
        if (worthAnother) {
            fill.found = survey(fill.examiner, cases);
            // A program that has used up the patience once would only do so again.
            worthAnother =
                !fill.found->firstFailure ||
                std::ranges::none_of(fill.found->results, [](const Survey::Result& result) {
                    return result.standing == Standing::Unsettled || result.ending == Ending::Timeout;
                });
        }
    }
    return fills;
}

/// The one with the smallest failure; null if all passed.
FillSurvey* worstOf(FillSurveys& fills, const std::vector<Case>& cases) {
    FillSurvey* worst = nullptr;
    int worstSize = 0;
    for (FillSurvey& fill : fills) {
        if (!fill.found || !fill.found->firstFailure) {
            continue;
        }
        int size = std::numeric_limits<int>::max();
        for (std::size_t i = 0; i < cases.size(); ++i) {
            size = fill.found->results[i].standing == Standing::Wrong ? std::min(size, cases[i].size) : size;
        }
        if (worst == nullptr || size < worstSize) {
            worst = &fill;
            worstSize = size;
        }
    }
    return worst;
}

bool givesOneAnswer(const std::vector<Case>& cases, const Survey& found) {
    std::optional<std::string_view> only;
    std::optional<std::string_view> firstExpected;
    bool shouldVary = false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Survey::Result& result = found.results[i];
        if (result.standing == Standing::Unsettled) {
            continue;
        }
        const std::string_view answer =
            result.standing == Standing::Right ? std::string_view(cases[i].expected) : result.answer;
        if (result.ending != Ending::Finished || !sameWords(answer, only ? *only : only.emplace(answer))) {
            return false;
        }
        shouldVary =
            shouldVary ||
            cases[i].expected != (firstExpected ? *firstExpected : firstExpected.emplace(cases[i].expected));
    }
    return shouldVary;
}

void judgeForm(Report& report, const Problem& problem, const std::vector<Case>& cases, const Survey& found) {
    bool printed = false;
    report.answersInForm = false;
    for (std::size_t i = 0; i < cases.size() && !report.answersInForm; ++i) {
        const Survey::Result& result = found.results[i];
        printed = printed || (result.ending == Ending::Finished && !splitLines(result.answer).empty());
        report.answersInForm =
            result.standing == Standing::Right || hasFormOfAnswer(problem, cases[i], result.answer);
    }
    if (printed && !report.answersInForm && report.findings.empty()) {
        report.findings.push_back({foreignOutput, report.failed});
    } else if (report.answersInForm && report.findings.empty() && givesOneAnswer(cases, found)) {
        report.findings.push_back({sameAnswer, report.failed});
    }
    // Which boards such a program gets right is chance, or has been said already.
    if (std::ranges::any_of(report.findings, [](const Finding& finding) {
            return finding.mistake.id == sameAnswer.id || finding.mistake.id == foreignOutput.id;
        })) {
        report.common.clear();
    }
}

void judgeMemory(Report& report, const std::vector<Case>& cases, FillSurvey& zeroed, FillSurvey& patterned) {
    report.memoryEffect = effectOn(batchOf(report.smallest->cases), zeroed.examiner, patterned.examiner);
    // Reaching outside an array gives two wrong answers too, and has a better name.
    if (report.memoryEffect == MemoryEffect::WrongInTwoWays && !report.findings.empty()) {
        report.memoryEffect = MemoryEffect::None;
    }
    const Batch differing =
        patterned.found ? casesThatDiffer(cases, *zeroed.found, *patterned.found) : Batch();
    if (report.memoryEffect != MemoryEffect::None ||
        (!differing.empty() &&
         effectOn({differing.front()}, zeroed.examiner, patterned.examiner) != MemoryEffect::None)) {
        const Finding finding{unsetMemory,
                              differing.empty() ? report.failed : static_cast<int>(differing.size())};
        report.findings.insert(
            std::ranges::upper_bound(report.findings, finding.cases, std::greater(), &Finding::cases),
            finding);
    }
}

Report reportOn(FillSurveys& fills, const Problem& problem, const std::vector<Case>& cases,
                const Settings& settings, const Tidier& tidier) {
    FillSurvey* worst = worstOf(fills, cases);
    const Survey& first = *fills.front().found;
    if (worst == nullptr) {
        return tally(problem, cases, first, false);
    }
    const Survey& second = fills.back().found ? *fills.back().found : first;
    const Survey found = withFailuresOf(*worst->found, worst == &fills.front() ? second : first);

    if (settings.onProgress) {
        settings.onProgress(Stage::Shrinking, static_cast<int>(cases.size()), static_cast<int>(cases.size()));
    }
    Shrunk shrunk = shrink(worst->examiner, cases, *worst->found);
    if (problem.confirm) {
        problem.confirm(shrunk.failure.cases[shrunk.failure.culprit]);
    }
    // A program that cannot get through most inputs earns nothing by being right on their pieces.
    const bool needsFullInput =
        shrunk.failure.cases.size() > 1 && shrunk.remark != Remark::Unsteady &&
        2 * std::ranges::count(found.results, true, &Survey::Result::isolated) > std::ssize(cases);
    Report report = tally(problem, cases, found, needsFullInput);
    if (report.failed == 0) {
        // Every case passed in a smaller batch, but the input that failed is a failure all the same.
        report.failed = report.groups[shrunk.failure.cases[shrunk.failure.culprit].group].failed = 1;
    }
    // Answers that depend on other cases are no evidence about the rules.
    if (shrunk.failure.cases.size() == 1 && shrunk.remark != Remark::Unsteady) {
        const Survey ofRules = withoutMemoryFaults(first, second);
        report.findings = diagnose(problem, cases, ofRules, settings, tidier);
        report.mayBeForm = std::ranges::any_of(report.findings, [](const Finding& finding) {
            return std::ranges::count(std::array{&otherText, &letterCase, &misspelt}, finding.mistake.id,
                                      &Mistake::id) > 0;
        });
        report.further = furtherFailures(worst->examiner, cases, found, shrunk.failure);
        report.common = findCommon(problem, cases, found, shrunk.failure.cases.front());
        if (report.findings.empty() && mayMeanTheAnswers(cases, ofRules, tidier)) {
            report.mayBeForm = true;
            report.findings = {{ownWords, report.failed}};
        }
        judgeForm(report, problem, cases, ofRules);
        // A board that fails alone does not explain why nearly all the others could not be judged.
        const auto right = std::ranges::find(found.results, Standing::Right, &Survey::Result::standing);
        if (problem.batchLimit > 1 && 2 * report.unsettled > report.cases && right != found.results.end() &&
            !givesOneAnswer(cases, found) &&
            readsOnlyOne(worst->examiner, cases[right - found.results.begin()])) {
            report.findings = {{oneBoard, report.unsettled}};
        }
    } else if (shrunk.remark == Remark::OnlyFirstCase || shrunk.remark == Remark::ReadsAsOne) {
        report.findings.push_back({oneBoard, report.failed});
    }
    if (const Mistake* shown = report.findings.empty() && settings.mistakeShownBy
                                   ? settings.mistakeShownBy(shrunk.failure.run)
                                   : nullptr) {
        report.findings.push_back({*shown, std::max(report.unsettled, 1)});
    }
    // Programs that fail everything are not alike by that.
    if (report.failed == report.cases) {
        report.failedSet +=
            std::hash<std::string>()(report.findings.empty() ? "" : report.findings.front().mistake.id) +
            static_cast<std::size_t>(shrunk.failure.run.ending);
    }
    report.smallest = std::move(shrunk.failure);
    report.remark = shrunk.remark;
    report.fullyShrunk = shrunk.complete;
    if (fills.size() > 1) {
        judgeMemory(report, cases, fills.front(), fills.back());
    }
    return report;
}

Report checkOnce(const Problem& problem, const std::vector<Case>& cases, const std::vector<Program>& forms,
                 const Settings& settings) {
    const Tidier tidier(problem, cases);
    FillSurveys fills = surveyEach(problem, cases, forms, settings, tidier);
    Report report = reportOn(fills, problem, cases, settings, tidier);
    FillSurvey& sloppier = *std::ranges::max_element(fills, {}, [](const FillSurvey& fill) {
        return fill.found
                   ? std::ranges::count_if(
                         fill.found->results, [](Slips slips) { return slips.any(); }, &Survey::Result::slips)
                   : -1;
    });
    addSlips(report, cases, *sloppier.found, sloppier.strict);
    if (std::ranges::any_of(fills, &Examiner::wasTooHasty, &FillSurvey::examiner)) {
        Settings patient = settings;
        patient.isHasty = false;
        return checkOnce(problem, cases, forms, patient);
    }
    report.isNearLimit = std::ranges::any_of(fills, &Examiner::cameNearLimit, &FillSurvey::examiner);
    report.restsOnTime = report.isNearLimit || report.remark == Remark::Unsteady ||
                         std::ranges::any_of(fills, &Examiner::ranOutOfTime, &FillSurvey::examiner);
    return report;
}

Report checkForms(const Problem& problem, const std::vector<Case>& cases, const std::vector<Program>& forms,
                  const Settings& settings) {
    Report report = checkOnce(problem, cases, forms, settings);
    // A timeout that does not come again is likelier to be a busy machine's fault than the program's.
    const bool stalled = report.remark == Remark::Unsteady && report.smallest->run.ending == Ending::Timeout;
    if (stalled) {
        report = checkOnce(problem, cases, forms, settings);
        report.restsOnTime = true;
    }
    return report;
}

} // namespace

Report checkProgram(const Problem& problem, const std::vector<Case>& cases, const Program& program,
                    const Settings& settings) {
    return checkForms(problem, cases, {program}, settings);
}

Report checkOnBothFills(const Problem& problem, const std::vector<Case>& cases, const Program& zeroed,
                        const Program& patterned, const Settings& settings) {
    return checkForms(problem, cases, {zeroed, patterned}, settings);
}

} // namespace chalkgrid::check
