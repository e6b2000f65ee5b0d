#pragma once

#include "ui/model/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& snakeGame();

} // namespace chalkgrid::ui
