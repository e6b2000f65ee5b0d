#include "ui/runner/program/line_hints.h"

#include "ui/base/json.h"

#include <QCoreApplication>

namespace chalkgrid::ui {
namespace {

class HintText {
    Q_DECLARE_TR_FUNCTIONS(LineHints)

public:
    static QString whyOf(const hints::Suspect& suspect) {
        using Reason = hints::Suspect::Reason;
        switch (suspect.reason) {
        case Reason::Mends:
            return (suspect.lacksStatement
                        ? tr("With one more statement next to line %1, the program passes every case.")
                        : tr("With a small change to line %1, the program passes every case."))
                .arg(suspect.line);
        case Reason::NeverTrue:
            return tr("Line %1 was never true, on any of the %L2 boards tried.")
                .arg(suspect.line)
                .arg(suspect.failing + suspect.passing);
        case Reason::Crashes:
            return tr("It crashes at line %1 on the smallest failing board.").arg(suspect.line);
        case Reason::NeverEnds:
            return tr("The loop at line %1 goes on and on, on the smallest failing board.").arg(suspect.line);
        case Reason::Helps: break;
        }
        const QString boards =
            suspect.failing == 1 ? tr("the smallest failure")
            : suspect.mended == suspect.failing
                ? tr("all %1 failing boards tried").arg(suspect.failing)
                : tr("%1 of the %2 failing boards tried").arg(suspect.mended).arg(suspect.failing);
        const QString helps =
            (suspect.lacksStatement ? tr("One more statement next to line %1 puts right %2.")
                                    : tr("A small change to line %1 puts right %2."))
                .arg(suspect.line)
                .arg(boards);
        return suspect.broken == 0
                   ? helps
                   : helps + u' ' +
                         tr("It spoils %1 of %2 that pass.").arg(suspect.broken).arg(suspect.passing);
    }

    static QString partOf(const hints::Suspect& suspect) {
        const QString function = QString::fromStdString(suspect.function);
        return function.isEmpty() ? tr("Look at lines %1 to %2.").arg(suspect.partFirst).arg(suspect.partLast)
                                  : tr("Look at lines %1 to %2, in %3.")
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
