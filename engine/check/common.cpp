#include "engine/check/common.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace chalkgrid::check {
namespace {

/// The correlation of having the feature with failing.
double partingOf(const SharedFeature& feature, double failed, double judged) {
    return (feature.failing * judged - feature.cases * failed) /
           std::sqrt(feature.cases * failed * (judged - feature.cases) * (judged - failed));
}

} // namespace

std::vector<SharedFeature> findCommon(const Exercise& exercise, const std::vector<Case>& cases,
                                      const Survey& survey) {
    constexpr double leastParting = 0.55;
    std::map<std::string, SharedFeature> counted;
    int judged = 0;
    int failed = 0;
    for (std::size_t i = 0; i < cases.size() && exercise.featuresOf; ++i) {
        if (const Standing standing = survey.results[i].standing; standing != Standing::Unsettled) {
            ++judged;
            failed += standing == Standing::Wrong ? 1 : 0;
            for (const std::string& clause : exercise.featuresOf(cases[i])) {
                ++counted[clause].cases;
                counted[clause].failing += standing == Standing::Wrong ? 1 : 0;
            }
        }
    }
    std::vector<SharedFeature> features;
    for (const auto& [clause, feature] : counted) {
        if (feature.failing > 0 && feature.cases < judged && failed < judged) {
            features.push_back({clause, feature.cases, feature.failing, failed});
        }
    }
    const auto parting = [&](const SharedFeature& feature) { return partingOf(feature, failed, judged); };
    std::ranges::stable_sort(features, std::greater(), parting);

    std::vector<SharedFeature> telling;
    std::ranges::copy_if(features, std::back_inserter(telling), [&](const SharedFeature& feature) {
        return feature.failing == failed && 5 * feature.cases < judged;
    });
    // Where most cases could not be judged, those that were are no fair sample, and a mere leaning misleads.
    const bool isFairSample = 2 * judged >= std::ssize(cases);
    for (const SharedFeature& feature : features) {
        if (telling.size() < 2 && (isFairSample || feature.failing == failed) &&
            parting(feature) >= leastParting &&
            std::ranges::count(telling, feature.clause, &SharedFeature::clause) == 0) {
            telling.push_back(feature);
        }
    }
    std::ranges::stable_sort(telling, std::greater(), parting);
    return telling;
}

} // namespace chalkgrid::check
