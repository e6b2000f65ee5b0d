#pragma once

#include "engine/core/grid.h"
#include "ui/model/paint/theme.h"

#include <QPainter>

namespace chalkgrid::ui {

/// The empty board that a scene is drawn on.
struct Surface {
    Size size;
    double rim = 0;         ///< Room round the board, in cells, for what happens just outside it.
    bool rimInPlay = false; ///< The rim is drawn, and can be clicked and reached by the cursor.
    bool water = false;

    friend bool operator==(const Surface&, const Surface&) = default;

    /// Too thin to write a legend on, so that a strip below it is kept for that.
    [[nodiscard]] bool hasThinRim() const { return rimInPlay && std::max(size.width, size.height) > 15; }

    /// The cell itself, or the rim cell nearest to one far outside.
    [[nodiscard]] Cell nearest(Cell cell) const {
        return {std::clamp(cell.x, -1, size.width), std::clamp(cell.y, -1, size.height)};
    }
};

/// Where a board lies on a paint device.
struct Geometry {
    Surface surface;
    QPointF origin; ///< The top left corner of cell 0, 0.
    double cell = 1;
    double labelPixels = 0; ///< The height of the row and column numbers; 0 for none.
    QRectF window;          ///< The part of the board and rim in view: all of it, unless zoomed in.

    friend bool operator==(const Geometry&, const Geometry&) = default;

    [[nodiscard]] QRectF board() const {
        return {origin, QSizeF(surface.size.width, surface.size.height) * cell};
    }
    [[nodiscard]] QRectF boardAndRim() const;
    /// What is drawn, numbers too: crop a picture to this.
    [[nodiscard]] QRectF bounds() const;

    /// A cell outside the board gets the nearest piece of the rim.
    [[nodiscard]] QRectF rectOf(Cell at) const;
    [[nodiscard]] QRectF rectOf(Cell first, Cell last) const { return rectOf(first) | rectOf(last); }
    [[nodiscard]] QPointF centreOf(Cell at) const { return rectOf(at).center(); }

    /// Between pixels and cell units, in which the centre of cell x, y is the point x, y.
    [[nodiscard]] QPointF toPixels(QPointF cells) const {
        return origin + (cells + QPointF(0.5, 0.5)) * cell;
    }
    [[nodiscard]] QPointF toCells(QPointF pixels) const {
        return (pixels - origin) / cell - QPointF(0.5, 0.5);
    }
    [[nodiscard]] Cell cellAt(QPointF pixels) const;

    /// The cells of the board that touch the area, as x and y ranges.
    [[nodiscard]] QRect cellsIn(const QRectF& area) const;

    /// Room that the numbers take on the left and on top, and a legend below.
    [[nodiscard]] QMarginsF labelMargins() const;
};

/// The largest board that fits in the area, centred, with whole-pixel cells where it can.
[[nodiscard]] Geometry fitBoard(const Surface& surface, const QRectF& area, bool numbered = true);

inline QPointF pointOf(Cell cell) {
    return QPointF(cell.x, cell.y);
}

/// A painter that knows the board and the theme. Sizes are fractions of a cell.
class Canvas {
public:
    Canvas(QPainter& target, const Geometry& where, const Theme& colours);

    QPainter& painter;
    const Geometry& geometry;
    const Theme& theme;

    [[nodiscard]] double pixels(double cells) const { return cells * geometry.cell; }

    /// Round ends and corners, and never thinner than a pixel.
    [[nodiscard]] QPen pen(const QColor& colour, double width) const;

    void line(QPointF from, QPointF to, const QColor& colour, double width) const;
    void disc(QPointF centre, double radius, const QColor& colour) const;
    void ring(QPointF centre, double radius, const QColor& colour, double width) const;
    void cross(QPointF centre, double arm, const QColor& colour, double width) const;

    /// Centred. Left out where it would be too small to read.
    void text(QPointF centre, const QString& words, double height, const QColor& colour) const;

    /// A word on a small plate, readable over anything.
    void tag(QPointF centre, const QString& words, const QColor& plate) const;
};

} // namespace chalkgrid::ui
