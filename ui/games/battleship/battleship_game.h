#pragma once

#include "ui/model/game.h"

namespace chalkgrid::ui {

[[nodiscard]] const Game& battleshipGame();

} // namespace chalkgrid::ui
