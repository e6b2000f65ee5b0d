#pragma once

#include "ui/base/progress.h"
#include "ui/marking/class_list.h"
#include "ui/marking/result_cache.h"

namespace chalkgrid::ui {

struct ClassOptions {
    CheckOptions check;
    QString main; ///< Of each who has a file of this name, that is the program.
    DiskCache cache;
    /// Fills in a student's review, once their fingerprint is known. Called from any thread.
    std::function<void(Student&)> recall;
    QStringList upheld; ///< The inputs on which the teacher stands by the exercise, whatever the class says.
};

/// Checks several students at a time, and tells `progress` from any thread. Throws CheckError if the shared
/// files or the exercise cannot be used, and Cancelled.
void checkClass(const ProgrammingTask& task, ClassRun& run, ClassOptions options, const StopToken& stop,
                const Progress& progress = ignoreProgress);

/// For the feedback pages of a class that has been checked. Returns whether anyone has got one. Throws
/// Cancelled.
bool addHints(const ProgrammingTask& task, ClassRun& run, CheckOptions options, const DiskCache& cache,
              const StopToken& stop, const Progress& progress = ignoreProgress);

} // namespace chalkgrid::ui
