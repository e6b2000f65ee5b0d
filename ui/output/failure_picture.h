#pragma once

#include "engine/check/check.h"
#include "ui/model/board/comparison.h"
#include "ui/model/board/game.h"

namespace chalkgrid::ui {

/// A failure's boards from left to right, for the window and for a feedback page.
class FailurePicture {
    Q_DECLARE_TR_FUNCTIONS(FailurePicture)

public:
    FailurePicture(const Game& game, const check::Failure& failure);

    [[nodiscard]] const ScenePtr& scene() const { return scene_; }
    [[nodiscard]] const std::vector<Exhibit>& exhibits() const { return exhibits_; }
    /// For those who cannot see it.
    [[nodiscard]] QString description() const;

    void paint(QPainter& painter, const QRectF& area, const Theme& theme, double textPixels) const;
    [[nodiscard]] QByteArray png() const;

private:
    ScenePtr scene_;
    std::vector<Exhibit> exhibits_;
    Cells differing_;
};

} // namespace chalkgrid::ui
