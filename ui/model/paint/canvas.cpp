#include "ui/model/paint/canvas.h"

#include <cmath>

namespace chalkgrid::ui {
namespace {

constexpr double smallestReadableText = 7;

int floorOf(double value) {
    return static_cast<int>(std::floor(value));
}

double rimPixels(const Geometry& geometry) {
    return std::round(geometry.surface.rim * geometry.cell);
}

} // namespace

QRectF Geometry::boardAndRim() const {
    const double rim = rimPixels(*this);
    return board().adjusted(-rim, -rim, rim, rim);
}

QMarginsF Geometry::labelMargins() const {
    return {std::round(labelPixels * (surface.size.height > 10 ? 2.0 : 1.6)), std::round(labelPixels * 1.6),
            0, std::round(surface.hasThinRim() ? labelPixels * 1.6 : 0)};
}

QRectF Geometry::bounds() const {
    const double frame = 2 + cell / 50;
    return (window + labelMargins()).adjusted(-frame, -frame, frame, frame);
}

QRectF Geometry::rectOf(Cell at) const {
    return QRectF(origin + pointOf(surface.nearest(at)) * cell, QSizeF(cell, cell)) & boardAndRim();
}

Cell Geometry::cellAt(QPointF pixels) const {
    const QPointF cells = (pixels - origin) / cell;
    return {floorOf(cells.x()), floorOf(cells.y())};
}

QRect Geometry::cellsIn(const QRectF& area) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) &
           QRect(0, 0, surface.size.width, surface.size.height);
}

Geometry fitBoard(const Surface& surface, const QRectF& area, bool numbered) {
    Geometry geometry{surface};
    const QSizeF span(surface.size.width + 2 * surface.rim, surface.size.height + 2 * surface.rim);
    const auto cellFor = [&](const QRectF& room) {
        // A board of two cells need not fill a wall.
        return std::min({room.width() / span.width(), room.height() / span.height(),
                         std::max(room.width(), room.height()) / 3});
    };
    if (numbered) {
        const double largest = std::max(12.0, std::min(area.width(), area.height()) / 32);
        geometry.labelPixels = std::round(std::clamp(cellFor(area) * 0.4, 11.0, largest));
    }
    const double frame = 3 + cellFor(area) / 50;
    const QRectF room = area.adjusted(frame, frame, -frame, -frame) - geometry.labelMargins();
    const double cell = std::max(0.1, cellFor(room));
    geometry.cell = cell >= 12 ? std::floor(cell) : cell;
    const QPointF corner =
        room.center() - QPointF(surface.size.width, surface.size.height) * geometry.cell / 2;
    geometry.origin = corner.toPoint();
    geometry.window = geometry.boardAndRim();
    return geometry;
}

Canvas::Canvas(QPainter& target, const Geometry& where, const Theme& colours)
    : painter(target), geometry(where), theme(colours) {
    painter.setRenderHint(QPainter::Antialiasing);
}

QPen Canvas::pen(const QColor& colour, double width) const {
    return {colour, std::max(1.0, pixels(width)), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double width) const {
    painter.setPen(pen(colour, width));
    painter.drawLine(from, to);
}

void Canvas::disc(QPointF centre, double radius, const QColor& colour) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, pixels(radius), pixels(radius));
}

void Canvas::ring(QPointF centre, double radius, const QColor& colour, double width) const {
    painter.setPen(pen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, pixels(radius), pixels(radius));
}

void Canvas::cross(QPointF centre, double arm, const QColor& colour, double width) const {
    const double reach = pixels(arm);
    const std::array strokes{QLineF(centre - QPointF(reach, reach), centre + QPointF(reach, reach)),
                             QLineF(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach))};
    painter.setPen(pen(colour, width));
    painter.drawLines(strokes.data(), 2);
}

void Canvas::text(QPointF centre, const QString& words, double height, const QColor& colour) const {
    if (pixels(height) < smallestReadableText) {
        return;
    }
    if (const QFont& font = painter.font();
        font.pixelSize() != qRound(pixels(height)) || font.weight() != QFont::DemiBold) {
        painter.setFont(textFont(pixels(height), QFont::DemiBold));
    }
    const QFontMetricsF metrics(painter.font());
    // A lone character's width is known without shaping it.
    const double width =
        words.size() == 1 ? metrics.horizontalAdvance(words.front()) : metrics.horizontalAdvance(words);
    painter.setPen(colour);
    painter.drawText(centre + QPointF(-width, metrics.capHeight()) / 2, words);
}

void Canvas::tag(QPointF centre, const QString& words, const QColor& plate) const {
    const double height = std::max(geometry.labelPixels, pixels(0.11));
    if (geometry.labelPixels == 0) {
        return;
    }
    QRectF box(0, 0, QFontMetricsF(textFont(height, QFont::DemiBold)).horizontalAdvance(words) + height,
               height * 1.6);
    box.moveCenter(centre);
    box.moveLeft(
        std::max(geometry.window.left(), std::min(box.left(), geometry.window.right() - box.width())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, height * 0.45, height * 0.45);
    text(box.center(), words, height / geometry.cell, theme.surface);
}

} // namespace chalkgrid::ui
