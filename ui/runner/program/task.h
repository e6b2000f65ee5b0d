#pragma once

#include "engine/check/problem.h"
#include "engine/core/stop.h"
#include "ui/base/files.h"
#include "ui/runner/languages/function.h"
#include "ui/runner/languages/languages.h"
#include "ui/runner/program/line_hints.h"

#include <mutex>
#include <set>

namespace chalkgrid::ui {

/// The cases of a full check.
struct Suite {
    std::vector<std::string> groups;
    std::vector<check::Case> cases;
    bool hasFixedWords = true;
    QStringList doubts;   ///< What the teacher should know of their reach.
    QString whyAllShared; ///< Where students can have them all, and so pass by a table of the answers.
    std::set<std::string> samples; ///< The inputs whose answers students are shown.
};

/// The file that a student begins with.
struct Starter {
    QString name;
    QByteArray text;
};

/// What students are asked to program, and in which shapes they may hand it in. Where a teacher's program
/// defines it, all that takes a stop token may run that, and throws CheckError and Cancelled.
struct ProgrammingTask {
    using ProblemMaker = std::function<check::Problem(const StopToken&)>;

    QString id; ///< Names its folder in :/drivers.
    /// Quick. While the result lives, a teacher's programs stay built.
    ProblemMaker problemUntil;
    /// What may be written in place of a whole program.
    std::optional<Function> function;
    /// In its place, for a library: the driver for the file that holds that, and nothing for any other.
    std::function<std::optional<Driver>(const SourceFile&)> findDriver;
    QString accepts;     ///< What a student may hand in.
    std::string samples; ///< For an assignment, where the teacher gives none.
    QString ownWords;    ///< A regular expression for words that only an attempt at this task would hold.
    /// In place of the problem's own groups and cases.
    std::function<Suite(const StopToken&)> generate;
    /// Makes the files in packageFolder those of this very task.
    std::function<void(Files&)> adaptPackage;

    /// In place of the attachments in packageFolder.
    std::function<Starter(const Language&)> makeStarter;

    /// A failure of the function, as a call and its results. Null where an input holds many cases.
    std::function<check::Call(const std::string& input, const std::string& expected, const std::string& got)>
        describeCall;

    QByteArray fingerprint;               ///< Tells tasks with one id apart.
    HintStep lastHint = HintStep::Repair; ///< A students' copy allows no more than its teacher did.

    /// For a problem that runs no program.
    [[nodiscard]] static ProblemMaker always(check::Problem problem);

    [[nodiscard]] std::optional<Driver> driverFor(const SourceFile& source) const;
    /// Whether its words show that it was written for this task.
    [[nodiscard]] bool isAttempt(const SourceFile& source) const {
        return source.text.contains(QRegularExpression(ownWords, QRegularExpression::CaseInsensitiveOption));
    }
    [[nodiscard]] QString packageFolder() const { return ":/drivers/" + id + "/package"; }

    /// Generated on first use.
    [[nodiscard]] const Suite& suite(const StopToken& stop = {}) const;
    /// The problem with the suite's groups, as a check needs it.
    [[nodiscard]] check::Problem problemForSuite(const StopToken& stop = {}) const;

    mutable std::timed_mutex generating;
    mutable std::optional<Suite> generated;
};

} // namespace chalkgrid::ui
