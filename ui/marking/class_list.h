#pragma once

#include "ui/marking/marking_rule.h"
#include "ui/marking/student.h"

namespace chalkgrid::ui {

struct ClassRun {
    Path folder; ///< Or archive, as the teacher gave it.
    std::vector<Student> students;
    QStringList otherFiles; ///< Such as a roster, that are nobody's program.
    Platform platform = Platform::Plain;
    QString wrapper; ///< The folder inside it that holds the students, if one does.
    MarkingRule rule;

    /// What kept students from being checked through no fault of theirs, each cause once.
    [[nodiscard]] std::vector<CheckError> teachersTrouble() const;
};

/// By its names alone. Plain for a folder or archive that is no platform's download, or cannot be read.
[[nodiscard]] Platform platformOf(const Path& path);

/// The students in a folder or archive, with no results yet. In a plain one, each subfolder is a student, and
/// so is each file that may hold a program. `isOurs` tells the entries that Chalkgrid wrote. Throws
/// CheckError if there is nobody, and Cancelled.
[[nodiscard]] ClassRun listClass(const ProgrammingTask& task, const Path& path, const Extras& extras,
                                 const std::function<bool(const Path&)>& isOurs, const StopToken& stop = {});

} // namespace chalkgrid::ui
