#pragma once

#include "engine/check/check.h"
#include "ui/base/progress.h"
#include "ui/runner/program/find_program.h"
#include "ui/runner/program/line_hints.h"

#include <QThread>

#include <variant>

namespace chalkgrid::ui {

struct CheckOptions {
    check::Settings settings{.workers = QThread::idealThreadCount(), .isHasty = true};
    int megabytes = usualMegabytes;
    bool confine = true; ///< Sources, where the system can. A command is never confined.
    Extras extras;
    QStringList dropped; ///< The inputs of cases that the teacher does not count.
    HintStep lastHint = HintStep::Line;
};

/// Source files, or a command and its arguments.
using Submission = std::variant<HandIn, QStringList>;

enum class Confinement : std::uint8_t { NotAsked, Unavailable, Confined };

struct ProgramReport : check::Report {
    QString program;        ///< The file that ran; empty for a command.
    QStringList passedOver; ///< Other attempts at the task, and archives.
    Confinement confinement = Confinement::NotAsked;
    bool wasRefused = false; ///< It complained of something that confinement refuses.
    LineHints hints;         ///< Added after the verdict, by whoever wants them.
};

using CheckResult = std::variant<ProgramReport, CheckError>;

[[nodiscard]] inline bool hasPassed(const CheckResult& result) {
    const auto* report = std::get_if<ProgramReport>(&result);
    return report != nullptr && report->passed();
}

using FailureListener = decltype(check::Settings::onFailure);
using VerdictListener = std::function<void(const CheckResult&)>;

/// Checks the hand-ins in one place, which share their options and tools. Any thread may use it.
class Checker {
public:
    /// `place` is the hand-in, or the class's folder. Throws CheckError if the shared files cannot be read.
    Checker(const ProgrammingTask& task, CheckOptions options, const Path& place, const StopToken& stop);

    /// These block until they are done, and throw Cancelled.
    /// `onVerdict` hears the result as soon as there is one, and only with it are hints looked for then.
    [[nodiscard]] CheckResult check(const HandIn& handIn, const VerdictListener& onVerdict = nullptr);
    /// The two halves of a check, which also throw CheckError.
    [[nodiscard]] FoundProgram build(const HandIn& handIn);
    [[nodiscard]] ProgramReport judge(const FoundProgram& program, const StopToken& stop,
                                      const Progress& progress = nullptr,
                                      const FailureListener& onFailure = nullptr);

    /// Where the fault of a program that has failed may be, as far as the options allow. It takes seconds.
    [[nodiscard]] LineHints findHints(const FoundProgram& program, const ProgramReport& report,
                                      const StopToken& stop, check::Seconds time = check::Seconds(18));
    [[nodiscard]] HintStep lastHint() const { return std::min(options_.lastHint, task_.lastHint); }

    [[nodiscard]] Toolbox& toolbox() { return toolbox_; }
    /// The suite's, without the dropped ones.
    [[nodiscard]] std::vector<check::Case> cases(const StopToken& stop) const;

private:
    const ProgrammingTask& task_;
    check::Problem keptBuilt_; ///< A teacher's programs are built once for all the hand-ins.
    CheckOptions options_;
    Sources shared_;
    Toolbox toolbox_;
};

/// Builds it if need be, and checks it. It blocks until then, and throws Cancelled.
[[nodiscard]] CheckResult checkSubmission(const ProgrammingTask& task, const Submission& submission,
                                          const CheckOptions& options, const StopToken& stop,
                                          const VerdictListener& onVerdict = nullptr);

} // namespace chalkgrid::ui
