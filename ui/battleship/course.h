#pragma once

#include "ui/check/course.h"

namespace chalkgrid::ui {

[[nodiscard]] const Course& battleshipCourse();

[[nodiscard]] Comparison compareBattleship(const check::Case& asked, const check::Answer& answer);

} // namespace chalkgrid::ui
