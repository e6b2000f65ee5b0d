#include "ui/output/board_box.h"

#include "ui/model/paint/board_painter.h"

namespace chalkgrid::ui {
namespace {

Box cropped(const Geometry& geometry, ThemeKind theme, std::function<void(const Canvas&)> paint) {
    const QRect bounds = geometry.bounds().toAlignedRect();
    return {bounds.size(), [=](QPainter& painter) {
                painter.translate(-bounds.topLeft());
                paint(Canvas(painter, geometry, themeOf(theme)));
            }};
}

} // namespace

double spanOf(const Surface& surface) {
    return std::max(surface.size.width, surface.size.height) + 2 * surface.rim;
}

Box boardBox(const Geometry& geometry, ThemeKind theme, ScenePtr scene, Frame frame) {
    return cropped(geometry, theme,
                   [scene = std::move(scene), frame = std::move(frame)](const Canvas& canvas) {
                       const QRectF window = canvas.geometry.window;
                       if (window == canvas.geometry.boardAndRim()) {
                           paintBoard(canvas, *scene, frame);
                           return;
                       }
                       paintNumbers(canvas);
                       canvas.painter.setClipRect(window, Qt::IntersectClip);
                       paintStillLayer(canvas, *scene, frame, scene->highlights(frame), window);
                       scene->paintMoving(canvas, frame);
                   });
}

Box blankBoardBox(const Geometry& geometry, ThemeKind theme) {
    return cropped(geometry, theme, paintBlankBoard);
}

} // namespace chalkgrid::ui
