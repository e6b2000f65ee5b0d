#pragma once

#include "ui/base/progress.h"
#include "ui/runner/checker.h"

namespace chalkgrid::ui {

struct Student {
    QString name; ///< No two of a class are the same.
    HandIn handIn;
    CheckResult result;
};

struct ClassRun {
    Path folder;
    std::vector<Student> students;
    QStringList otherFiles; ///< Of the folder, such as a roster, that are nobody's program.

    /// What kept students from being checked through no fault of theirs, each cause once.
    [[nodiscard]] std::vector<CheckError> teachersTrouble() const;
};

/// Each subfolder is a student, and so is each file that may hold a program. They have no results yet.
/// `isOurs` tells the entries that Chalkgrid wrote. Throws CheckError if there is nobody.
[[nodiscard]] ClassRun listClass(const ProgrammingTask& task, const Path& folder, const Extras& extras,
                                 const std::function<bool(const Path&)>& isOurs);

/// Checks several students at a time, and tells `progress` from any thread. Of each who has a file named
/// `main`, that is the program. Throws CheckError if the shared files or the exercise cannot be used, and
/// Cancelled.
void checkClass(const ProgrammingTask& task, ClassRun& run, CheckOptions options, const QString& main,
                const std::stop_token& stop, const Progress& progress = ignoreProgress);

} // namespace chalkgrid::ui
