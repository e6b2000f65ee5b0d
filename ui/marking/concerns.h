#pragma once

#include "ui/marking/class_list.h"

// Where a mark is not certain.
namespace chalkgrid::ui {

/// For a student who has been checked and tallied.
[[nodiscard]] Concerns concernsOf(const Student& student);

/// Looks for cases on which the otherwise right programs agree against the exercise, and holds the marks that
/// they touch. The teacher has `upheld` the exercise on some inputs.
[[nodiscard]] std::optional<Dispute>
findDispute(std::vector<Student>& students, const std::vector<check::Case>& cases, const QStringList& upheld);

} // namespace chalkgrid::ui
