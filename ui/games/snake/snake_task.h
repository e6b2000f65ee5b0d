#pragma once

#include "engine/snake/board.h"
#include "ui/model/board/comparison.h"
#include "ui/runner/program/task.h"

namespace chalkgrid::ui {

[[nodiscard]] const ProgrammingTask& snakeTask(snake::Variant variant = {});

[[nodiscard]] Comparison compareSnake(snake::Variant variant, const check::Case& asked,
                                      const check::Answer& answer);

} // namespace chalkgrid::ui
