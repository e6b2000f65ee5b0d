#pragma once

#include "ui/model/paint/canvas.h"

// What the games' overlays draw alike.
namespace chalkgrid::ui::overlay_art {

/// `share` of the way from one colour to the other.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double share);

/// Black or white, whichever reads better on it.
[[nodiscard]] QColor inkOn(const QColor& colour);

/// The tone's colour, or the text's where that would be too faint for a line, as on paper.
[[nodiscard]] QColor strongColour(const Theme& theme, Tone tone);

/// A rounded square, `inset` cells inside the cell.
void paintTile(const Canvas& canvas, Cell cell, double inset, const QBrush& fill, const QPen& outline);

} // namespace chalkgrid::ui::overlay_art
