#pragma once

#include "ui/marking/class_list.h"

// Where a mark is not certain.
namespace chalkgrid::ui {

/// For a student who has been checked and tallied.
[[nodiscard]] Concerns concernsOf(const Student& student);

/// For when cases have been dropped. Right programs need not agree on a board that was never meant, so others
/// of its kind may be left.
void holdWhoStillFail(std::vector<Student>& students);

/// Looks for cases on which the otherwise right programs agree against the exercise, and holds the marks that
/// they touch. The teacher has `upheld` the exercise on some inputs.
[[nodiscard]] std::optional<Dispute>
findDispute(std::vector<Student>& students, const std::vector<check::Case>& cases, const QStringList& upheld);

} // namespace chalkgrid::ui
