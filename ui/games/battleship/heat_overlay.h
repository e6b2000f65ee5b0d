#pragma once

#include "engine/battleship/analysis/heat_map.h"
#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// Colours the cells not yet shot, with their percentages and a legend.
[[nodiscard]] OverlayPtr heatOverlay(const battleship::HeatMap& map, const battleship::Knowledge& knowledge);

/// From 0 to 1. Heat always goes away from the water's lightness, so that it reads without colour too.
[[nodiscard]] QColor heatColour(const Theme& theme, double heat);

/// A whole percentage, without the sign. It is 0 or 100 only where that is the very chance.
[[nodiscard]] QString percentOf(double chance);
/// For choosing between singular and plural, since there can be more layouts than an int holds.
[[nodiscard]] int pluralCount(std::uint64_t layouts);

} // namespace chalkgrid::ui
