#pragma once

#include "engine/battleship/ocean.h"
#include "ui/model/paint/canvas.h"

// The pieces of Battleship. Points are in cell units.
namespace chalkgrid::ui::battleship_art {

/// With its first cell at `at`.
void paintHull(const Canvas& canvas, const battleship::Boat& boat, QPointF at, const QColor& colour);
/// The hull with its ID on every part.
void paintBoat(const Canvas& canvas, const battleship::Boat& boat, QPointF at, const QColor& colour);
/// The mark of a hit or a miss, or the number that the cell holds.
void paintShot(const Canvas& canvas, Cell cell, int value, bool asNumber, double scale = 1);
void paintCrosshair(const Canvas& canvas, Cell cell);

} // namespace chalkgrid::ui::battleship_art
