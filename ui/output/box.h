#pragma once

#include <QPainter>

#include <functional>
#include <vector>

namespace chalkgrid::ui {

/// A piece of a page or picture that has been measured, and paints itself with its top left corner at 0, 0.
struct Box {
    QSizeF size{0, 0};
    std::function<void(QPainter&)> paint; ///< Null for mere space.

    void paintAt(QPainter& painter, QPointF corner) const;
};

using Boxes = std::vector<Box>;

/// Side by side with their tops level, or one under another. A box with no size takes no gap.
[[nodiscard]] Box rowOf(Boxes boxes, double gap = 0);
[[nodiscard]] Box columnOf(Boxes boxes, double gap = 0);

/// As many rows as it takes to keep within the width.
[[nodiscard]] Boxes rowsOf(Boxes boxes, double width, double gap);

[[nodiscard]] Box widened(Box box, double width);

struct Lettering {
    double pixels = 16;
    QFont::Weight weight = QFont::Normal;
    QColor colour = Qt::black;
};

/// Plain text, wrapped, a box a line. What does not fit in `mostLines` gives way to an ellipsis.
[[nodiscard]] Boxes linesOf(const QString& text, const Lettering& lettering, double width,
                            int mostLines = std::numeric_limits<int>::max());
[[nodiscard]] Box textOf(const QString& text, const Lettering& lettering, double width, int mostLines = 4);

/// A warning that names the characters in it that no font has; empty if there are none.
[[nodiscard]] QString warningOfMissingGlyphs(const QString& text);

/// Without the control characters that no font draws and XML forbids. Line ends stay.
[[nodiscard]] QString printable(const QString& text);

} // namespace chalkgrid::ui
