#pragma once

#include "ui/games/snake/snake_scene.h"
#include "ui/model/board/gesture.h"

namespace chalkgrid::ui::snake_gestures {

/// The position that an edit starts from.
struct Shown {
    ScenePtr held;
    int position = 0;

    [[nodiscard]] const SnakeScene& scene() const { return held->as<SnakeScene>(); }
    [[nodiscard]] snake::Drawing drawing() const { return scene().drawingAt(position); }
    /// With this drawing in its place, and those saved moves that still hold. If the earlier ones still lead
    /// to it they stay too; else it is a new start.
    [[nodiscard]] Edit editTo(const QString& name, const snake::Drawing& after) const;
};

/// By what is in the cell: draws a new snake, pulls an end, slides the body, or moves one tile.
[[nodiscard]] GesturePtr reshape(const Shown& shown, Cell cell);

/// Builds walls along the drag, or clears them if it starts on one.
[[nodiscard]] GesturePtr paintWalls(const Shown& shown, Cell cell);

/// Carries the one apple, wherever it was before.
[[nodiscard]] GesturePtr carryApple(const Shown& shown, Cell cell);

} // namespace chalkgrid::ui::snake_gestures
