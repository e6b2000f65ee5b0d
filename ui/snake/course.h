#pragma once

#include "ui/check/course.h"

namespace chalkgrid::ui {

[[nodiscard]] const Course& snakeCourse();

[[nodiscard]] Comparison compareSnake(const check::Case& asked, const check::Answer& answer);

} // namespace chalkgrid::ui
