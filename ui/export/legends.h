#pragma once

#include <QString>

namespace chalkgrid::ui {

/// What a student needs to read a game's boards on paper, by Game::id.
[[nodiscard]] QString legendOf(const QString& game);

} // namespace chalkgrid::ui
