#pragma once

#include <QPainter>

#include <functional>

namespace chalkgrid::ui {

/// A few rectangles that hold all that this would paint on such a device. Nothing is drawn.
[[nodiscard]] QRegion areaPaintedBy(const QPaintDevice& like, const std::function<void(QPainter&)>& paint);

} // namespace chalkgrid::ui
