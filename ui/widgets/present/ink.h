#pragma once

#include "ui/widgets/board/board_view.h"

#include <map>

namespace chalkgrid::ui {

/// What the pen has drawn over each slide, in cell units, so that every view of the board shows it alike.
class Ink : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Lays a sheet over the board, which shows the strokes and, while the pen is in hand, takes the mouse.
    void cover(BoardView& board);

    [[nodiscard]] bool isInHand() const { return isInHand_; }
    void setInHand(bool inHand);
    [[nodiscard]] const QList<QPolygonF>& strokes() const { return strokes_; }
    /// Puts the strokes aside, and brings back those that were drawn over this scene.
    void turnTo(const ScenePtr& scene);
    void erase();

signals:
    void changed();

private:
    class Sheet;

    bool isInHand_ = false;
    QList<QPolygonF> strokes_;
    ScenePtr scene_;
    std::map<ScenePtr, QList<QPolygonF>> aside_;
};

} // namespace chalkgrid::ui
