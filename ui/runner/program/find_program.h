#pragma once

#include "ui/runner/handin/hand_in.h"
#include "ui/runner/program/built_program.h"
#include "ui/runner/program/task.h"

namespace chalkgrid::ui {

/// The student's program, built.
struct FoundProgram {
    std::unique_ptr<BuiltProgram> built;
    QString name;             ///< Of the student's file that it starts from.
    Sources sources;          ///< That file, then the student's others that it uses.
    bool hasDriver = false;   ///< Ours, or the course's.
    QStringList passedOver;   ///< Other attempts at the task, and archives.
    bool restsOnTime = false; ///< A file that did not end in time has given way to it.

    // What it was built from, to build it again for recording.
    std::shared_ptr<const Sources> allSources;
    std::optional<Recipe> builtBy; ///< It refers to those.
    Files data;

    [[nodiscard]] const Recipe& recipe() const { return *builtBy; }
    /// The one that our driver calls; empty for a whole program or a library.
    [[nodiscard]] QString function() const { return builtBy->driver ? builtBy->driver->function : QString(); }
};

/// Finds out which of the files is the program, trying on a sample as few as it takes to tell. The shared
/// files only support it. Throws CheckError and Cancelled.
[[nodiscard]] FoundProgram findProgram(const ProgrammingTask& task, HandInFiles files, const Sources& shared,
                                       const QString& main, Toolbox& toolbox, check::Seconds timeout);

} // namespace chalkgrid::ui
