#include "ui/runner/program/line_hints.h"

#include "ui/base/json.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

class HintText {
    Q_DECLARE_TR_FUNCTIONS(LineHints)

public:
    static QString deedOf(const hints::Suspect& suspect) {
        if (suspect.otherLine > 0) {
            return tr("small changes at lines %1 and %2").arg(suspect.line).arg(suspect.otherLine);
        }
        return (suspect.deed == hints::Deed::Moves        ? tr("line %1 in another place")
                : suspect.deed == hints::Deed::AddsBeside ? tr("one more statement next to line %1")
                                                          : tr("a small change to line %1"))
            .arg(suspect.line);
    }

    static QString whyOf(const hints::Suspect& suspect) {
        using Reason = hints::Suspect::Reason;
        switch (suspect.reason) {
        case Reason::Mends: return tr("With %1, the program passes every case.").arg(deedOf(suspect));
        case Reason::NeverTrue:
            return tr("Line %1 was never true, on any of the %L2 boards tried.")
                .arg(suspect.line)
                .arg(suspect.failing + suspect.passing);
        case Reason::Crashes:
            return tr("It crashes at line %1 on the smallest failing board.").arg(suspect.line);
        case Reason::LastBeforeCrash:
            return tr("Line %1 is the last that it comes to before the crash, on the smallest failing board.")
                .arg(suspect.line);
        case Reason::NeverEnds:
            return tr("The loop at line %1 goes on and on, on the smallest failing board.").arg(suspect.line);
        case Reason::Helps: break;
        }
        const QString boards =
            suspect.failing == 1 ? tr("the smallest failure")
            : suspect.mended == suspect.failing
                ? tr("all the failing boards tried")
                : tr("%1 of the %2 failing boards tried").arg(suspect.mended).arg(suspect.failing);
        const QString helps = tr("With %1, it gets %2 right.").arg(deedOf(suspect), boards);
        return suspect.broken == 0 ? helps
                                   : helps + u' ' +
                                         tr("But then it fails %1 of %2 boards that it passes now.")
                                             .arg(suspect.broken)
                                             .arg(suspect.passing);
    }

    static QString partOf(const hints::Suspect& suspect) {
        const QString function = QString::fromStdString(suspect.function);
        return function.isEmpty() ? tr("Look at lines %1 to %2.").arg(suspect.partFirst).arg(suspect.partLast)
                                  : tr("Look at lines %1 to %2, in %3().")
                                        .arg(suspect.partFirst)
                                        .arg(suspect.partLast)
                                        .arg(function);
    }
};

} // namespace

HintStep lastHintIn(const QJsonObject& object) {
    const qsizetype step =
        hintStepNames.indexOf(object.contains(u"hints") ? json::text(object, "hints") : "line");
    if (step < 0) {
        throw DataError(HintText::tr("\"hints\" must be one of: %1.").arg(hintStepNames.join(", ")), "hints");
    }
    return static_cast<HintStep>(step);
}

LineHints::LineHints(const hints::Diagnosis& diagnosis, const QStringList& files) {
    for (const hints::Suspect& one : diagnosis.suspects) {
        suspects.push_back({files[one.file], one.line, HintText::whyOf(one), HintText::partOf(one),
                            one.partFirst, one.partLast});
    }
    if (const std::optional<hints::Repair>& found = diagnosis.repair) {
        repair = {files[found->file], found->line, QString::fromStdString(found->before),
                  QString::fromStdString(found->after)};
    }
}

QString LineHints::Repair::sentence() const {
    const auto indentOf = [](const QString& text) {
        return text.size() - QString(text).remove(QRegularExpression(R"(\A\s+)")).size();
    };
    return (after.trimmed().isEmpty()             ? HintText::tr("It passes every case without line %1.")
            : after.trimmed() != before.trimmed() ? HintText::tr("It passes every case if line %1 becomes:")
            : indentOf(after) < indentOf(before)
                ? HintText::tr("It passes every case if line %1 is indented less:")
                : HintText::tr("It passes every case if line %1 is indented more:"))
        .arg(line);
}

LineHints LineHints::upTo(HintStep step) const {
    LineHints kept = *this;
    if (step < HintStep::Repair) {
        kept.repair.reset();
    }
    if (step < HintStep::Line) {
        kept.suspects.resize(step == HintStep::Part && !suspects.empty() ? 1 : 0);
        for (Suspect& suspect : kept.suspects) {
            suspect.line = suspect.partFirst;
            suspect.why = suspect.part;
        }
    }
    return kept;
}

} // namespace chalkgrid::ui
