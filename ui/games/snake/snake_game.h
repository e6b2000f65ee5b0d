#pragma once

#include "engine/snake/board.h"
#include "ui/model/board/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& snakeGame(snake::Variant variant = {});

} // namespace chalkgrid::ui
