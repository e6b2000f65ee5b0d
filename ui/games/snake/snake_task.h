#pragma once

#include "engine/snake/board.h"
#include "ui/model/comparison.h"
#include "ui/runner/task.h"

namespace chalkgrid::ui {

[[nodiscard]] const ProgrammingTask& snakeTask(snake::Variant variant = {});

[[nodiscard]] Comparison compareSnake(snake::Variant variant, const check::Case& asked,
                                      const check::Answer& answer);

} // namespace chalkgrid::ui
