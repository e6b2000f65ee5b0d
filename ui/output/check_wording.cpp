#include "ui/output/check_wording.h"

#include "engine/check/answers.h"
#include "engine/check/diagnose.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

using check::Ending;
using check::Remark;

QString section(const QString& title, const QString& text) {
    return '\n' + title + "\n    " + QString(text).replace('\n', "\n    ") + '\n';
}

QJsonObject jsonOf(const check::Failure& failure) {
    constexpr std::array kinds{"wrong answer", "crash", "timeout", "output limit"};
    const check::Run& run = failure.run;
    const std::size_t mostBytes = failure.expected.size() + 4096;
    return {{"kind", kinds[static_cast<int>(run.ending)]},
            {"input", QString::fromStdString(failure.input)},
            {"expected", QString::fromStdString(failure.expected)},
            {"got", QString::fromStdString(run.output.substr(0, mostBytes))},
            {"cause", QString::fromStdString(run.cause)},
            {"stderr", QString::fromStdString(run.errors)}};
}

} // namespace

QString CheckWording::translated(const std::string& engineText) {
    return QCoreApplication::translate("Engine", engineText.c_str());
}

QString CheckWording::hintOf(const check::Finding& finding) {
    QStringList sentences;
    for (const auto& [written, meant] : finding.spellings) {
        sentences << tr("It prints “%1” for “%2”.").arg(excerpt(written, 1), excerpt(meant, 1));
    }
    return (sentences << translated(finding.mistake.hint)).join(u' ');
}

QString CheckWording::number(qsizetype count) {
    return QLocale(QLocale::English).toString(count);
}

QString CheckWording::headline(const CheckResult& result) {
    const auto* report = std::get_if<ProgramReport>(&result);
    if (report == nullptr) {
        return std::get<CheckError>(result).message;
    }
    return report->passed() ? tr("Passes all %1 cases.").arg(number(report->cases))
                            : tr("Fails %1 of %2 cases.").arg(number(report->failed), number(report->cases));
}

QString CheckWording::status(const CheckResult& result) {
    if (const auto* error = std::get_if<CheckError>(&result)) {
        switch (error->kind) {
        case CheckError::Kind::NoProgram: return tr("no program");
        case CheckError::Kind::NeedsALook: return tr("needs a look");
        case CheckError::Kind::Unreadable:
        case CheckError::Kind::Setup: return tr("not checked");
        case CheckError::Kind::MissingTool: return tr("missing tool");
        case CheckError::Kind::CompileError: return tr("compile error");
        }
    }
    const auto& report = std::get<ProgramReport>(result);
    return report.passed() ? tr("passed") : kindOf(report.smallest->run.ending);
}

QString CheckWording::answerOf(const check::Answer& answer) {
    return answer.ending == Ending::Finished ? excerpt(answer.text, 3)
                                             : tr("(%1)").arg(kindOf(answer.ending));
}

QString CheckWording::score(const check::GroupResult& group) {
    return tr("%1 of %2").arg(number(group.cases - group.failed), number(group.cases));
}

QString CheckWording::kindOf(Ending ending) {
    switch (ending) {
    case Ending::Crash: return tr("crash");
    case Ending::Timeout: return tr("timeout");
    case Ending::OutputLimit: return tr("output limit");
    case Ending::Finished: break;
    }
    return tr("wrong answer");
}

QString CheckWording::ending(const check::Run& run) {
    switch (run.ending) {
    case Ending::Crash:
        return run.cause.empty() ? tr("The program crashes.")
                                 : tr("The program crashes (%1).").arg(QString::fromStdString(run.cause));
    case Ending::Timeout: return tr("The program does not end in time.");
    case Ending::OutputLimit: return tr("The program prints far too much, and was stopped.");
    case Ending::Finished: break;
    }
    return check::splitWords(run.output).empty() ? tr("The program prints nothing.")
           : run.cause.empty()                   ? tr("The program gives a wrong answer.")
                               : tr("The program gives a wrong answer. %1").arg(excerpt(run.cause, 1));
}

QStringList CheckWording::adviceOn(const check::Failure& failure) {
    const check::Run& run = failure.run;
    const bool answered = check::sameWords(failure.expected, run.output) ||
                          check::isRightAmongOtherText(failure.expected, run.output);
    if (answered && run.ending == Ending::Timeout) {
        return {tr("It prints the right answer, but must then end by itself when the input does.")};
    }
    if (answered && run.ending == Ending::Crash) {
        return {tr("It prints the right answer first. Does it then wait for more input, end with a status "
                   "other than 0, "
                   "or free memory after writing outside an array?")};
    }
    if (run.output.find(std::to_string(heapPattern / 1000)) != std::string::npos) {
        return {tr("A number near %1 comes from memory that was never set.").arg(heapPattern)};
    }
    return {};
}

QStringList CheckWording::mistakes(const check::Report& report) {
    QStringList titles;
    for (const check::Finding& finding : report.findings) {
        titles << translated(finding.mistake.title);
    }
    switch (report.remark) {
    case Remark::OnlyFirstCase: return titles << tr("Only the first board is answered");
    case Remark::StateLeftOver: return titles << tr("A board fails only after another");
    case Remark::ManyCases: return titles << tr("It fails only on many boards at once");
    default: return titles;
    }
}

QStringList CheckWording::remarks(const check::Report& report) {
    QStringList remarks;
    switch (report.remark) {
    case Remark::None: break;
    case Remark::OtherText:
        if (std::ranges::none_of(report.findings, [](const check::Finding& finding) {
                return finding.mistake.id == check::otherText.id;
            })) {
            remarks << tr("Here the right answer is printed, but among other text.");
        }
        break;
    case Remark::OnlyFirstCase:
        remarks << tr(
            "It is right on each of these two boards alone, but answers only the first when given both. "
            "It must read its input to the end.");
        break;
    case Remark::StateLeftOver:
        remarks << tr(
            "It is right on each of these two boards alone, and fails only when one comes after the "
            "other. Is state left over from the first?");
        break;
    case Remark::ManyCases:
        remarks << tr("No single board was found to fail: it took these %1 in one input.")
                       .arg(number(std::ssize(report.smallest->cases)));
        break;
    case Remark::Unsteady:
        remarks << tr(
            "It failed on this input once, but not when given it again. Chance, timing or memory that "
            "was never set may be at work.");
        break;
    }
    switch (report.memoryEffect) {
    case check::MemoryEffect::None: break;
    case check::MemoryEffect::RightOnZeros:
        remarks << tr(
            "It gets this right if new memory happens to hold zeros, and wrong if it holds anything else.");
        break;
    case check::MemoryEffect::RightOnPattern:
        remarks << tr(
            "It gets this wrong if new memory holds zeros, as it often does, and right on other contents.");
        break;
    case check::MemoryEffect::WrongInTwoWays:
        remarks << tr("Its answer changes with what new memory happens to hold.");
        break;
    }
    if (report.smallest) {
        remarks << adviceOn(*report.smallest);
    }
    if (!report.fullyShrunk) {
        remarks << tr("The search for a smaller input was cut short.");
    }
    if (report.unsettled > 0) {
        remarks
            << tr("%1 of the failed cases were not judged one by one: the program crashed, hung or lost step "
                  "too often for that.")
                   .arg(number(report.unsettled));
    }
    return remarks;
}

QStringList CheckWording::common(const check::Report& report) {
    const auto counted = [](const check::SharedFeature& feature) {
        return (feature.failing == feature.cases
                    ? tr("%1 (all %2 such cases fail)").arg(translated(feature.clause), number(feature.cases))
                    : tr("%1 (%2 of the %3 such cases fail)")
                          .arg(translated(feature.clause), number(feature.failing), number(feature.cases)));
    };
    QStringList sentences;
    for (const check::SharedFeature& feature : report.common) {
        if (sentences.size() == 2) {
            sentences.back().insert(sentences.back().size() - 1, tr(", and %1").arg(counted(feature)));
        } else if (feature.failing == feature.failed) {
            sentences << tr("In every failing case, %1.").arg(counted(feature));
        } else {
            sentences << tr("In %1 of the %2 failing cases, %3.")
                             .arg(number(feature.failing), number(feature.failed), counted(feature));
        }
    }
    return sentences;
}

QStringList CheckWording::notes(const ProgramReport& report) {
    QStringList notes;
    if (!report.passedOver.isEmpty()) {
        notes << tr("Also handed in, but not checked: %1.").arg(report.passedOver.join(", "));
    }
    if (report.wasRefused) {
        notes << tr(
            "Its standard error shows that it was refused something. A checked program is confined: it reads "
            "only the system's files and its own, writes only in its working folder, and has no network.");
    }
    if (report.confinement == Confinement::Unavailable) {
        notes << tr("The program was not confined, since this computer cannot do that.");
    }
    return notes;
}

QString CheckWording::confinement() {
    const QString reason = whyNoConfinement();
    return reason.isEmpty() ? tr("Source files are built and run confined: away from your files, and with no "
                                 "network. A command runs with your rights.")
                            : tr("This computer cannot confine programs: %1. They run with your rights, so "
                                 "check only code that you would run yourself.")
                                  .arg(reason);
}

QString CheckWording::programOf(const CheckResult& result) {
    return std::visit([](const auto& either) { return either.program; }, result);
}

QString CheckWording::excerpt(std::string_view text, int mostLines) {
    constexpr std::size_t mostBytes = 32 * 1024;
    constexpr qsizetype mostColumns = 160;
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    QString start = QString::fromUtf8(text.substr(0, mostBytes).data(),
                                      static_cast<qsizetype>(std::min(text.size(), mostBytes)));
    QStringList lines = start.remove('\r').replace(control, QString(QChar::ReplacementCharacter)).split('\n');
    while (!lines.isEmpty() && lines.back().trimmed().isEmpty()) {
        lines.pop_back();
    }
    if (lines.size() > mostLines || text.size() > mostBytes) {
        lines = lines.mid(0, mostLines) << "…";
    }
    for (QString& line : lines) {
        line = line.size() > mostColumns ? line.left(mostColumns) + "…" : line;
    }
    return lines.isEmpty() ? tr("(nothing)") : lines.join('\n');
}

std::pair<QString, QString> CheckWording::outputs(const check::Failure& failure) {
    constexpr std::size_t linesBefore = 12;
    const std::vector<std::string_view> expected = check::splitLines(failure.expected);
    const std::vector<std::string_view> got = check::splitLines(failure.run.output);
    std::size_t same = 0;
    while (same < std::min(expected.size(), got.size()) && check::sameWords(expected[same], got[same])) {
        ++same;
    }
    const auto shown = [same](std::string_view text, const std::vector<std::string_view>& lines) {
        if (same <= 2 * linesBefore) {
            return excerpt(text);
        }
        return "…\n" +
               excerpt(text.substr(text.rfind('\n', lines[same - linesBefore].data() - text.data()) + 1));
    };
    return {shown(failure.expected, expected), shown(failure.run.output, got)};
}

QString CheckWording::plainText(const CheckResult& result) {
    QString text = headline(result) + '\n';
    if (const QString program = programOf(result); !program.isEmpty()) {
        text += tr("Program: %1").arg(program) + '\n';
    }
    const auto* report = std::get_if<ProgramReport>(&result);
    if (report == nullptr) {
        const QString& details = std::get<CheckError>(result).details;
        return details.isEmpty() ? text : text + excerpt(details.toStdString()) + '\n';
    }
    for (const QString& note : notes(*report)) {
        text += note + '\n';
    }
    for (const check::Finding& finding : report->findings) {
        text += section(tr("%1 (%2 of them).").arg(translated(finding.mistake.title), number(finding.cases)),
                        hintOf(finding));
    }
    if (!report->common.empty()) {
        text += section(tr("What the failures have in common:"), common(*report).join(u'\n'));
    }
    if (const auto& failure = report->smallest) {
        const auto [expected, got] = outputs(*failure);
        text += section(tr("Smallest failing input:"), excerpt(failure->input));
        text += section(tr("Expected:"), expected) + section(tr("Got:"), got);
        if (!failure->run.errors.empty()) {
            text += section(tr("Standard error:"), excerpt(failure->run.errors, 12));
        }
        text += '\n' + (QStringList(ending(failure->run)) + remarks(*report)).join('\n') + '\n';
    }
    QStringList groups;
    for (const check::GroupResult& group : report->groups) {
        const QString line = translated(group.name).leftJustified(26) + score(group).rightJustified(17);
        groups << (group.failed > 0 ? line + "  " + tr("failed") : line);
    }
    return text + section(tr("Cases passed, by group:"), groups.join('\n'));
}

QJsonObject jsonOf(const CheckResult& result) {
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
        groups << QJsonObject{
            {"name", QString::fromStdString(group.name)}, {"cases", group.cases}, {"failed", group.failed}};
    }
    return {{"passed", report->passed()},
            {"cases", report->cases},
            {"failed", report->failed},
            {"unsettled", report->unsettled},
            {"smallest", report->smallest ? QJsonValue(jsonOf(*report->smallest)) : QJsonValue()},
            {"mistakes", mistakes},
            {"findings", findings},
            {"common", QJsonArray::fromStringList(CheckWording::common(*report))},
            {"remarks",
             QJsonArray::fromStringList(CheckWording::remarks(*report) + CheckWording::notes(*report))},
            {"program", program},
            {"confined", report->confinement == Confinement::Confined},
            {"groups", groups}};
}

} // namespace chalkgrid::ui
