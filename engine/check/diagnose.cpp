#include "engine/check/diagnose.h"

#include "engine/check/answers.h"
#include "engine/check/spelling.h"
#include "engine/core/text.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace chalkgrid::check {
namespace {

struct Variant {
    const Mistake* mistake = nullptr;
    std::vector<std::size_t> contradicting;
    std::vector<std::size_t> supporting;
    std::vector<std::size_t> allowed; ///< Right answers too, which it may have brought about by chance.
};

/// The same for answers that are wrong in the same way.
std::string symptomOf(const Survey::Result& result) {
    std::string symptom = std::to_string(static_cast<int>(result.ending));
    for (const std::string_view word : splitWords(result.ending == Ending::Finished ? result.answer : "")) {
        std::ranges::transform(word, std::back_inserter(symptom += ' '), lowerCased);
    }
    return symptom;
}

/// One that tidying has left, since it could not be sure of the answer.
const Mistake* slipOfForm(const Problem& problem, const Tidier& tidier, const Case& asked,
                          const Survey::Result& result) {
    if (result.standing != Standing::Wrong || result.ending != Ending::Finished ||
        sameWords(asked.expected, result.answer)) {
        return nullptr;
    }
    return sameWords(asked.expected, result.answer, Letters::AnyCase) ? &letterCase
           : isRightBesideAnother(problem, asked, result.answer)      ? &secondAnswer
           : !isRightAmongOtherText(asked.expected, result.answer)    ? nullptr
           : tidier.offersSeveral(asked, result.answer)               ? &secondAnswer
                                                                      : &otherText;
}

std::vector<WrongAnswer> wrongAnswersOf(const std::vector<Case>& cases, const Survey& survey) {
    std::vector<WrongAnswer> wrong;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (const Survey::Result& result = survey.results[i]; result.standing == Standing::Wrong) {
            wrong.push_back({&cases[i], {result.ending, std::string(result.answer)}});
        }
    }
    return wrong;
}

std::vector<bool> explainedBy(const std::map<int, Variant>& variants, const Survey& survey,
                              const Mistake* except = nullptr) {
    std::vector<bool> explained(survey.results.size());
    for (const auto& [number, variant] : variants) {
        for (const auto* cases : {&variant.supporting, &variant.allowed}) {
            for (const std::size_t i : *cases) {
                explained[i] = explained[i] || variant.mistake != except;
            }
        }
    }
    return explained;
}

/// One crash looks like another, so crashes that some other mistake accounts for show nothing.
void dropNeedless(std::map<int, Variant>& variants, const Survey& survey) {
    std::erase_if(variants, [&](const auto& entry) {
        const std::vector<bool> explained = explainedBy(variants, survey, entry.second.mistake);
        return std::ranges::all_of(entry.second.supporting, [&](std::size_t i) {
            return explained[i] && survey.results[i].ending == Ending::Crash;
        });
    });
}

/// One mistake can keep another from showing. So a variant stands despite answers against it, if another
/// mistake accounts for each of those, and it accounts for something new itself.
void dropRefuted(std::map<int, Variant>& variants, const Survey& survey) {
    std::erase_if(variants, [](const auto& entry) { return entry.second.supporting.empty(); });
    std::map<int, Variant> standing = variants;
    std::erase_if(standing, [](const auto& entry) { return !entry.second.contradicting.empty(); });
    const std::vector<bool> explained = explainedBy(standing, survey);
    std::erase_if(variants, [&](const auto& entry) {
        const Variant& variant = entry.second;
        if (variant.contradicting.empty()) {
            return false;
        }
        const std::vector<bool> byOthers = explainedBy(standing, survey, variant.mistake);
        return std::ranges::all_of(variant.supporting, [&](std::size_t i) { return explained[i]; }) ||
               !std::ranges::all_of(variant.contradicting, [&](std::size_t i) { return byOthers[i]; });
    });
}

/// Drops variants until all that are left stand. `wrong` are the cases that they have to account for.
void dropDoubtful(std::map<int, Variant>& variants, const std::vector<std::size_t>& wrong, int judged,
                  const Survey& survey) {
    for (std::size_t before = 0; before != variants.size();) {
        before = variants.size();
        const std::vector<bool> explained = explainedBy(variants, survey);
        std::set<std::string> looseSymptoms;
        int loose = 0;
        for (const std::size_t i : wrong) {
            if (!explained[i]) {
                looseSymptoms.insert(symptomOf(survey.results[i]));
                ++loose;
            }
        }
        std::erase_if(variants, [&](const auto& entry) {
            return 4 * loose > judged || std::ranges::any_of(entry.second.supporting, [&](std::size_t i) {
                       return looseSymptoms.contains(symptomOf(survey.results[i]));
                   });
        });
    }
}

} // namespace

std::vector<Finding> diagnose(const Problem& problem, const std::vector<Case>& cases, Survey survey,
                              const Settings& settings, const Tidier& tidier) {
    std::map<int, Variant> variants;
    std::map<const Mistake*, std::set<std::size_t>> accounted;
    // A crash that names its own cause is no evidence about the rules.
    for (std::size_t i = 0; i < cases.size() && settings.mistakeShownBy; ++i) {
        Survey::Result& result = survey.results[i];
        if (const Mistake* shown = result.standing == Standing::Wrong && result.ending == Ending::Crash
                                       ? settings.mistakeShownBy(result.trial->run)
                                       : nullptr) {
            accounted[shown].insert(i);
            result = {};
        }
    }
    // The rules are judged by what the program meant to say.
    const std::vector<Misspelling> spellings =
        problem.hasFixedWords ? findMisspellings(cases, survey) : std::vector<Misspelling>();
    std::deque<std::string> meant;
    for (std::size_t i = 0; i < cases.size() && !spellings.empty(); ++i) {
        Survey::Result& result = survey.results[i];
        if (result.standing == Standing::Wrong && result.ending == Ending::Finished &&
            !sameWords(meant.emplace_back(respelt(result.answer, spellings)), result.answer)) {
            accounted[&misspelt].insert(i);
            result.answer = meant.back();
            result.standing = sameWords(result.answer, cases[i].expected) ? Standing::Right : Standing::Wrong;
        }
    }
    const Weigh weigh =
        problem.weighLikely ? problem.weighLikely(cases, wrongAnswersOf(cases, survey)) : problem.weigh;
    std::vector<std::size_t> wrong;
    std::set<std::string> answers; // Two are enough.
    int judged = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Survey::Result& result = survey.results[i];
        if (result.standing == Standing::Unsettled) {
            continue;
        }
        ++judged;
        const Mistake* slip = slipOfForm(problem, tidier, cases[i], result);
        const bool right = result.standing == Standing::Right || slip != nullptr;
        if (slip != nullptr) {
            accounted[slip].insert(i);
        } else if (!right) {
            wrong.push_back(i);
        }
        const Answer answer{result.ending, right ? cases[i].expected : std::string(result.answer)};
        if (answer.ending == Ending::Finished && answers.size() < 2) {
            answers.insert(symptomOf({.answer = answer.text}));
        }
        for (const Clue& clue : weigh(cases[i], answer)) {
            Variant& variant = variants[clue.variant];
            variant.mistake = clue.mistake;
            (clue.evidence == Evidence::Against         ? variant.contradicting
             : clue.evidence == Evidence::For && !right ? variant.supporting
                                                        : variant.allowed)
                .push_back(i);
        }
    }

    // A program that has only one thing to say fits any variant that says it too often.
    if (answers.size() < 2) {
        variants.clear();
    }
    dropRefuted(variants, survey);
    dropDoubtful(variants, wrong, judged, survey);
    dropNeedless(variants, survey);
    for (const auto& [number, variant] : variants) {
        accounted[variant.mistake].insert(variant.supporting.begin(), variant.supporting.end());
    }
    // A few wrong answers that happen to contain the right one don't show that the answers are right.
    for (const Mistake* slip : {&otherText, &secondAnswer}) {
        if (accounted.contains(slip) && accounted[slip].size() < wrong.size()) {
            accounted.erase(slip);
        }
    }

    std::vector<Finding> findings;
    for (const auto& [mistake, indices] : accounted) {
        findings.push_back({*mistake, static_cast<int>(indices.size()),
                            mistake == &misspelt ? spellings : std::vector<Misspelling>()});
    }
    std::ranges::sort(findings, {}, [](const Finding& finding) {
        return std::pair(-finding.cases, std::string_view(finding.mistake.id));
    });
    return findings;
}

} // namespace chalkgrid::check
