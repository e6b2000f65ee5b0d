#pragma once

#include "ui/model/board/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& battleshipGame();

} // namespace chalkgrid::ui
