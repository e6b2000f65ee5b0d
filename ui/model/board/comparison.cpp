#include "ui/model/board/comparison.h"

#include "ui/model/paint/board_painter.h"

namespace chalkgrid::ui {

Exhibit exhibitOf(const ScenePtr& scene, const Frame& frame, const QString& answer) {
    return {scene->surface(), [scene, frame](const Canvas& canvas) { paintBoard(canvas, *scene, frame); },
            answer};
}

} // namespace chalkgrid::ui
