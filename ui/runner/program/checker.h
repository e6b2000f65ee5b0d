#pragma once

#include "engine/check/check.h"
#include "ui/base/progress.h"
#include "ui/runner/program/find_program.h"

#include <QThread>

#include <variant>

namespace chalkgrid::ui {

struct CheckOptions {
    check::Settings settings{.workers = QThread::idealThreadCount()};
    int megabytes = usualMegabytes;
    bool confine = true; ///< Sources, where the system can. A command is never confined.
    Extras extras;
    QStringList dropped; ///< The inputs of cases that the teacher does not count.
};

/// Source files, or a command and its arguments.
using Submission = std::variant<HandIn, QStringList>;

enum class Confinement : std::uint8_t { NotAsked, Unavailable, Confined };

struct ProgramReport : check::Report {
    QString program;        ///< The file that ran; empty for a command.
    QStringList passedOver; ///< Other attempts at the task, and archives.
    Confinement confinement = Confinement::NotAsked;
    bool wasRefused = false; ///< It complained of something that confinement refuses.
};

using CheckResult = std::variant<ProgramReport, CheckError>;

[[nodiscard]] inline bool hasPassed(const CheckResult& result) {
    const auto* report = std::get_if<ProgramReport>(&result);
    return report != nullptr && report->passed();
}

/// Checks the hand-ins in one place, which share their options and tools. Any thread may use it.
class Checker {
public:
    /// `place` is the hand-in, or the class's folder. Throws CheckError if the shared files cannot be read.
    Checker(const ProgrammingTask& task, CheckOptions options, const Path& place, const StopToken& stop);

    /// These block until they are done, and throw Cancelled.
    [[nodiscard]] CheckResult check(const HandIn& handIn);
    /// The two halves of a check, which also throw CheckError.
    [[nodiscard]] FoundProgram build(const HandIn& handIn);
    [[nodiscard]] ProgramReport judge(const FoundProgram& program, const StopToken& stop,
                                      const Progress& progress = nullptr);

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
                                          const CheckOptions& options, const StopToken& stop);

} // namespace chalkgrid::ui
