#pragma once

#include "ui/marking/sheet/grade_sheet.h"

class QWidget;

namespace chalkgrid::ui {

/// Nothing if the teacher backs out.
[[nodiscard]] std::optional<MarkingRule> askForRule(QWidget* parent, const MarkingRule& rule,
                                                    const std::vector<std::string>& groups);

/// Has her choose the sheet's columns. Returns false if she backs out.
[[nodiscard]] bool askForColumns(QWidget* parent, GradeSheet& sheet);

} // namespace chalkgrid::ui
