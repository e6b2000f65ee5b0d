#pragma once

#include "ui/marking/sheet/grade_sheet.h"
#include "ui/marking/sheet/roll_call.h"

class QWidget;

namespace chalkgrid::ui {

class Session;

/// Nothing if the teacher backs out.
[[nodiscard]] std::optional<MarkingRule> askForRule(QWidget* parent, const MarkingRule& rule,
                                                    const check::Scheme& scheme);

/// Has her choose the sheet's columns. Returns false if she backs out.
[[nodiscard]] bool askForColumns(QWidget* parent, GradeSheet& sheet);

/// Has her give rows to those who have none, or change what she has given. Returns each one's label, which is
/// empty for no row; nothing if she backs out.
[[nodiscard]] std::map<const Student*, QString> askForRows(QWidget* parent, const RollCall& call);

enum class Ruling : std::uint8_t { Drop, Uphold };

/// Shows her the board. Nothing if she leaves it for later.
[[nodiscard]] std::optional<Ruling> askAboutDispute(QWidget* parent, const Session& session,
                                                    const Dispute& dispute);

} // namespace chalkgrid::ui
