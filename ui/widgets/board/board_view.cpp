#include "ui/widgets/board/board_view.h"

#include "ui/model/paint/board_painter.h"
#include "ui/widgets/board/accessible_board.h"
#include "ui/widgets/board/painted_area.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <cmath>

namespace chalkgrid::ui {
namespace {

constexpr int scrollBarPixels = 12;
constexpr double largestZoomedCell = 120;

} // namespace

BoardView::BoardView(Player& player, QWidget* parent)
    : QWidget(parent), player_(player), surface_(player.surface()),
      across_(new QScrollBar(Qt::Horizontal, this)), down_(new QScrollBar(Qt::Vertical, this)) {
    installBoardAccessibility();
    setAccessibleName(tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 140);
    across_->setAccessibleName(tr("Scroll the board sideways"));
    down_->setAccessibleName(tr("Scroll the board up and down"));
    for (QScrollBar* bar : {across_, down_}) {
        bar->hide();
        connect(bar, &QScrollBar::valueChanged, this, &BoardView::requestRepaint);
    }
    messageTimer_.setSingleShot(true);
    connect(&messageTimer_, &QTimer::timeout, this, [this] { showMessage({}, Tone::Neutral); });
    connect(&player, &Player::repaintNeeded, this, &BoardView::repaintSoon);
    connect(&player, &Player::changed, this, &BoardView::follow);
    connect(&player, &Player::interrupted, this, [this] { showMessage({}, Tone::Neutral); });
}

void BoardView::follow() {
    if (const Surface surface = player_.surface(); surface != surface_) {
        surface_ = surface;
        zoomToFit();
    }
}

QRectF BoardView::boardArea() const {
    return rect() - margins_;
}

Geometry BoardView::boardGeometry() const {
    Geometry geometry = fitBoard(player_.surface(), boardArea());
    if (zoom_ == 1) {
        return geometry;
    }
    geometry.cell = std::round(geometry.cell * zoom_);
    const QRectF room =
        (boardArea() - geometry.labelMargins()).adjusted(0, 0, -scrollBarPixels, -scrollBarPixels);
    const QRectF whole = geometry.boardAndRim();
    const QPointF corner(whole.width() > room.width() ? room.left() - across_->value()
                                                      : room.center().x() - whole.width() / 2,
                         whole.height() > room.height() ? room.top() - down_->value()
                                                        : room.center().y() - whole.height() / 2);
    geometry.origin = (geometry.origin + corner - whole.topLeft()).toPoint();
    geometry.window = room & geometry.boardAndRim();
    return geometry;
}

void BoardView::arrange() {
    const Geometry geometry = boardGeometry();
    const QSizeF hidden = geometry.boardAndRim().size() - geometry.window.size();
    const QRect window = geometry.window.toRect();
    const auto fit = [&](QScrollBar* bar, double range, int page, const QRect& place) {
        bar->setRange(0, qRound(range));
        bar->setPageStep(page);
        bar->setSingleStep(qRound(geometry.cell));
        bar->setGeometry(place);
        bar->setVisible(bar->maximum() > 0);
    };
    fit(across_, hidden.width(), window.width(),
        {window.left(), window.bottom() + 2, window.width(), scrollBarPixels});
    fit(down_, hidden.height(), window.height(),
        {window.right() + 2, window.top(), scrollBarPixels, window.height()});
    requestRepaint();
}

void BoardView::zoomBy(double factor, std::optional<QPointF> anchor) {
    const Geometry before = boardGeometry();
    const QPointF fixed = anchor.value_or(before.window.center());
    const double most = std::max(1.0, largestZoomedCell / fitBoard(surface_, boardArea()).cell);
    zoom_ = std::min(zoom_ * factor, most);
    zoom_ = zoom_ < 1.05 ? 1 : zoom_;
    arrange();
    const QPointF drift = boardGeometry().toPixels(before.toCells(fixed)) - fixed;
    across_->setValue(across_->value() + qRound(drift.x()));
    down_->setValue(down_->value() + qRound(drift.y()));
}

void BoardView::zoomToFit() {
    zoom_ = 1;
    arrange();
}

bool BoardView::isInPlay(QPointF point) const {
    const Geometry geometry = boardGeometry();
    return geometry.window.contains(point) &&
           (surface_.rimInPlay || surface_.size.contains(geometry.cellAt(point)));
}

void BoardView::ensureVisible(Cell cell) {
    const Geometry geometry = boardGeometry();
    const QRectF wanted = geometry.rectOf(cell);
    const QRectF& window = geometry.window;
    across_->setValue(across_->value() + qRound(std::min(0.0, wanted.left() - window.left()) +
                                                std::max(0.0, wanted.right() - window.right())));
    down_->setValue(down_->value() + qRound(std::min(0.0, wanted.top() - window.top()) +
                                            std::max(0.0, wanted.bottom() - window.bottom())));
}

Cell BoardView::cellCursor() const {
    const int rim = surface_.rimInPlay ? 1 : 0;
    return {std::clamp(cursor_.x, -rim, surface_.size.width - 1 + rim),
            std::clamp(cursor_.y, -rim, surface_.size.height - 1 + rim)};
}

void BoardView::pointAt(Cell cell) {
    cursor_ = cell;
    if (std::exchange(cursorShown_, false)) {
        requestRepaint();
    }
}

void BoardView::moveCursorTo(Cell cell) {
    cursor_ = cell;
    cursor_ = cellCursor();
    cursorShown_ = true;
    ensureVisible(cursor_);
    announceCursor(*this);
    requestRepaint();
}

void BoardView::say(const QString& text, Tone tone) {
    constexpr int millisecondsPerLetter = 50;
    showMessage(text, tone);
    messageTimer_.start(2500 + millisecondsPerLetter * static_cast<int>(text.size()));
}

void BoardView::showMessage(const QString& text, Tone tone, const QRectF& near) {
    messageTimer_.stop();
    if (text != message_) {
        setAccessibleDescription(text);
    }
    message_ = text;
    messageTone_ = tone;
    messageNear_ = near;
    requestRepaint();
}

void BoardView::requestRepaint() {
    unmarked_.reset();
    repaintSoon();
}

void BoardView::repaintSoon() {
    if (!std::exchange(isRepaintRequested_, true)) {
        QMetaObject::invokeMethod(this, &BoardView::repaintChanges, Qt::QueuedConnection);
    }
}

QRegion BoardView::updateCache() {
    return cache_.update(size(), devicePixelRatioF(), boardGeometry(), player_.preferences().theme(),
                         *player_.scene(), player_.frame());
}

QRegion BoardView::updateMarks() {
    constexpr std::size_t mostPatches = 40;
    const OverlayPtr before = std::exchange(marks_, player_.frame().marks);
    const std::optional<Cells> changed = before == marks_   ? Cells()
                                         : before && marks_ ? marks_->changedSince(*before)
                                                            : std::nullopt;
    if (!changed || changed->size() > mostPatches) {
        return rect();
    }
    const Geometry geometry = boardGeometry();
    QRegion region;
    for (const Cell cell : *changed) {
        region += geometry.rectOf(cell).toAlignedRect();
    }
    return region;
}

void BoardView::repaintChanges() {
    isRepaintRequested_ = false;
    // The overlay asks again, when it comes or is overdue.
    if (!isVisible() || player_.awaitsOverlay()) {
        return;
    }
    Frame unmarked = player_.frame();
    unmarked.marks = nullptr;
    QRegion changed = updateCache();
    // A program's step mostly changes its marks alone.
    if (const std::pair now(player_.scene(), unmarked);
        std::exchange(unmarked_, now) != now || !changed.isEmpty()) {
        const QRegion moving =
            areaPaintedBy(*this, [&](QPainter& painter) { paintOverCache(painter, unmarked); });
        changed += std::exchange(overCache_, moving) + moving;
    }
    measured_ += changed + updateMarks();
    update(measured_);
}

void BoardView::paintEvent(QPaintEvent* event) {
    const bool isMeasured =
        !isRepaintRequested_ && event->region().subtracted(std::exchange(measured_, {})).isEmpty();
    if (!isMeasured) {
        overCache_ = rect();
        unmarked_.reset();
    }
    if (player_.awaitsOverlay() && paintedSize_ == size()) {
        measured_ += event->region(); // It is still owed.
        return;
    }
    paintedSize_ = size();
    if (!isMeasured) {
        updateCache();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, cache_.image());
    painter.setClipRegion(event->region());
    const Frame frame = player_.frame();
    if (frame.marks && zoom_ == 1 && !event->region().intersects(overCache_)) {
        const Geometry geometry = boardGeometry();
        frame.marks->paintOver(Canvas(painter, geometry, player_.preferences().theme()));
    } else {
        paintOverCache(painter, frame);
    }
}

void BoardView::paintOverCache(QPainter& painter, const Frame& frame) const {
    const Geometry geometry = boardGeometry();
    const Theme& theme = player_.preferences().theme();
    const Scene& scene = *player_.scene();
    const Canvas canvas(painter, geometry, theme);
    if (zoom_ != 1) {
        painter.setClipRect(paintableArea(geometry), Qt::IntersectClip);
    }
    paintMovingLayer(canvas, scene, frame);
    paintCursor(canvas);
    painter.setClipping(false);
    paintExtras(canvas);
    paintMessage(painter, theme);
}

void BoardView::paintCursor(const Canvas& canvas) const {
    if (!cursorShown_ || !hasFocus()) {
        return;
    }
    const double width = std::max(2.0, canvas.pixels(0.03));
    canvas.painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(canvas.theme.surface, width + 3), QPen(canvas.theme.accent, width)}) {
        canvas.painter.setPen(pen);
        canvas.painter.drawRoundedRect(canvas.geometry.rectOf(cellCursor()), width, width);
    }
}

void BoardView::paintMessage(QPainter& painter, const Theme& theme) const {
    if (message_.isEmpty()) {
        return;
    }
    const QMargins padding(12, 7, 12, 7);
    QRect room = rect() - QMargins(4, 4, 4, 4);
    // The scroll bars would be drawn over it.
    if (across_->isVisible()) {
        room.setBottom(across_->y() - 4);
    }
    if (down_->isVisible()) {
        room.setRight(down_->x() - 4);
    }
    painter.setFont(
        textFont(std::max(player_.preferences().textPixels() * 1.0, height() / 45.0), QFont::DemiBold));
    QRect box = painter.fontMetrics().boundingRect(room - padding, Qt::TextWordWrap, message_) + padding;
    const QRect near =
        messageNear_.isNull() ? QRect(room.center().x(), room.bottom(), 1, 1) : messageNear_.toRect();
    box.moveCenter(near.center());
    box.moveBottom(near.top() - 8);
    if (box.top() < room.top()) {
        box.moveTop(near.bottom() + 8);
    }
    box.moveTo(std::max(room.left(), std::min(box.left(), room.right() - box.width())),
               std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(messageTone_ == Tone::Bad ? theme.bad : theme.text);
    painter.drawRoundedRect(box, 8, 8);
    painter.setPen(theme.surface);
    painter.drawText(box - padding, Qt::TextWordWrap | Qt::TextDontClip, message_);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, event->angleDelta().y() / notch), event->position());
        return;
    }
    const QPoint delta = event->modifiers().testFlag(Qt::ShiftModifier) ? event->angleDelta().transposed()
                                                                        : event->angleDelta();
    across_->setValue(across_->value() - delta.x() / 2);
    down_->setValue(down_->value() - delta.y() / 2);
}

std::optional<Direction> BoardView::arrowOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Right: return Direction::Right;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    default: return std::nullopt;
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Direction> arrow = arrowOf(*event)) {
        moveCursorTo(cellCursor() + stepOf(*arrow));
        return;
    }
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
    case Qt::Key_0: zoomToFit(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // The first press only shows which cell it would choose.
        if (cursorShown_) {
            emit cellChosen(cellCursor());
        } else {
            moveCursorTo(cellCursor());
        }
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isInPlay(event->position())) {
        emit cellChosen(boardGeometry().cellAt(event->position()));
    }
}

} // namespace chalkgrid::ui
