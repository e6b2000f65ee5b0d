#pragma once

#include "ui/check/course.h"

namespace chalkgrid::ui {

[[nodiscard]] const Course& ticTacToeCourse();

} // namespace chalkgrid::ui
