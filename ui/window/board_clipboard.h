#pragma once

#include "ui/model/board/game.h"

namespace chalkgrid::ui {

/// Puts the board's text on the clipboard and, for Chalkgrid alone, what that text cannot say.
void copyAsText(const Game& game, const Scene& scene, const Frame& frame);

/// If this text was copied so from one of these games: that game, and a board with its size and settings.
[[nodiscard]] std::pair<const Game*, ScenePtr> originOfCopy(const QString& text, const Games& games);

} // namespace chalkgrid::ui
