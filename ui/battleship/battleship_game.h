#pragma once

#include "ui/board/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& battleshipGame();

} // namespace chalkgrid::ui
