#pragma once

#include "ui/marking/marking_rule.h"
#include "ui/marking/student.h"

namespace chalkgrid::ui {

/// Cases on which the otherwise right programs agree with each other, and not with the exercise.
struct Dispute {
    QStringList inputs;
    int programs = 0;
    check::Failure shown;
};

struct ClassRun {
    Path folder; ///< Or archive, as the teacher gave it.
    std::vector<Student> students;
    QStringList otherFiles; ///< Such as a roster, that are nobody's program.
    Platform platform = Platform::Plain;
    QString wrapper; ///< The folder inside it that holds the students, if one does.
    MarkingRule rule;
    std::shared_ptr<const check::Scheme> scheme; ///< Once it is checked.
    std::optional<Dispute> dispute;
    qsizetype dropped = 0; ///< Cases that do not count.

    /// What kept students from being checked through no fault of theirs, each cause once.
    [[nodiscard]] std::vector<CheckError> teachersTrouble() const;
};

/// By its names alone. Plain for a folder or archive that is no platform's download, or cannot be read.
[[nodiscard]] Platform platformOf(const Path& path);

/// Whether a plain folder holds several programs or folders of them.
[[nodiscard]] bool mayHoldAClass(const ProgrammingTask& task, const Path& folder);

/// The students in a folder or archive, with no results yet. In a plain one, each subfolder is a student, and
/// so is each file that may hold a program. `isOurs` tells the entries that Chalkgrid wrote. Throws
/// CheckError if there is nobody, and Cancelled.
[[nodiscard]] ClassRun listClass(const ProgrammingTask& task, const Path& path, const Extras& extras,
                                 const std::function<bool(const Path&)>& isOurs, const StopToken& stop = {});

} // namespace chalkgrid::ui
