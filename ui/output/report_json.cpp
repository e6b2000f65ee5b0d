#include "ui/output/report_json.h"

#include "ui/base/translation.h"
#include "ui/runner/program/check_wording.h"

#include <QJsonArray>

namespace chalkgrid::ui {
namespace {

QJsonObject jsonOf(const check::Failure& failure) {
    constexpr std::array kinds{"wrong answer", "crash", "timeout", "output limit"};
    const check::Run& run = failure.run;
    const std::size_t mostBytes = failure.expected.size() + 4096;
    return {{"kind", kinds[static_cast<int>(run.ending)]},
            {"input", QString::fromStdString(failure.input)},
            {"expected", QString::fromStdString(failure.expected)},
            {"got", QString::fromStdString(run.output.substr(0, mostBytes))},
            {"call", failure.call ? QJsonValue(QString::fromStdString(failure.call->text).simplified())
                                  : QJsonValue()},
            {"cause", QString::fromStdString(run.cause)},
            {"stderr", QString::fromStdString(run.errors)}};
}

} // namespace

QJsonObject jsonOf(const CheckResult& result) {
    const InEnglish english;
    const QString name = CheckWording::programOf(result);
    const QJsonValue program = name.isEmpty() ? QJsonValue() : name;
    const auto* report = std::get_if<ProgramReport>(&result);
    if (report == nullptr) {
        const auto& error = std::get<CheckError>(result);
        return {{"passed", false},        {"status", CheckWording::status(result)},
                {"error", error.message}, {"details", error.details},
                {"program", program},     {"choices", QJsonArray::fromStringList(error.choices)}};
    }
    QJsonArray mistakes;
    QJsonArray findings;
    for (const check::Finding& finding : report->findings) {
        mistakes << QString::fromStdString(finding.mistake.title);
        findings << QJsonObject{{"id", QString::fromStdString(finding.mistake.id)},
                                {"hint", CheckWording::hintOf(finding)},
                                {"cases", finding.cases}};
    }
    QJsonArray groups;
    for (const check::GroupResult& group : report->groups) {
        groups << QJsonObject{{"name", QString::fromStdString(group.name)},
                              {"cases", group.cases},
                              {"failed", group.failed},
                              {"slipped", group.slipped}};
    }
    QJsonArray suspects;
    for (const LineHints::Suspect& suspect : report->hints.suspects) {
        suspects << QJsonObject{{"file", suspect.file}, {"line", suspect.line}, {"why", suspect.why}};
    }
    const std::optional<LineHints::Repair>& repair = report->hints.repair;
    return {{"passed", report->passed()},
            {"suspects", suspects},
            {"repair", repair ? QJsonValue(QJsonObject{{"file", repair->file},
                                                       {"line", repair->line},
                                                       {"before", repair->before},
                                                       {"after", repair->after}})
                              : QJsonValue()},
            {"cases", report->cases},
            {"failed", report->failed},
            {"unsettled", report->unsettled},
            {"slipped", report->slipped},
            {"smallest", report->smallest ? QJsonValue(jsonOf(*report->smallest)) : QJsonValue()},
            {"mistakes", mistakes},
            {"findings", findings},
            {"common", QJsonArray::fromStringList(CheckWording::common(*report))},
            {"remarks",
             QJsonArray::fromStringList(CheckWording::remarks(*report) + CheckWording::notes(*report))},
            {"program", program},
            {"nearLimit", report->isNearLimit},
            {"confined", report->confinement == Confinement::Confined},
            {"groups", groups}};
}

} // namespace chalkgrid::ui
