#include "engine/check/common.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace chalkgrid::check {
namespace {

/// The correlation of having the feature with failing.
double partingOf(const SharedFeature& feature, double all) {
    const double failed = feature.failed;
    return (feature.failing * all - feature.cases * failed) /
           std::sqrt(feature.cases * failed * (all - feature.cases) * (all - failed));
}

/// A case that was not judged counts against the feature: as right if it has it, and otherwise as wrong.
std::vector<SharedFeature> countFeatures(const Problem& problem, const std::vector<Case>& cases,
                                         const Survey& survey) {
    std::map<Phrase, SharedFeature> counted;
    int notRight = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Standing standing = survey.results[i].standing;
        notRight += standing != Standing::Right ? 1 : 0;
        for (const Phrase& clause : problem.featuresOf(cases[i])) {
            SharedFeature& feature = counted[clause];
            ++feature.cases;
            feature.failing += standing == Standing::Wrong ? 1 : 0;
            feature.failed -= standing == Standing::Unsettled ? 1 : 0;
        }
    }
    std::vector<SharedFeature> features;
    for (const auto& [clause, feature] : counted) {
        if (const int failed = notRight + feature.failed;
            feature.failing > 0 && feature.cases < std::ssize(cases) && failed < std::ssize(cases)) {
            features.push_back({clause, feature.cases, feature.failing, failed});
        }
    }
    std::ranges::sort(features, {}, [](const SharedFeature& feature) { return feature.clause.text(); });
    return features;
}

} // namespace

std::vector<Phrase> featuresOfSize(Size size) {
    std::vector<Phrase> clauses{
        Phrase::counted("the board has %n row|the board has %n rows"_tr, size.height),
        Phrase::counted("the board has %n column|the board has %n columns"_tr, size.width),
        size.width == size.height  ? "the board is square"_tr
        : size.width > size.height ? "the board is wider than it is high"_tr
                                   : "the board is higher than it is wide"_tr};
    if (size.width != size.height) {
        clauses.emplace_back("the board is not square"_tr);
    }
    return clauses;
}

std::vector<SharedFeature> findCommon(const Problem& problem, const std::vector<Case>& cases,
                                      const Survey& survey, const Case& shown) {
    constexpr double leastParting = 0.55;
    constexpr std::size_t most = 3;
    // Where most cases could not be judged, those that were are no fair sample.
    if (!problem.featuresOf ||
        2 * std::ranges::count(survey.results, Standing::Unsettled, &Survey::Result::standing) >
            std::ssize(cases)) {
        return {};
    }
    std::vector<SharedFeature> features = countFeatures(problem, cases, survey);
    const auto parting = [&](const SharedFeature& feature) {
        return partingOf(feature, static_cast<double>(cases.size()));
    };
    const auto isExact = [](const SharedFeature& feature) {
        return feature.failing == feature.failed && feature.failing == feature.cases;
    };
    // One or two boards have many things in common by chance.
    std::erase_if(features, [ofShown = problem.featuresOf(shown)](const SharedFeature& feature) {
        return feature.failing < 3 ||
               (feature.failing == feature.failed && std::ranges::count(ofShown, feature.clause) == 0);
    });
    std::ranges::stable_sort(features, std::greater(), parting);
    std::vector<SharedFeature> telling;
    for (const SharedFeature& feature : features) {
        const bool isRareAndInAll =
            feature.failing == feature.failed && 5 * feature.cases < std::ssize(cases);
        // Beside one that tells all, any other would only distract.
        const bool adds = isExact(feature) || telling.empty() || !isExact(telling.front());
        const bool repeats = !telling.empty() && !isExact(feature) && telling.back().cases == feature.cases &&
                             telling.back().failing == feature.failing;
        if (adds && !repeats && telling.size() < most &&
            (isRareAndInAll || (telling.size() < 2 && parting(feature) >= leastParting))) {
            telling.push_back(feature);
        }
    }
    return telling;
}

} // namespace chalkgrid::check
