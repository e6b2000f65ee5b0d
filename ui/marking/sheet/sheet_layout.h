#pragma once

#include "ui/marking/student.h"

namespace chalkgrid::ui {

/// Where a grade sheet has its headings and its students, and which cells say who those are.
struct SheetLayout {
    /// What a download may know a student by.
    enum class IdKind : std::uint8_t { MoodleParticipant, CanvasUser, Username, Email, OrgDefined, Other };

    struct Row {
        qsizetype index = 0;
        std::multimap<IdKind, QString> ids;
        QStringList names; ///< Each is whole, as "Ada Quill" or "Quill, Ada".
        QString group;
        QString label; ///< For the teacher. No two are the same.

        [[nodiscard]] QString id(IdKind kind) const {
            return ids.contains(kind) ? ids.find(kind)->second : QString();
        }
    };

    explicit SheetLayout(const QList<QStringList>& rows);

    qsizetype headingRow = 0;
    QStringList headings;
    QList<qsizetype> ownColumns; ///< Those of names, IDs and groups.
    bool isWorksheet = false;    ///< Moodle's, for one assignment.
    bool isCanvas = false;
    std::vector<Row> people; ///< Without totals and the like.
};

} // namespace chalkgrid::ui
