#include "ui/marking/marking_rule.h"

#include "ui/marking/student.h"

#include <cmath>

namespace chalkgrid::ui {
namespace {

double inHundredths(double mark) {
    return std::round(mark * 100) / 100;
}

} // namespace

double MarkingRule::stepSize() const {
    return step.value_or(outOf() >= 50 ? 1 : outOf() >= 20 ? 0.5 : outOf() >= 3 ? 0.1 : 0.01);
}

std::vector<double> MarkingRule::weightsIn(const check::Scheme& scheme) const {
    std::vector<double> all;
    for (const check::Scheme::Group& group : scheme.groups()) {
        const auto found = weights.find(QString::fromStdString(group.name));
        all.push_back(found != weights.end()                 ? found->second
                      : weights.empty() || group.isOfMistake ? group.usualWeight
                                                             : 1);
    }
    return all;
}

std::optional<check::Credit> MarkingRule::creditOf(const Student& student) const {
    return student.scheme ? student.scheme->creditOf(student.tally, weightsIn(*student.scheme))
                          : std::nullopt;
}

std::optional<double> MarkingRule::earnedBy(const Student& student) const {
    if (const auto* error = std::get_if<CheckError>(&student.result)) {
        return error->kind == CheckError::Kind::CompileError ? std::optional(0.0) : std::nullopt;
    }
    const std::optional<check::Credit> credit = creditOf(student);
    if (!credit) {
        return std::nullopt;
    }
    const auto& report = std::get<ProgramReport>(student.result);
    const double share = credit->share() * (report.slipped > 0 ? 1 - formCost / 100 : 1);
    // It may have failed only on boards together, which no group shows.
    const bool failsElsewhere =
        !report.isRightInContent() &&
        std::ranges::count(report.said, check::Said::Right) == std::ssize(report.said);
    if (share == 1 && !failsElsewhere) {
        return outOf();
    }
    const double steps = outOf() / stepSize();
    constexpr double noise = 1e-9;
    return inHundredths(std::min(std::round(share * steps + noise), std::ceil(steps - noise) - 1) *
                        stepSize());
}

std::optional<double> MarkingRule::markOf(const Student& student) const {
    return student.review.share ? inHundredths(*student.review.share * outOf())
           : student.isHeld()   ? std::nullopt
                                : earnedBy(student);
}

} // namespace chalkgrid::ui
