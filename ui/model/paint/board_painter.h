#pragma once

#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// The whole picture, for any device. The background round the board is left as it is.
void paintBoard(const Canvas& canvas, const Scene& scene, const Frame& frame);

/// Without numbers. While `hiding`, it shows the board before its first question.
void paintThumbnail(QPainter& painter, const QRectF& area, const Theme& theme, const Scene& scene,
                    bool hiding, unsigned options);
/// An empty board with its numbers.
void paintBlankBoard(const Canvas& canvas);

/// The parts of paintBoard, for a widget that caches the first two.
void paintNumbers(const Canvas& canvas);
void paintStillLayer(const Canvas& canvas, const Scene& scene, const Frame& frame,
                     const Highlights& highlights, const QRectF& area);
[[nodiscard]] Highlights highlightsOf(const Scene& scene, const Frame& frame);
void paintMovingLayer(const Canvas& canvas, const Scene& scene, const Frame& frame);

/// An outline and a flag in the corner, so that the mark does not rest on colour.
void paintDiffering(const Canvas& canvas, Cell cell);
void paintOutline(const Canvas& canvas, const Highlight& highlight);

} // namespace chalkgrid::ui
