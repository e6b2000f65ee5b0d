#pragma once

#include "ui/model/board/scene.h"

#include <QImage>

namespace chalkgrid::ui {

/// The part of a board that does not move, kept as an image and repainted only where it has changed.
class StillCache {
public:
    /// Returns where the image has changed.
    QRegion update(QSize size, double pixelRatio, const Geometry& geometry, const Theme& theme,
                   const Scene& scene, const Frame& frame);
    [[nodiscard]] const QImage& image() const { return image_; }

private:
    [[nodiscard]] QRect areaOf(const OverlayPtr& overlay, const Geometry& geometry, const Theme& theme) const;
    [[nodiscard]] std::vector<QRect> changedAreas(const Grid<int>& keys, const Highlights& highlights) const;

    QImage image_;
    Geometry geometry_;
    const Theme* theme_ = nullptr;
    OverlayPtr overlay_;
    QRect overlayArea_;
    Grid<int> keys_;
    Highlights highlights_;
};

/// What may be painted on: zoomed in, the board must stay off its numbers.
[[nodiscard]] QRect paintableArea(const Geometry& geometry);

} // namespace chalkgrid::ui
