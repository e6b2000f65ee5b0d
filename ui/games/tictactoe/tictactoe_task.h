#pragma once

#include "ui/model/board/comparison.h"
#include "ui/runner/program/task.h"

namespace chalkgrid::ui {

[[nodiscard]] const ProgrammingTask& ticTacToeTask();

[[nodiscard]] Comparison compareTicTacToe(const check::Case& asked, const check::Answer& answer);

} // namespace chalkgrid::ui
