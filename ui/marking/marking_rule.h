#pragma once

#include "engine/check/scheme.h"

#include <QString>

#include <map>

namespace chalkgrid::ui {

struct Student;

/// How a report becomes a mark: by the share of each group that is right, counted from what ignoring the
/// board would get.
struct MarkingRule {
    static constexpr double usualPoints = 100;
    static constexpr double usualFormCost = 10;
    static constexpr double most = 100'000; ///< Points, a step or a weight.

    std::optional<double> points; ///< If not given, a grade sheet's maximum.
    /// By the groups' untranslated names. With none, each has its usual weight. Otherwise any other group has
    /// 1, unless it is a mistake's.
    std::map<QString, double> weights;
    std::optional<double> step;      ///< If not given, one that suits the points.
    double formCost = usualFormCost; ///< Per cent of the mark, for all slips of form together.

    [[nodiscard]] double outOf() const { return points.value_or(usualPoints); }
    [[nodiscard]] double stepSize() const;
    [[nodiscard]] std::vector<double> weightsIn(const check::Scheme& scheme) const;

    /// Nothing without a report.
    [[nodiscard]] std::optional<check::Credit> creditOf(const Student& student) const;
    /// Never all the points unless all that counts is right. Nothing without a verdict.
    [[nodiscard]] std::optional<double> earnedBy(const Student& student) const;
    /// What is written: the teacher's own, or else the one earned unless that is held.
    [[nodiscard]] std::optional<double> markOf(const Student& student) const;

    friend bool operator==(const MarkingRule&, const MarkingRule&) = default;
};

} // namespace chalkgrid::ui
