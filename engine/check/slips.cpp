#include "engine/check/slips.h"

#include "engine/check/answers.h"
#include "engine/check/diagnose.h"
#include "engine/check/shrink.h"
#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <set>

namespace chalkgrid::check {
namespace {

void showAsPrinted(Failure& failure) {
    if (failure.run.untidied) {
        failure.run.output = std::move(*failure.run.untidied);
        failure.run.untidied.reset();
    }
}

void showSmallestSlip(Report& report, const std::vector<Case>& cases, const Case& smallest,
                      const std::shared_ptr<const Trial>& tidied, Examiner& strict) {
    Trial trial = strict.run({&smallest}, Examiner::Wait::Full);
    if (trial.passed) {
        trial = strict.run(tidied->batch, Examiner::Wait::Full);
    }
    Shrunk shrunk = shrink(strict, cases,
                           {std::vector<Survey::Result>(cases.size()),
                            trial.passed ? tidied : std::make_shared<const Trial>(std::move(trial))});
    report.smallest = std::move(shrunk.failure);
    report.remark = shrunk.remark == Remark::Unsteady ? Remark::Unsteady : Remark::None;
    report.fullyShrunk = shrunk.complete;
}

} // namespace

bool mayMeanTheAnswers(const std::vector<Case>& cases, const Survey& survey, const Tidier& tidier) {
    std::map<std::string_view, std::string_view> printedFor;
    std::set<std::string_view> printed;
    bool isOneForEach = true;
    bool hasOwnWords = false;
    std::size_t judged = 0;
    std::size_t wrong = 0;
    std::size_t passedOver = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Survey::Result& result = survey.results[i];
        if (result.standing == Standing::Unsettled || result.ending != Ending::Finished) {
            continue;
        }
        const bool isWrong = result.standing == Standing::Wrong;
        const bool wasTidied = result.trial && result.trial->batch.size() == 1 && result.trial->run.untidied;
        const std::string_view text = trimmed(wasTidied ? std::string_view(*result.trial->run.untidied)
                                              : isWrong ? result.answer
                                                        : std::string_view(cases[i].expected),
                                              " \r\n");
        isOneForEach = isOneForEach && printedFor.try_emplace(cases[i].expected, text).first->second == text;
        printed.insert(text);
        ++judged;
        if (isWrong) {
            ++wrong;
            hasOwnWords =
                hasOwnWords || (isOneForEach && !text.empty() &&
                                (wasTidied || !tidier.tidy({&cases[i]}, {.output = std::string(text)})));
            passedOver += wasTidied && isRightAmongOtherText(cases[i].expected, text) &&
                                  !tidier.offersSeveral(cases[i], text)
                              ? 1
                              : 0;
        }
    }
    // Where few answers come twice, any output that varies would have one for each.
    const bool translates = isOneForEach && hasOwnWords && printed.size() == printedFor.size() &&
                            printed.size() > 1 && 2 * printed.size() < judged;
    return translates || (2 * wrong > judged && 10 * passedOver > 9 * wrong);
}

void addSlips(Report& report, const std::vector<Case>& cases, const Survey& survey, Examiner& strict) {
    const std::array mistakes{&otherText, &letterCase, &spacing, &lateExit};
    std::array<int, mistakes.size()> counts{};
    Batch slipped;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (const Slips slips = survey.results[i].slips; report.said[i] == Said::Right && slips.any()) {
            slipped.push_back(&cases[i]);
            ++report.groups[cases[i].group].slipped;
            ++report.groups[cases[i].group].failed;
            for (std::size_t slip = 0; slip < counts.size(); ++slip) {
                counts.at(slip) += slips[slip] ? 1 : 0;
            }
        }
    }
    report.slipped = static_cast<int>(slipped.size());
    report.failed += report.slipped;
    for (std::size_t slip = 0; slip < counts.size(); ++slip) {
        // One answer for all is right only by chance.
        if (counts.at(slip) == 0 || (!report.knowsAnswers && !report.isRightInContent())) {
            continue;
        }
        const Mistake& mistake = *mistakes.at(slip);
        const auto known = std::ranges::find_if(
            report.findings, [&](const Finding& one) { return one.mistake.id == mistake.id; });
        (known != report.findings.end() ? *known : report.findings.emplace_back(Finding{mistake})).cases +=
            counts.at(slip);
        // Those with a real fault are alike by that.
        report.failedSet += report.isRightInContent() ? std::uint64_t{1} << slip : 0;
    }
    if (!report.smallest && !slipped.empty()) {
        const Case* smallest = std::ranges::min(slipped, isSmaller);
        showSmallestSlip(report, cases, *smallest, survey.results[smallest - cases.data()].trial, strict);
    }
    if (report.smallest) {
        showAsPrinted(*report.smallest);
    }
    std::ranges::for_each(report.further, showAsPrinted);
}

} // namespace chalkgrid::check
