#pragma once

#include "ui/board/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& ticTacToeGame();

} // namespace chalkgrid::ui
