#pragma once

#include "ui/marking/class_list.h"

namespace chalkgrid::ui {

/// Which row of a grade sheet is whose. Nobody gets a row that could be another's.
struct RollCall {
    std::map<qsizetype, const Student*> studentOfRow;
    std::map<qsizetype, QString> participantOfRow; ///< Moodle's numbers.
    QStringList onlyInDownload;
    QStringList onlyInSheet;
    QStringList unclear; ///< They fit several rows, or the same as another.
};

/// The first row has the headings.
[[nodiscard]] RollCall callRoll(const QList<QStringList>& sheet, const ClassRun& run);

} // namespace chalkgrid::ui
