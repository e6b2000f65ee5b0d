#include "ui/runner/program/check_wording.h"

#include "engine/check/answers.h"
#include "engine/check/diagnose.h"
#include "engine/grid/check/groups.h"
#include "ui/base/translation.h"

#include <QLocale>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

using check::Ending;
using check::Remark;

} // namespace

bool hasAnswered(const check::Failure& failure) {
    return !check::splitWords(failure.expected).empty() &&
           (check::sameWords(failure.expected, failure.run.output, check::Letters::AnyCase) ||
            check::isRightAmongOtherText(failure.expected, failure.run.output));
}

QString CheckWording::groupName(const std::string& name) {
    const std::string_view prefix = grid::answerGroupPrefix;
    return name.starts_with(prefix) ? tr("Answer: %1").arg(QString::fromStdString(name.substr(prefix.size())))
                                    : translated(name);
}

QString CheckWording::hintOf(const check::Finding& finding) {
    QStringList sentences;
    for (const auto& [written, meant] : finding.spellings) {
        sentences << tr("It prints “%1” for “%2”.").arg(excerpt(written, 1), excerpt(meant, 1));
    }
    return (sentences << translated(finding.mistake.hint)).join(u' ');
}

QString CheckWording::number(qsizetype count) {
    return QLocale().toString(count);
}

QString CheckWording::headline(const CheckResult& result) {
    const auto* report = std::get_if<ProgramReport>(&result);
    if (report == nullptr) {
        return std::get<CheckError>(result).message;
    }
    if (report->passed()) {
        return tr("Passes the one case.|Passes all %Ln cases.", nullptr, report->cases);
    }
    const QString failures = report->unsettled > 0 && report->unsettled < report->failed
                                 ? tr("Fails %1 of %2 cases, and %Ln more could not be judged.|Fails %1 of "
                                      "%2 cases, and %Ln more could not be judged.",
                                      nullptr, report->unsettled)
                                       .arg(number(report->failed - report->unsettled), number(report->cases))
                                 : tr("Fails %1 of %Ln case.|Fails %1 of %Ln cases.", nullptr, report->cases)
                                       .arg(number(report->failed));
    return report->slipped == 0 ? failures
           : report->isRightInContent()
               ? failures + u' ' + tr("Only the form is wrong.")
               : failures + u' ' +
                     tr("Form aside, it fails %1.").arg(number(report->failed - report->slipped));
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
    return report.passed()             ? tr("passed")
           : report.isRightInContent() ? tr("wrong form")
                                       : kindOf(report.smallest->run.ending);
}

QString CheckWording::answerOf(const check::Answer& answer) {
    return answer.ending == Ending::Finished ? excerpt(answer.text, 3)
                                             : tr("(%1)").arg(kindOf(answer.ending));
}

QString CheckWording::score(const check::GroupResult& group) {
    return tr("%1 of %2").arg(number(group.cases - group.failed + group.slipped), number(group.cases));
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
        if (const QString thrown = causeOfCrash(run.errors, {}); run.exitStatus && thrown != u".") {
            return tr("The program crashes (%1).").arg(thrown);
        }
        return run.cause.empty() ? tr("The program crashes.")
                                 : tr("The program crashes (%1).").arg(translated(run.cause));
    case Ending::Timeout:
        return run.excess == check::Excess::Waiting ? tr("The program waits, and does not end in time.")
                                                    : tr("The program does not end in time.");
    case Ending::OutputLimit: return tr("The program prints far too much, and was stopped.");
    case Ending::Finished: break;
    }
    return check::splitWords(run.output).empty() ? tr("The program prints nothing.")
           : run.cause.empty()                   ? tr("The program gives a wrong answer.")
                                                 : tr("The program gives a wrong answer. %1")
                                     .arg(excerpt(translated(run.cause).toStdString(), 1));
}

QString CheckWording::ending(const check::Call& call, const check::Run& run) {
    constexpr qsizetype longest = 70;
    const auto inOneLine = [](const std::string& text) { return excerpt(text, INT_MAX).simplified(); };
    QString text = inOneLine(call.text);
    text = text.size() > longest ? text.section(u'(', 0, 0) + "(…)" : text;
    const QString got = inOneLine(call.got);
    const QString expected = inOneLine(call.expected);
    switch (run.ending) {
    case Ending::Crash: return tr("%1 crashed").arg(text);
    case Ending::Timeout: return tr("%1 did not return in time").arg(text);
    case Ending::OutputLimit: return tr("%1 returned far too much").arg(text);
    case Ending::Finished: break;
    }
    if (!run.cause.empty()) {
        return tr("%1 returned a wrong result. %2")
            .arg(text, excerpt(translated(run.cause).toStdString(), 1).remove(QRegularExpression(R"(\.\z)")));
    }
    if (std::max(got.size(), expected.size()) > longest) {
        return (call.isInPlace ? tr("%1 left the board wrong") : tr("%1 returned a wrong result")).arg(text);
    }
    return (call.isInPlace ? tr("%1 left the board as %2, not %3") : tr("%1 returned %2, not %3"))
        .arg(text, got, expected);
}

QStringList CheckWording::adviceOn(const check::Failure& failure) {
    const check::Run& run = failure.run;
    const bool answered = hasAnswered(failure);
    if (answered && run.ending == Ending::Timeout) {
        return {tr("It prints the right answer, but must then end by itself when the input does.")};
    }
    if (answered && run.ending == Ending::Crash) {
        return {tr("It prints the right answer first. Does it then wait for more input, or free memory after "
                   "writing outside an array?")};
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
    case Remark::OnlyTogether:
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
                return finding.mistake.id == check::otherText.id ||
                       finding.mistake.id == check::secondAnswer.id;
            })) {
            remarks << tr("Here the right answer is printed, but among other text.");
        }
        break;
    case Remark::OnlyFirstCase:
        remarks << tr(
            "It is right on each of these two boards alone, but answers only the first when given both. "
            "It must read its input to the end.");
        break;
    case Remark::ReadsAsOne:
        remarks << tr("It is right on each of these two boards alone. Given both, it reads them as one. A "
                      "blank line ends each board.");
        break;
    case Remark::StateLeftOver:
        remarks << tr("It is right on each of these two boards alone, and wrong on the second when that "
                      "comes after the first. "
                      "Is state left over from the first? Is the second read from its very start?");
        break;
    case Remark::OnlyTogether:
        remarks << tr("It is right on each of these two boards alone, but not when one input holds both.");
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
    if (!report.isRightInContent()) {
        remarks << adviceOn(*report.smallest);
    }
    if (!report.fullyShrunk) {
        remarks << tr("The search for a smaller input was cut short.");
    }
    if (report.unsettled > 0) {
        remarks << tr("%Ln of the failed cases was not judged by itself: too many runs ended without an "
                      "answer for each board.|%Ln of the failed cases were not judged one by one: too many "
                      "runs ended without an answer for each board.",
                      nullptr, report.unsettled);
    }
    return remarks;
}

QStringList CheckWording::common(const check::Report& report) {
    QStringList sentences;
    for (const check::SharedFeature& feature : report.common) {
        sentences << sentenceOn(feature).arg(translated(feature.clause));
    }
    return sentences;
}

QString CheckWording::sentenceOn(const check::SharedFeature& feature) {
    const bool isOnlyThen = feature.failing == feature.failed;
    const bool isAlways = feature.failing == feature.cases;
    if (isOnlyThen) {
        return isAlways ? tr("It fails whenever %1, and only then.") : tr("It fails only when %1.");
    }
    if (isAlways) {
        return tr("It fails whenever %1.");
    }
    return 2 * feature.failing > feature.failed ? tr("In most of its failures, %1.")
                                                : tr("It often fails when %1.");
}

QStringList CheckWording::notes(const ProgramReport& report) {
    QStringList notes;
    if (!report.passedOver.isEmpty()) {
        notes << tr("Also handed in, but not checked: %1.").arg(report.passedOver.join(", "));
    }
    if (report.isNearLimit) {
        notes << tr("It came close to the time limit. On another computer the result may differ.");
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
                                 "network.")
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

QString CheckWording::errors(std::string_view text) {
    constexpr qsizetype keptAtEachEnd = 7;
    QStringList lines = excerpt(check::withoutMiddle(text, 8192), INT_MAX).split(u'\n');
    if (lines.size() > 2 * keptAtEachEnd + 1) {
        lines = lines.first(keptAtEachEnd) << "…" << lines.last(keptAtEachEnd);
    }
    return lines.join(u'\n');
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

} // namespace chalkgrid::ui
