#include "ui/games/battleship/battleship_art.h"

namespace chalkgrid::ui::battleship_art {

void paintHull(const Canvas& canvas, const battleship::Boat& boat, QPointF at, const QColor& colour) {
    const QPointF along = pointOf(boat.step());
    const QPointF reach = QPointF(0.39, 0.39) + along * 0.04;
    const QRectF hull(canvas.geometry.toPixels(at - reach),
                      canvas.geometry.toPixels(at + along * (boat.length - 1) + reach));
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.drawRoundedRect(hull, canvas.pixels(0.39), canvas.pixels(0.39));
}

void paintBoat(const Canvas& canvas, const battleship::Boat& boat, QPointF at, const QColor& colour) {
    paintHull(canvas, boat, at, colour);
    for (int part = 0; part < boat.length; ++part) {
        canvas.text(canvas.geometry.toPixels(at + pointOf(boat.step() * part)), QString::number(boat.id),
                    0.36, canvas.theme.onPiece);
    }
}

void paintShot(const Canvas& canvas, Cell cell, int value, bool asNumber, double scale) {
    const QPointF centre = canvas.geometry.centreOf(cell);
    const bool roomy = canvas.geometry.cell >= 12;
    // Dark on the light amber of the screen themes, light on the grey of print.
    const QColor ink =
        canvas.theme.attention.lightness() > 100 ? QColor(0x1D, 0x24, 0x30) : QColor(Qt::white);
    if (value != battleship::miss) {
        canvas.disc(centre, (asNumber ? 0.37 : 0.3) * scale, canvas.theme.attention);
        if (asNumber) {
            canvas.text(centre, QString::number(value), 0.34 * scale, ink);
        } else if (roomy) {
            canvas.cross(centre, 0.13 * scale, ink, 0.055);
        }
    } else if (asNumber) {
        canvas.text(centre, QString::number(value), 0.38 * scale, canvas.theme.accent);
    } else {
        if (roomy) {
            canvas.ring(centre, 0.24 * scale, canvas.theme.accent, 0.04);
        }
        canvas.disc(centre, (roomy ? 0.085 : 0.17) * scale, canvas.theme.accent);
    }
}

/// Brackets at the corners, which leave what the cell holds in view.
void paintCrosshair(const Canvas& canvas, Cell cell) {
    const QRectF area = canvas.geometry.rectOf(cell);
    const double reach = std::min(area.width(), area.height()) * 0.44;
    for (const auto& [colour, width] :
         {std::pair(canvas.theme.surface, 0.15), std::pair(canvas.theme.bad, 0.085)}) {
        for (const QPointF out : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
            const QPointF corner = area.center() + out * reach;
            canvas.line(corner, corner - QPointF(out.x(), 0) * reach * 0.55, colour, width);
            canvas.line(corner, corner - QPointF(0, out.y()) * reach * 0.55, colour, width);
        }
    }
}

} // namespace chalkgrid::ui::battleship_art
