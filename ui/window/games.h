#pragma once

#include "ui/model/game.h"

namespace chalkgrid::ui {

/// In the order of their tabs.
[[nodiscard]] const Games& allGames();

/// Null if there is none with this id.
[[nodiscard]] const Game* findGame(const QString& id);

} // namespace chalkgrid::ui
