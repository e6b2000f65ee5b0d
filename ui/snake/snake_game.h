#pragma once

#include "ui/board/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& snakeGame();

} // namespace chalkgrid::ui
