#pragma once

#include "ui/model/comparison.h"
#include "ui/runner/task.h"

namespace chalkgrid::ui {

[[nodiscard]] const ProgrammingTask& snakeTask();

[[nodiscard]] Comparison compareSnake(const check::Case& asked, const check::Answer& answer);

} // namespace chalkgrid::ui
