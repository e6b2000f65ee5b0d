#pragma once

#include "ui/marking/class_list.h"

namespace chalkgrid::ui {

/// The marks as a platform imports them.
struct Grades {
    Q_DECLARE_TR_FUNCTIONS(Grades)

public:
    QByteArray csv;
    QStringList notes; ///< What the teacher should know before she uploads it, a sentence each.
    /// Where a sheet tells them better than the download does, the paths of each student's feedback.
    std::optional<std::multimap<const Student*, QString>> feedbackNames;

    /// With the names for its %1, unless there are none.
    void addNote(const QString& sentence, const QStringList& names);
    /// Those that any form of them needs: who has no mark, and how to upload.
    void addLastNotes(const ClassRun& run);
};

/// For a cell of comments. Its brackets tell it from the teacher's words when an uploaded sheet comes round
/// again.
[[nodiscard]] QString commentInSheet(const Student& student);

/// In the form of the class's platform, as far as its download tells.
[[nodiscard]] Grades gradesOf(const ClassRun& run, const QString& title);

} // namespace chalkgrid::ui
