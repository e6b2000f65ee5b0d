#pragma once

#include "ui/model/board/scene.h"
#include "ui/output/box.h"

namespace chalkgrid::ui {

/// The longer side of the board and its rim, in cells.
[[nodiscard]] double spanOf(const Surface& surface);

/// Cropped to the geometry's bounds. It shows only the cells in the geometry's window.
[[nodiscard]] Box boardBox(const Geometry& geometry, ThemeKind theme, ScenePtr scene, Frame frame);
[[nodiscard]] Box blankBoardBox(const Geometry& geometry, ThemeKind theme);

} // namespace chalkgrid::ui
