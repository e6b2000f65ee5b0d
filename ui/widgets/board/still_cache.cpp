#include "ui/widgets/board/still_cache.h"

#include "ui/model/paint/board_painter.h"
#include "ui/widgets/board/painted_area.h"

namespace chalkgrid::ui {

QRect paintableArea(const Geometry& geometry) {
    return (geometry.window == geometry.boardAndRim() ? geometry.bounds() : geometry.window).toAlignedRect();
}

QRegion StillCache::update(QSize size, double pixelRatio, const Geometry& geometry, const Theme& theme,
                           const Scene& scene, const Frame& frame) {
    Grid<int> keys = scene.stillKeys(frame);
    Highlights highlights = highlightsOf(scene, frame);
    const bool resized = image_.size() != size * pixelRatio || image_.devicePixelRatio() != pixelRatio;
    const bool afresh = resized || geometry != geometry_ || &theme != theme_;
    if (resized) {
        image_ = QImage(size * pixelRatio, QImage::Format_RGB32);
        image_.setDevicePixelRatio(pixelRatio);
    }
    std::vector<QRect> areas = afresh ? std::vector{QRect({}, size)} : changedAreas(keys, highlights);
    if (afresh || frame.overlay != overlay_) {
        const QRect before = std::exchange(overlayArea_, areaOf(frame.overlay, geometry, theme));
        if (const QRect both = before | overlayArea_; !afresh) {
            std::erase_if(areas, [&](const QRect& area) { return both.contains(area); });
            areas.push_back(both);
        }
    }
    if (!areas.empty()) {
        QPainter painter(&image_);
        const Canvas canvas(painter, geometry, theme);
        for (const QRect& area : areas) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setClipRect(area);
            painter.fillRect(area, theme.window);
            painter.setRenderHint(QPainter::Antialiasing);
            if (!(geometry.board() & geometry.window).contains(area)) {
                paintNumbers(canvas);
            }
            painter.setClipRect(area & paintableArea(geometry));
            paintStillLayer(canvas, scene, frame, highlights, area & paintableArea(geometry));
        }
    }
    geometry_ = geometry;
    theme_ = &theme;
    overlay_ = frame.overlay;
    keys_ = std::move(keys);
    highlights_ = std::move(highlights);
    QRect changed;
    for (const QRect& area : areas) {
        changed |= area;
    }
    return changed;
}

QRect StillCache::areaOf(const OverlayPtr& overlay, const Geometry& geometry, const Theme& theme) const {
    // Measuring one that fills a large board would take as long as painting it.
    constexpr int mostMeasuredCells = 32 * 32;
    if (!overlay || geometry.surface.size.area() > mostMeasuredCells) {
        return overlay ? paintableArea(geometry) : QRect();
    }
    return areaPaintedBy(image_,
                         [&](QPainter& painter) {
                             const Canvas canvas(painter, geometry, theme);
                             overlay->paintUnder(canvas);
                             overlay->paintOver(canvas);
                         })
        .boundingRect();
}

std::vector<QRect> StillCache::changedAreas(const Grid<int>& keys, const Highlights& highlights) const {
    std::vector<QRect> areas;
    QRect all;
    const auto add = [&](Cell first, Cell last) {
        areas.push_back(geometry_.rectOf(first, last).toAlignedRect().adjusted(-1, -1, 1, 1));
        all |= areas.back();
    };
    if (keys != keys_) {
        for (const Cell cell : keys.cells()) {
            if (keys[cell] != keys_[cell]) {
                add(cell, cell);
            }
        }
    }
    for (const auto& [these, those] :
         {std::tie(highlights, highlights_), std::tie(highlights_, highlights)}) {
        for (const Highlight& highlight : these) {
            if (std::ranges::find(those, highlight) == those.end()) {
                add(highlight.first, highlight.last);
            }
        }
    }
    // Past this many, one large patch is quicker than all the small ones.
    const std::size_t mostPatches = 8 + keys.size().area() / 40;
    return areas.size() > mostPatches ? std::vector{all} : areas;
}

} // namespace chalkgrid::ui
