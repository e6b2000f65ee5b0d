#pragma once

#include "engine/snake/board.h"
#include "ui/model/gesture.h"

namespace chalkgrid::ui::snake_gestures {

/// The drawing as a new start.
[[nodiscard]] Edit editTo(const QString& name, snake::Drawing drawing, snake::Variant variant);

/// By what is in the cell: draws a new snake, pulls an end, slides the body, or moves one tile.
[[nodiscard]] GesturePtr reshape(const snake::Drawing& drawing, snake::Variant variant, Cell cell);

/// Builds walls along the drag, or clears them if it starts on one.
[[nodiscard]] GesturePtr paintWalls(const snake::Drawing& drawing, snake::Variant variant, Cell cell);

/// Carries the one apple, wherever it was before.
[[nodiscard]] GesturePtr carryApple(const snake::Drawing& drawing, snake::Variant variant, Cell cell);

} // namespace chalkgrid::ui::snake_gestures
