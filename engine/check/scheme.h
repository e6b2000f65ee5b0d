#pragma once

#include "engine/check/check.h"

#include <set>

namespace chalkgrid::check {

/// What a program's answers are worth, each figure from 0 to 1.
struct Credit {
    double right = 0; ///< The share of each group that it gets right, averaged by the groups' weights.
    double blind = 0; ///< The same for the best answer that ignores the board.
    bool fitsOnlyShared =
        false; ///< It does far better on the cases that students have, so the further ones count.

    /// Whether the cases can tell work from none.
    [[nodiscard]] bool isTelling() const { return blind < 0.95; }
    [[nodiscard]] double share() const;
};

/// What marks are counted on: the groups of a suite's cases, and how answers that ignore the board do on
/// them.
class Scheme {
public:
    struct Group {
        std::string name;
        double usualWeight = 1;
        bool isOfMistake =
            false; ///< It has the cases that a known mistake gets wrong, from any other groups.
        std::vector<std::size_t> members;
    };
    /// How many cases of each group.
    struct Tally {
        std::vector<int> all;
        std::vector<int> further;
    };

    /// `samples` are the inputs whose answers students are shown. It runs an exercise's known mistakes.
    Scheme(const Problem& problem, const std::vector<Case>& cases, const std::set<std::string>& samples,
           int workers);

    /// The problem's own first.
    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
    [[nodiscard]] std::vector<double> usualWeights() const;

    [[nodiscard]] Tally tallyOf(const std::function<bool(std::size_t)>& isRight) const;
    /// With a weight for each group. Nothing if no case has any.
    [[nodiscard]] std::optional<Credit> creditOf(const Tally& right,
                                                 const std::vector<double>& weights) const;

private:
    void addMistakes(const Problem& problem, const std::vector<Case>& cases, int workers);

    std::vector<Group> groups_;
    std::vector<bool> isFurther_;
    Tally sizes_;
    std::vector<Tally> blind_;
};

} // namespace chalkgrid::check
