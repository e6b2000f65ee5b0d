#include "engine/check/memory.h"

#include <algorithm>

namespace chalkgrid::check {
namespace {

bool sameOutcome(const Trial& a, const Trial& b) {
    return a.run.ending == b.run.ending &&
           (a.run.ending != Ending::Finished || sameWords(a.run.output, b.run.output));
}

} // namespace

Survey withFailuresOf(Survey survey, const Survey& other) {
    for (std::size_t i = 0; i < survey.results.size(); ++i) {
        if (survey.results[i].standing == Standing::Right && other.results[i].standing != Standing::Right) {
            survey.results[i] = other.results[i];
        }
    }
    return survey;
}

Survey withoutMemoryFaults(const Survey& one, const Survey& other) {
    const auto rightIn = [](const Survey& survey) {
        return std::ranges::count(survey.results, Standing::Right, &Survey::Result::standing);
    };
    const bool firstIsBetter = rightIn(one) >= rightIn(other);
    Survey better = firstIsBetter ? one : other;
    for (std::size_t i = 0; i < better.results.size(); ++i) {
        if (better.results[i].standing == Standing::Wrong &&
            (firstIsBetter ? other : one).results[i].standing == Standing::Right) {
            better.results[i] = {};
        }
    }
    return better;
}

Batch casesThatDiffer(const std::vector<Case>& cases, const Survey& one, const Survey& other) {
    Batch differing;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Standing a = one.results[i].standing;
        const Standing b = other.results[i].standing;
        if (a != b && a != Standing::Unsettled && b != Standing::Unsettled) {
            differing.push_back(&cases[i]);
        }
    }
    std::ranges::sort(differing, isSmaller);
    return differing;
}

MemoryEffect effectOn(const Batch& batch, Examiner& zeroed, Examiner& patterned) {
    constexpr int repeats = 4;
    const Trial onZeros = zeroed.run(batch, Examiner::Wait::Brief);
    const Trial onPattern = patterned.run(batch, Examiner::Wait::Brief);
    if (sameOutcome(onZeros, onPattern)) {
        return MemoryEffect::None;
    }
    const bool bothWrong = !onZeros.passed && !onPattern.passed;
    for (int i = 0; i < repeats; ++i) {
        for (const auto& [examiner, first] :
             {std::pair(&zeroed, &onZeros), std::pair(&patterned, &onPattern)}) {
            if (first->run.ending == Ending::Timeout && i > 0) {
                continue;
            }
            const Trial again = examiner->run(batch, Examiner::Wait::Brief);
            if (bothWrong ? !sameOutcome(again, *first) : again.passed != first->passed) {
                return MemoryEffect::None;
            }
        }
    }
    return bothWrong        ? MemoryEffect::WrongInTwoWays
           : onZeros.passed ? MemoryEffect::RightOnZeros
                            : MemoryEffect::RightOnPattern;
}

} // namespace chalkgrid::check
