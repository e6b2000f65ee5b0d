#pragma once

#include "ui/marking/class_list.h"
#include "ui/marking/sheet/sheet_layout.h"

namespace chalkgrid::ui {

/// Which row of a grade sheet is whose: by the teacher's word, the platform's ID or the very name. Nobody
/// gets a row that could be another's.
struct RollCall {
    using Row = SheetLayout::Row;

    struct Unmatched {
        const Student* student = nullptr;
        QString name;                   ///< Theirs, or that of one of their team.
        bool isUnclear = false;         ///< They fit several rows, or the same as another.
        const Row* suggested = nullptr; ///< A free row with a like name.
    };

    RollCall(const SheetLayout& sheet, const ClassRun& run);

    std::vector<std::pair<const Row*, const Student*>> matched; ///< In the sheet's order.
    std::vector<Unmatched> unmatched;
    std::vector<const Row*> free;
};

/// Whether a match by hand may be made with it.
[[nodiscard]] bool hasRowCalled(const SheetLayout& sheet, const QString& label);

} // namespace chalkgrid::ui
