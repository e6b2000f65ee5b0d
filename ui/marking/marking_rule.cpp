#include "ui/marking/marking_rule.h"

#include "ui/marking/student.h"

#include <cmath>

namespace chalkgrid::ui {

double MarkingRule::weightOf(const std::string& group) const {
    const auto found = weights.find(QString::fromStdString(group));
    return found == weights.end() ? 1 : found->second;
}

std::optional<double> MarkingRule::earnedBy(const Student& student) const {
    const CheckResult& result = student.result;
    const auto* report = std::get_if<ProgramReport>(&result);
    if (report == nullptr) {
        return std::get<CheckError>(result).kind == CheckError::Kind::CompileError ? std::optional(0.0)
                                                                                   : std::nullopt;
    }
    double all = 0;
    double lost = 0;
    for (const check::GroupResult& group : report->groups) {
        if (group.cases > 0) {
            all += weightOf(group.name);
            lost += weightOf(group.name) * group.failed / group.cases;
        }
    }
    if (all == 0) {
        return std::nullopt;
    }
    return lost == 0 ? outOf()
                     : std::max(0.0, std::min(std::round(outOf() * (1 - lost / all) * 100),
                                              std::round(outOf() * 100) - 1) /
                                         100);
}

std::optional<double> MarkingRule::markOf(const Student& student) const {
    return student.review.share ? std::round(*student.review.share * outOf() * 100) / 100 : earnedBy(student);
}

} // namespace chalkgrid::ui
