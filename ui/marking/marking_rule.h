#pragma once

#include <QString>

#include <map>
#include <optional>

namespace chalkgrid::ui {

struct Student;

/// How a report becomes a mark: each group of cases gives its part of the points, by the share of it that
/// passed.
struct MarkingRule {
    static constexpr double usualPoints = 100;
    static constexpr double most = 100'000; ///< Points, or a weight.

    std::optional<double> points;      ///< If not given, a grade sheet's maximum.
    std::map<QString, double> weights; ///< By the groups' untranslated names; 1 for any other.

    [[nodiscard]] double outOf() const { return points.value_or(usualPoints); }
    [[nodiscard]] double weightOf(const std::string& group) const;
    /// The teacher's own, if she gave one.
    [[nodiscard]] std::optional<double> markOf(const Student& student) const;
    /// In hundredths, and never all the points unless every case that counts passed. Nothing without a
    /// verdict.
    [[nodiscard]] std::optional<double> earnedBy(const Student& student) const;

    friend bool operator==(const MarkingRule&, const MarkingRule&) = default;
};

} // namespace chalkgrid::ui
