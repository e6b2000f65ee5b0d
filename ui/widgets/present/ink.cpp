#include "ui/widgets/present/ink.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace chalkgrid::ui {

class Ink::Sheet : public QWidget {
public:
    Sheet(Ink& ink, BoardView& board) : ink_(ink), board_(board) {
        setObjectName("ink");
        setCursor(Qt::CrossCursor);
        const auto follow = [this] {
            setAttribute(Qt::WA_TransparentForMouseEvents, !ink_.isInHand_);
            setVisible(ink_.isInHand_ || !ink_.strokes_.isEmpty());
            raise();
            update();
        };
        auto* whole = new QVBoxLayout(&board);
        whole->setContentsMargins({});
        whole->addWidget(this);
        follow();
        connect(&ink, &Ink::changed, this, follow);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            ink_.strokes_.emplaceBack();
            mouseMoveEvent(event);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton) && !ink_.strokes_.isEmpty()) {
            ink_.strokes_.back() << board_.boardGeometry().toCells(event->position());
            emit ink_.changed();
        }
    }

    // Or these would reach the board.
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void contextMenuEvent(QContextMenuEvent* /*event*/) override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        const Geometry geometry = board_.boardGeometry();
        const Theme& theme = board_.player().preferences().theme();
        const double width = std::max(3.0, height() / 130.0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // A light edge keeps it in sight on any piece.
        for (const auto& [colour, thickness] :
             {std::pair(theme.surface, width * 1.7), std::pair(theme.bad, width)}) {
            painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            for (QPolygonF stroke : std::as_const(ink_.strokes_)) {
                std::ranges::for_each(stroke, [&](QPointF& point) { point = geometry.toPixels(point); });
                stroke.size() == 1 ? painter.drawPoints(stroke) : painter.drawPolyline(stroke);
            }
        }
    }

private:
    Ink& ink_;
    BoardView& board_;
};

void Ink::cover(BoardView& board) {
    new Sheet(*this, board);
}

void Ink::setInHand(bool inHand) {
    isInHand_ = inHand;
    emit changed();
}

void Ink::turnTo(const ScenePtr& scene) {
    if (scene != scene_) {
        aside_[std::exchange(scene_, scene)] = strokes_;
        strokes_ = aside_[scene];
        emit changed();
    }
}

void Ink::erase() {
    strokes_.clear();
    emit changed();
}

} // namespace chalkgrid::ui
