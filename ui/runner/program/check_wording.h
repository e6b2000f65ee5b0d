#pragma once

#include "ui/runner/program/checker.h"

#include <QCoreApplication>

namespace chalkgrid::ui {

/// Whether the right answer is in the output, however the run ended.
[[nodiscard]] bool hasAnswered(const check::Failure& failure);

/// The sentences of a report, the same in the window, on the command line and on a feedback page.
class CheckWording {
    Q_DECLARE_TR_FUNCTIONS(CheckWording)

public:
    [[nodiscard]] static QString groupName(const std::string& name);
    [[nodiscard]] static QString hintOf(const check::Finding& finding);
    [[nodiscard]] static QString number(qsizetype count);

    [[nodiscard]] static QString headline(const CheckResult& result);
    /// A word or two, for a table.
    [[nodiscard]] static QString status(const CheckResult& result);
    /// A short answer, or in brackets why there is none.
    [[nodiscard]] static QString answerOf(const check::Answer& answer);
    /// The right answers, form aside, out of all.
    [[nodiscard]] static QString score(const check::GroupResult& group);
    [[nodiscard]] static QString ending(const check::Run& run);
    /// What the call did, and should have done, with no full stop. A long board is left out.
    [[nodiscard]] static QString ending(const check::Call& call, const check::Run& run);
    /// In a few words each, for a table: the known mistakes, or that no board fails alone.
    [[nodiscard]] static QStringList mistakes(const check::Report& report);
    /// What else there is to know about the smallest failure and the counts, a sentence or two each.
    [[nodiscard]] static QStringList remarks(const check::Report& report);
    /// What the failing cases have in common, a sentence for each feature.
    [[nodiscard]] static QStringList common(const check::Report& report);
    /// What else there is to know about how it was run: the files passed over, its time, and confinement.
    [[nodiscard]] static QStringList notes(const ProgramReport& report);
    /// What a program from source can and cannot do on this computer.
    [[nodiscard]] static QString confinement();
    /// The file that was built or run; empty if none was.
    [[nodiscard]] static QString programOf(const CheckResult& result);

    /// A program's input or output, cut to a readable length and without control characters.
    [[nodiscard]] static QString excerpt(std::string_view text, int mostLines = 40);
    /// The same for standard error, of which both ends are kept.
    [[nodiscard]] static QString errors(std::string_view text);
    /// The expected and the actual output. Long ones start shortly before the first line that differs.
    [[nodiscard]] static std::pair<QString, QString> outputs(const check::Failure& failure);

private:
    [[nodiscard]] static QStringList adviceOn(const check::Failure& failure);
    /// With %1 for its clause.
    [[nodiscard]] static QString sentenceOn(const check::SharedFeature& feature);
    [[nodiscard]] static QString kindOf(check::Ending ending);
};

} // namespace chalkgrid::ui
