#include "ui/widgets/board/board_input.h"

#include "ui/model/paint/board_painter.h"
#include "ui/widgets/board/game_controls.h"
#include "ui/widgets/board/tray.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace chalkgrid::ui {

namespace {

constexpr int gripRoom = 6;

} // namespace

BoardInput::BoardInput(Editor& editor, QWidget* parent)
    : BoardView(editor.player(), parent), editor_(editor),
      tray_(new Tray(editor.trayHeading(), editor.player().preferences(), this)) {
    setMouseTracking(true);
    spring_.setDuration(180);
    spring_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&spring_, &QVariantAnimation::valueChanged, this, [this](const QVariant& at) {
        ghostAt_ = at.toPointF();
        requestRepaint();
    });
    connect(&spring_, &QVariantAnimation::finished, this, [this] { preview_ = {}; });

    connect(tray_, &Tray::pressed, this, [this](int id, QPointF at) {
        setFocus();
        endDrag();
        editor_.chooseInTray(id);
        begin(Source::Tray, editor_.takeFromTray(id), at);
    });
    connect(tray_, &Tray::moved, this, &BoardInput::pointerMoved);
    connect(tray_, &Tray::released, this, [this](QPointF at) {
        pointerMoved(at);
        followPointer(at);
        drop();
    });
    connect(tray_, &Tray::rightClicked, this, &BoardInput::turnDragged);
    connect(tray_, &Tray::taken, this, &BoardInput::carryFromTray);

    connect(&editor, &Editor::refused, this, [this](const QString& reason) { say(reason); });
    connect(&editor, &Editor::glided, this, &BoardInput::glide);
    connect(&editor, &Editor::modeChanged, this, &BoardInput::endDrag);
    connect(&editor, &Editor::modeChanged, this, &BoardInput::refreshTray);
    connect(&player(), &Player::interrupted, this, &BoardInput::followInterruption);
    refreshTray();
}

void BoardInput::setTrayOffered(bool offered) {
    if (std::exchange(offersTray_, offered) != offered) {
        arrange();
    }
}

void BoardInput::refreshTray() {
    tray_->setItems(editor_.tray());
    arrange();
}

void BoardInput::arrange() {
    constexpr int gap = 8;
    const int side = std::clamp(std::min(width(), height()) / 7, 58, 96);
    tray_->fit(side, height());
    // Beside an algorithm's figure, the board may need the tray's room.
    const bool isLeftOut = !offersTray_ || (player().frame().recording && width() < 420);
    tray_->setHidden(isLeftOut || tray_->isEmpty());
    trayRoom_ = isLeftOut || (tray_->isEmpty() && trayRoom_ == 0) ? 0 : tray_->width() + gap;
    setMargins({trayRoom_, 0, gripRoom, gripRoom});
    BoardView::arrange();
    const int beside = qRound(boardGeometry().bounds().left()) - tray_->width() - 2 * gap;
    tray_->move(std::max(0, beside), (height() - tray_->height()) / 2);
}

QRectF BoardInput::stretchable() const {
    const Geometry geometry = boardGeometry();
    return geometry.window != geometry.boardAndRim() ? QRectF()
           : geometry.surface.rimInPlay              ? geometry.boardAndRim()
                                                     : geometry.board();
}

Cell BoardInput::edgeAt(QPointF point) const {
    constexpr double reach = 18;
    const QRectF board = stretchable();
    if (board.isNull() || !board.adjusted(0, 0, reach, reach).contains(point)) {
        return {};
    }
    const Cell axes = editor_.stretchableAxes();
    return {point.x() >= board.right() ? axes.x : 0, point.y() >= board.bottom() ? axes.y : 0};
}

void BoardInput::paintGrips(const Canvas& canvas) const {
    const QRectF board = stretchable();
    const QPointF corner = board.bottomRight() + QPointF(7, 7);
    const Cell axes = board.isNull() || !underMouse() ? Cell() : editor_.stretchableAxes();
    canvas.painter.setPen(QPen(withAlpha(canvas.theme.mutedText, 0.6), 4, Qt::SolidLine, Qt::RoundCap));
    if (axes.x != 0) {
        canvas.painter.drawLine(
            QLineF(corner.x(), board.center().y() - 14, corner.x(), board.center().y() + 14));
    }
    if (axes.y != 0) {
        canvas.painter.drawLine(
            QLineF(board.center().x() - 14, corner.y(), board.center().x() + 14, corner.y()));
    }
    if (axes == Cell{1, 1}) {
        canvas.painter.drawPolyline(QPolygonF({corner - QPointF(14, 0), corner, corner - QPointF(0, 14)}));
    }
}

void BoardInput::begin(Source source, GesturePtr gesture, QPointF at) {
    spring_.stop();
    preview_ = {};
    gesture ? player().pause() : player().finishMotion();
    const Cell cell = boardGeometry().cellAt(at);
    drag_ = Drag{source, std::move(gesture), cell, cell, at};
    ghostAt_ = boardGeometry().toCells(at);
}

void BoardInput::pointerMoved(QPointF at) {
    if (!drag_ || drag_->source == Source::Keys) {
        return;
    }
    if (drag_->source == Source::Edge) {
        const QPointF moved = at - drag_->pressedAt;
        if (const Cell more{qRound(moved.x() * drag_->edgeStep.x()), qRound(moved.y() * drag_->edgeStep.y())};
            more != drag_->cell) {
            dragTo(more);
        }
        return;
    }
    const Geometry geometry = boardGeometry();
    // Zoomed in, what lies beyond the edge of the view is outside the board as far as the user can see.
    const bool hidden = !geometry.window.contains(at) && geometry.boardAndRim().contains(at);
    const Cell cell = hidden ? Cell{-2, drag_->cell.y} : geometry.cellAt(at);
    const bool far = (at - drag_->pressedAt).manhattanLength() >= QApplication::startDragDistance();
    ghostAt_ = geometry.toCells(at);
    if (!drag_->gesture) {
        drag_->underWay = far && cell != drag_->start;
    } else if ((far || drag_->underWay) && drag_->gesture->slide(drag_->pressedAt.y() - at.y())) {
        drag_->leftStart = true;
        showPreview();
    } else if (hidden && drag_->source == Source::Pointer) {
        ensureVisible(geometry.cellAt(at));
        dragTo(geometry.cellAt(at));
    } else if (cell != drag_->cell || (far && !drag_->underWay)) {
        dragTo(cell);
    }
    requestRepaint();
}

void BoardInput::followPointer(QPointF at) {
    if (isInPlay(at)) {
        pointAt(boardGeometry().cellAt(at));
    }
}

void BoardInput::dragTo(Cell cell) {
    const bool skips = drag_->source == Source::Tray || drag_->source == Source::Edge;
    for (const Cell next : skips ? Cells{cell} : pathBetween(drag_->cell, cell)) {
        drag_->gesture->moveTo(next);
    }
    drag_->leftStart = drag_->leftStart || cell != drag_->start;
    drag_->cell = cell;
    showPreview();
}

void BoardInput::turnDragged() {
    if (drag_ && drag_->gesture) {
        drag_->gesture->turn();
        drag_->leftStart = true;
        showPreview();
    }
}

void BoardInput::showPreview() {
    drag_->underWay = true;
    preview_ = drag_->gesture->preview();
    const std::optional<Edit>& shown = preview_.shown ? preview_.shown : preview_.edit;
    // A piece that is held over a refused spot is off the board only for the picture.
    const bool isOnlyLifted = preview_.refused && preview_.shown && preview_.ghost;
    player().setPreview(shown ? shown->scene : nullptr, shown ? shown->position : 0, isOnlyLifted);
    const Geometry geometry = boardGeometry();
    QRectF near(geometry.toPixels(pointOf(drag_->cell) - QPointF(0.5, 0.5)),
                QSizeF(geometry.cell, geometry.cell));
    for (const Highlight& outline : preview_.outlines) {
        near |= geometry.rectOf(outline.first, outline.last);
    }
    if (drag_->source == Source::Edge) {
        showMessage(preview_.message, preview_.refused ? Tone::Bad : Tone::Neutral);
        return;
    }
    showMessage(preview_.message, preview_.refused ? Tone::Bad : Tone::Neutral, near);
    setCursor(preview_.refused ? Qt::ForbiddenCursor : Qt::ClosedHandCursor);
}

void BoardInput::drop() {
    if (!drag_) {
        return;
    }
    const Cell start = drag_->start;
    const bool secondClick = drag_->secondClick;
    // A hand that slips within one cell has still clicked.
    const bool clicked = drag_->source != Source::Tray && drag_->source != Source::Edge &&
                         (drag_->gesture ? !drag_->leftStart : !drag_->underWay);
    const Preview result = preview_;
    if (clicked) {
        endDrag();
        if (const std::optional<QString> said =
                player().steps() != nullptr ? player().steps()->click(start) : std::nullopt) {
            say(*said, Tone::Neutral);
            return;
        }
        editor_.click(start);
        if (secondClick) {
            editor_.secondClick(start);
        }
    } else if (result.edit) {
        endDrag();
        emit editor_.edited(*result.edit);
    } else {
        springBack();
        if (result.refused) {
            say(result.message);
        }
    }
}

void BoardInput::endDrag() {
    if (drag_) {
        drag_.reset();
        preview_ = {};
        showMessage({}, Tone::Neutral);
        unsetCursor();
        player().setPreview(nullptr);
    }
}

void BoardInput::followInterruption() {
    refreshTray();
    // A click outlives a beat of playback, so long as its cell is still where it was pressed.
    if (drag_ && (drag_->gesture || !isInPlay(drag_->pressedAt) ||
                  boardGeometry().cellAt(drag_->pressedAt) != drag_->start)) {
        endDrag();
    }
}

void BoardInput::springBack() {
    const QPointF home = boardGeometry().toCells(drag_->pressedAt);
    const QPointF from = ghostAt_;
    const auto ghost = preview_.ghost;
    endDrag();
    glide(ghost, from, home);
}

void BoardInput::glide(const Ghost& ghost, QPointF from, QPointF to) {
    if (ghost && !player().preferences().reducedMotion()) {
        spring_.stop();
        preview_.ghost = ghost;
        ghostAt_ = from;
        spring_.setStartValue(from);
        spring_.setEndValue(to);
        spring_.start();
    }
}

void BoardInput::carryFromTray(int id) {
    setFocus();
    endDrag();
    editor_.chooseInTray(id);
    moveCursorTo(cellCursor());
    begin(Source::Keys, editor_.takeFromTray(id), boardGeometry().centreOf(cellCursor()));
    drag_->leftStart = true;
    drag_->gesture->moveTo(drag_->cell);
    showPreview();
}

void BoardInput::paintExtras(const Canvas& canvas) const {
    paintGrips(canvas);
    for (const Highlight& outline : preview_.outlines) {
        paintOutline(canvas, outline);
    }
    if (preview_.ghost) {
        canvas.painter.setOpacity(0.7);
        preview_.ghost(canvas, ghostAt_);
        canvas.painter.setOpacity(1);
    }
}

void BoardInput::mousePressEvent(QMouseEvent* event) {
    const Cell cell = boardGeometry().cellAt(event->position());
    if (event->button() == Qt::RightButton && drag_) {
        turnDragged();
    } else if (event->button() == Qt::RightButton && isInPlay(event->position())) {
        editor_.secondClick(cell);
    } else if (event->button() == Qt::LeftButton) {
        endDrag();
        player().finishMotion();
        if (const Cell axes = edgeAt(event->position()); axes != Cell()) {
            begin(Source::Edge, editor_.takeEdge(), event->position());
            drag_->cell = drag_->start = {};
            drag_->edgeStep = pointOf(axes) / std::min(boardGeometry().cell, 40.0);
        } else if (isInPlay(event->position())) {
            pointAt(cell);
            begin(Source::Pointer, editor_.pickUp(cell), event->position());
        }
    }
}

void BoardInput::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (drag_ && event->button() == Qt::LeftButton) {
        drag_->secondClick = true;
    }
}

void BoardInput::mouseMoveEvent(QMouseEvent* event) {
    if (const Cell axes = edgeAt(event->position()); !drag_) {
        setCursor(axes == Cell{1, 1} ? Qt::SizeFDiagCursor
                  : axes.x != 0      ? Qt::SizeHorCursor
                  : axes.y != 0      ? Qt::SizeVerCursor
                                     : Qt::ArrowCursor);
    }
    if (!drag_) {
        followPointer(event->position());
    }
    pointerMoved(event->position());
}

void BoardInput::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointerMoved(event->position());
        followPointer(event->position());
        drop();
    }
}

void BoardInput::contextMenuEvent(QContextMenuEvent* event) {
    const bool isByKey = event->reason() != QContextMenuEvent::Mouse;
    if (drag_ || (!isByKey && !isInPlay(event->pos()))) {
        return;
    }
    const Cell cell = isByKey ? cellCursor() : boardGeometry().cellAt(event->pos());
    if (QMenu* menu = controlsOf(editor_).createMenuFor(cell)) {
        // Its items are about the board as it stands.
        player().pause();
        menu->setParent(this, menu->windowFlags());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(isByKey ? mapToGlobal(boardGeometry().centreOf(cell).toPoint()) : event->globalPos());
    }
}

void BoardInput::focusOutEvent(QFocusEvent* event) {
    endDrag();
    BoardView::focusOutEvent(event);
}

void BoardInput::keyPressEvent(QKeyEvent* event) {
    const bool plain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    if (!plain || !((drag_ && dragKey(*event)) || commandKey(*event))) {
        BoardView::keyPressEvent(event);
    }
}

bool BoardInput::dragKey(const QKeyEvent& event) {
    const std::optional<Direction> arrow = arrowOf(event);
    if (event.key() == Qt::Key_Escape) {
        springBack();
    } else if (event.key() == Qt::Key_R) {
        turnDragged();
    } else if (drag_->source != Source::Keys) {
        return arrow.has_value();
    } else if (arrow) {
        // One step past the edge is allowed: that is how keys drop a piece outside.
        const Cell cell = player().scene()->surface().nearest(drag_->cell + stepOf(*arrow));
        moveCursorTo(cell);
        ghostAt_ = pointOf(cell);
        dragTo(cell);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        drop();
    } else {
        return false;
    }
    return true;
}

bool BoardInput::commandKey(const QKeyEvent& event) {
    if (const std::optional<Direction> arrow = arrowOf(event)) {
        return editor_.steer(*arrow);
    }
    if (event.key() == Qt::Key_Shift) {
        return false;
    }
    endDrag();
    const Cell cell = cellCursor();
    // A piece may be written R.
    if (event.text().size() == 1 && event.key() != Qt::Key_Space &&
        editor_.type(event.text().front(), cell)) {
        return true;
    }
    if (!takesPlaybackKeys_ && QList<int>{Qt::Key_Space, Qt::Key_Home, Qt::Key_End}.contains(event.key())) {
        return true;
    }
    switch (event.key()) {
    case Qt::Key_Space: player().togglePlaying(); return true;
    case Qt::Key_Home: player().toStart(); return true;
    case Qt::Key_End: player().toEnd(); return true;
    case Qt::Key_R: editor_.turn(cell); return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: editor_.remove(cell); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        moveCursorTo(cell);
        begin(Source::Keys, editor_.pickUp(cell), boardGeometry().centreOf(cell));
        drag_->gesture ? showPreview() : drop();
        return true;
    default: return false;
    }
}

} // namespace chalkgrid::ui
