#pragma once

#include "ui/model/comparison.h"
#include "ui/runner/task.h"

namespace chalkgrid::ui {

[[nodiscard]] const ProgrammingTask& ticTacToeTask();

[[nodiscard]] Comparison compareTicTacToe(const check::Case& asked, const check::Answer& answer);

} // namespace chalkgrid::ui
