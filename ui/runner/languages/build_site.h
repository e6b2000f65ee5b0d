#pragma once

#include "ui/runner/languages/language.h"
#include "ui/runner/languages/toolbox.h"
#include "ui/runner/system/workspace.h"

#include <atomic>

namespace chalkgrid::ui {

/// The processor time that the builds and trial runs of one hand-in may take. Any thread may use it.
class TimeBudget {
public:
    [[nodiscard]] check::Seconds left() const {
        return check::Seconds(120) - std::chrono::microseconds(spent_);
    }
    [[nodiscard]] bool isSpent() const { return left().count() <= 0; }
    void spend(check::Seconds time) {
        spent_ += std::chrono::duration_cast<std::chrono::microseconds>(time).count();
    }

private:
    std::atomic<std::int64_t> spent_ = 0;
};

/// One way to make a program of a hand-in.
struct Recipe {
    const Sources& sources;  ///< All that it may draw on.
    const SourceFile& start; ///< One of them: the file with main, or the one that the driver is for.
    std::optional<Driver> driver;
    SourceRefs
        rivals; ///< Those that could be the program themselves, and are drawn on only as a last resort.
    bool records = false;               ///< Its launches run the recorder.
    std::shared_ptr<TimeBudget> budget; ///< Null for a whole one of its own.
    /// Makes it a build with trial edits, which has only a host, on this fill of memory.
    std::optional<std::size_t> trialFill;
    QString standard; ///< Of C or C++, where it is known to need this one.

    [[nodiscard]] SourceRefs ownSources() const;
    /// The same way, from a copy of the sources.
    [[nodiscard]] Recipe from(const Sources& copy) const;
};

/// The folder in which one program is built. The sources are in src/ and all else beside it, so no name of
/// the student's can clash or pass for an option.
class BuildSite {
public:
    BuildSite(Toolbox& tools, const Workspace& workspace, Launcher& launcher,
              std::shared_ptr<TimeBudget> budget, StopToken stop);

    Toolbox& toolbox;

    [[nodiscard]] QString path(const QString& name = {}) const;
    /// Each gives the file's name from this folder.
    QString put(const QString& name, const QByteArray& bytes) const;
    QString putResource(const QString& resource) const;
    [[nodiscard]] static QString nameOf(const SourceFile& source) { return "src/" + source.name; }

    struct Outcome {
        bool worked = false;
        QString words; ///< Its errors or warnings.
    };
    /// Runs a tool here. Throws CheckError once the budget is spent.
    [[nodiscard]] Outcome run(const Tool& tool, const QStringList& arguments) const;
    /// The same, with the words only if it fails.
    [[nodiscard]] std::optional<QString> attempt(const Tool& tool, const QStringList& arguments) const;
    /// A tool's or a program's complaints, with the files named as the student knows them.
    [[nodiscard]] QString withoutOwnFolders(QString text) const;
    /// Those of the student's sources, a line each.
    [[nodiscard]] QString pathsOfOwn(const Recipe& recipe) const;
    /// The start of a launch of the built program.
    [[nodiscard]] Launch launchOf(const Tool& tool, const QStringList& arguments) const;

private:
    const Workspace& workspace_;
    Launcher& launcher_;
    std::shared_ptr<TimeBudget> budget_;
    StopToken stop_;
};

[[nodiscard]] CheckError compileError(const QString& details, const QString& advice = {});

/// What an int on the heap that was never set reads as, on the pattern.
inline constexpr int heapPattern = 0x5A5A5A5A;

} // namespace chalkgrid::ui
