#include "engine/check/scheme.h"

#include "engine/check/hunt.h"
#include "engine/check/parallel.h"

#include <map>

namespace chalkgrid::check {
namespace {

/// Whether it is right on a case.
using BlindAnswer = std::function<bool(const Case&)>;
using Counts = std::vector<int>;

bool repeatsTheBoard(const Case& asked) {
    // The input may have a line before the board, and one after it.
    return ('\n' + asked.text).find('\n' + asked.expected) != std::string::npos &&
           splitLines(asked.expected).size() + 2 >= splitLines(asked.text).size();
}

/// The one character that the answer is made of, or 0.
char onlyCellOf(const Case& asked) {
    const std::size_t first = asked.expected.find_first_not_of(" \r\n");
    const char cell = first == std::string::npos ? '\0' : asked.expected[first];
    return asked.expected.find_first_not_of(std::string(" \r\n") + cell) == std::string::npos ? cell : '\0';
}

std::vector<BlindAnswer> blindAnswersTo(const Problem& problem, const std::vector<Case>& cases) {
    std::vector<std::map<std::string_view, int>> counts(problem.groups.size());
    std::set<char> cells;
    for (const Case& asked : cases) {
        ++counts[asked.group][asked.expected];
        cells.insert(problem.looksLikeAnswer ? onlyCellOf(asked) : '\0');
    }
    std::set<std::string_view> constants;
    for (std::map<std::string_view, int>& group : counts) {
        for (int rank = 0; rank < 3 && !group.empty(); ++rank) {
            constants.insert(
                group.extract(std::ranges::max_element(group, {}, [](const auto& one) { return one.second; }))
                    .key());
        }
    }
    std::vector<BlindAnswer> answers{repeatsTheBoard};
    for (const std::string_view constant : constants) {
        answers.emplace_back([constant](const Case& asked) { return asked.expected == constant; });
    }
    cells.erase('\0');
    for (const char cell : cells) {
        answers.emplace_back([cell](const Case& asked) { return onlyCellOf(asked) == cell; });
    }
    return answers;
}

std::optional<double> averageOf(const Counts& right, const Counts& sizes,
                                const std::vector<double>& weights) {
    double all = 0;
    double lost = 0;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (sizes[i] > 0) {
            all += weights[i];
            lost += weights[i] * (sizes[i] - right[i]) / sizes[i];
        }
    }
    return all > 0 ? std::optional(1 - lost / all) : std::nullopt;
}

Counts sharedOf(const Scheme::Tally& tally) {
    Counts shared(tally.all.size());
    std::ranges::transform(tally.all, tally.further, shared.begin(), std::minus());
    return shared;
}

} // namespace

double Credit::share() const {
    return isTelling() ? std::max(0.0, (right - blind) / (1 - blind)) : right;
}

Scheme::Scheme(const Problem& problem, const std::vector<Case>& cases, const std::set<std::string>& samples,
               int workers) {
    for (const std::string& name : problem.groups) {
        groups_.push_back({name, problem.usualWeights.empty() ? 1 : problem.usualWeights[groups_.size()]});
    }
    std::vector<bool> isSample;
    for (const Case& asked : cases) {
        groups_[asked.group].members.push_back(isFurther_.size());
        isFurther_.push_back(asked.isFurther);
        isSample.push_back(samples.contains(asked.text));
    }
    // The games' own groups are by topic already.
    if (problem.weighLikely) {
        addMistakes(problem, cases, workers);
    }
    sizes_ = tallyOf([](std::size_t /*any*/) { return true; });
    for (const BlindAnswer& isRight : blindAnswersTo(problem, cases)) {
        blind_.push_back(tallyOf([&](std::size_t i) { return isSample[i] || isRight(cases[i]); }));
    }
}

void Scheme::addMistakes(const Problem& problem, const std::vector<Case>& cases, int workers) {
    constexpr int mostHangs = 8;
    for (const KnownMistake& known : problem.wrongPrograms) {
        std::vector<char> shows(cases.size());
        std::atomic<int> hangs = 0;
        forEachInParallel(cases.size(), workers, [&](std::size_t i) {
            const std::optional<Answer> wrong =
                hangs < mostHangs ? wrongAnswerOf(problem, known, cases[i]) : std::nullopt;
            shows[i] = static_cast<char>(wrong.has_value());
            hangs += wrong && wrong->ending == Ending::Timeout ? 1 : 0;
        });
        // Enough that a rule left out costs more than a slip of form, however few boards show it.
        Group group{known.mistake.title, 0.2, true};
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (shows[i] != 0) {
                group.members.push_back(i);
            }
        }
        // Which cases it got to would differ from one time to the next.
        if (!group.members.empty() && hangs < mostHangs) {
            groups_.push_back(std::move(group));
        }
    }
}

std::vector<double> Scheme::usualWeights() const {
    std::vector<double> weights;
    std::ranges::transform(groups_, std::back_inserter(weights), &Group::usualWeight);
    return weights;
}

Scheme::Tally Scheme::tallyOf(const std::function<bool(std::size_t)>& isRight) const {
    Tally tally{Counts(groups_.size()), Counts(groups_.size())};
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        for (const std::size_t i : groups_[group].members) {
            if (isRight(i)) {
                ++tally.all[group];
                tally.further[group] += isFurther_[i] ? 1 : 0;
            }
        }
    }
    return tally;
}

std::optional<Credit> Scheme::creditOf(const Tally& right, const std::vector<double>& weights) const {
    const auto creditOn = [&](Counts Tally::*part) -> std::optional<Credit> {
        const std::optional<double> average = averageOf(right.*part, sizes_.*part, weights);
        if (!average) {
            return std::nullopt;
        }
        Credit credit{*average};
        for (const Tally& blind : blind_) {
            credit.blind = std::max(credit.blind, averageOf(blind.*part, sizes_.*part, weights).value_or(0));
        }
        return credit;
    };
    std::optional<Credit> all = creditOn(&Tally::all);
    const std::optional<Credit> further = creditOn(&Tally::further);
    // Chance alone makes an honest program do a little better on one part than on the other.
    const double shared = averageOf(sharedOf(right), sharedOf(sizes_), weights).value_or(0);
    const double beyondChance = shared == 1 ? 0 : shared > 0.9 ? 0.25 : 0.45;
    if (all && further && shared - further->right > beyondChance) {
        all = further->share() < all->share() ? further : all;
        all->fitsOnlyShared = true;
    }
    return all;
}

} // namespace chalkgrid::check
