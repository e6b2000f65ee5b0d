#include "ui/runner/program/line_hints.h"

#include "ui/base/json.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

class HintText {
    Q_DECLARE_TR_FUNCTIONS(LineHints)

public:
    static QString whyOf(const hints::Suspect& suspect) {
        // Of a sentence for a change, a move, an addition and two changes.
        const auto byDeed = [&](const QStringList& sentences) {
            return suspect.otherLine > 0 ? sentences[3].arg(suspect.line).arg(suspect.otherLine)
                                         : sentences[suspect.deed == hints::Deed::Moves        ? 1
                                                     : suspect.deed == hints::Deed::AddsBeside ? 2
                                                                                               : 0]
                                               .arg(suspect.line);
        };
        using Reason = hints::Suspect::Reason;
        switch (suspect.reason) {
        case Reason::Mends:
            return byDeed({tr("With a small change to line %1, the program passes every case."),
                           tr("With line %1 in another place, the program passes every case."),
                           tr("With one more statement next to line %1, the program passes every case."),
                           tr("With small changes at lines %1 and %2, the program passes every case.")});
        case Reason::NeverTrue:
            return tr("Line %1 was never true, on the one board tried.|Line %1 was never true, on any of the "
                      "%Ln boards tried.",
                      nullptr, suspect.failing + suspect.passing)
                .arg(suspect.line);
        case Reason::Crashes:
            return tr("It crashes at line %1 on the smallest failing board.").arg(suspect.line);
        case Reason::LastBeforeCrash:
            return tr("Line %1 is the last that it comes to before the crash, on the smallest failing board.")
                .arg(suspect.line);
        case Reason::NeverEnds:
            return tr("The loop at line %1 goes on and on, on the smallest failing board.").arg(suspect.line);
        case Reason::Helps: break;
        }
        QString helps;
        if (suspect.failing == 1) {
            helps =
                byDeed({tr("With a small change to line %1, it gets the smallest failure right."),
                        tr("With line %1 in another place, it gets the smallest failure right."),
                        tr("With one more statement next to line %1, it gets the smallest failure right."),
                        tr("With small changes at lines %1 and %2, it gets the smallest failure right.")});
        } else if (suspect.mended == suspect.failing) {
            helps = byDeed(
                {tr("With a small change to line %1, it gets all the failing boards tried right."),
                 tr("With line %1 in another place, it gets all the failing boards tried right."),
                 tr("With one more statement next to line %1, it gets all the failing boards tried right."),
                 tr("With small changes at lines %1 and %2, it gets all the failing boards tried right.")});
        } else {
            helps =
                byDeed(
                    {tr("With a small change to line %1, it gets %2 of the %3 failing boards tried right."),
                     tr("With line %1 in another place, it gets %2 of the %3 failing boards tried right."),
                     tr("With one more statement next to line %1, it gets %2 of the %3 failing boards tried "
                        "right."),
                     tr("With small changes at lines %1 and %2, it gets %3 of the %4 failing boards tried "
                        "right.")})
                    .arg(suspect.mended)
                    .arg(suspect.failing);
        }
        return suspect.broken == 0 ? helps
                                   : helps + u' ' +
                                         tr("But then it fails %1 of %n board that it passes now.|But then "
                                            "it fails %1 of %n boards that it passes now.",
                                            nullptr, suspect.passing)
                                             .arg(suspect.broken);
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
