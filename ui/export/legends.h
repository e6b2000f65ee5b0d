#pragma once

#include <QString>

namespace chalkgrid::ui {

class Scene;

/// What a student needs to read a game's boards on paper, by Game::id.
[[nodiscard]] QString legendOf(const QString& game);

/// What the answer about a move depends on, and neither its question nor its picture tells. Mostly empty.
[[nodiscard]] QString givenFor(const Scene& scene, int move);

} // namespace chalkgrid::ui
