#include "ui/model/paint/board_painter.h"

namespace chalkgrid::ui {
namespace {

void paintRim(const Canvas& canvas) {
    if (canvas.geometry.surface.rimInPlay) {
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(canvas.theme.rim);
        canvas.painter.drawRoundedRect(canvas.geometry.boardAndRim(), canvas.pixels(0.15),
                                       canvas.pixels(0.15));
    }
}

void paintCells(const Canvas& canvas, const QRect& cells) {
    const Geometry& geometry = canvas.geometry;
    QPainter& painter = canvas.painter;

    const std::array<QColor, 2>& shades = geometry.surface.water ? canvas.theme.water : canvas.theme.paper;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(geometry.board(), shades[0]);
    for (int y = cells.top(); y <= cells.bottom() && shades[0] != shades[1]; ++y) {
        for (int x = cells.left() + (cells.left() + y + 1) % 2; x <= cells.right(); x += 2) {
            painter.fillRect(geometry.rectOf({x, y}), shades[1]);
        }
    }
    if (canvas.theme.gridLine.isValid()) {
        const QRectF board = geometry.board();
        painter.setPen(canvas.pen(withAlpha(canvas.theme.gridLine, geometry.cell < 10 ? 0.4 : 1), 0.01));
        for (int x = 1; x < geometry.surface.size.width; ++x) {
            painter.drawLine(QLineF(board.topLeft(), board.bottomLeft()).translated(canvas.pixels(x), 0));
        }
        for (int y = 1; y < geometry.surface.size.height; ++y) {
            painter.drawLine(QLineF(board.topLeft(), board.topRight()).translated(0, canvas.pixels(y)));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintFrame(const Canvas& canvas) {
    const bool thumbnail = canvas.geometry.labelPixels == 0;
    const double width = thumbnail ? 1 : std::max(2.0, std::round(canvas.pixels(0.018)));
    canvas.painter.setPen(QPen(thumbnail ? canvas.theme.mutedText : canvas.theme.text, width, Qt::SolidLine,
                               Qt::SquareCap, Qt::RoundJoin));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRect(canvas.geometry.board().adjusted(-width / 2, -width / 2, width / 2, width / 2));
}

void drawBox(const Canvas& canvas, const Highlight& highlight) {
    const double inset = std::max(1.0, canvas.pixels(0.04));
    const QRectF box =
        canvas.geometry.rectOf(highlight.first, highlight.last).adjusted(inset, inset, -inset, -inset);
    canvas.painter.drawRoundedRect(box, canvas.pixels(0.1), canvas.pixels(0.1));
}

void paintWash(const Canvas& canvas, const Highlight& highlight) {
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(highlight.tone == Tone::Attention
                                ? canvas.theme.attentionWash
                                : withAlpha(canvas.theme.colourOf(highlight.tone), 0.16));
    drawBox(canvas, highlight);
}

} // namespace

void paintOutline(const Canvas& canvas, const Highlight& highlight) {
    const bool looking = highlight.tone == Tone::Attention;
    QPen pen(looking ? canvas.theme.attention : canvas.theme.colourOf(highlight.tone),
             std::clamp(canvas.pixels(0.1), 1.0, std::max(2.0, canvas.pixels(0.028))));
    if (looking) {
        pen.setDashPattern({2, 2.4});
    }
    canvas.painter.setPen(pen);
    canvas.painter.setBrush(Qt::NoBrush);
    drawBox(canvas, highlight);
}

void paintDiffering(const Canvas& canvas, Cell cell) {
    const QRectF box = canvas.geometry.rectOf(cell).adjusted(1, 1, -1, -1);
    const double flag = canvas.pixels(0.28) + 2;
    // Four bars on whole pixels, which are many times quicker than a stroke.
    const QRect outer = canvas.geometry.rectOf(cell).toRect();
    const int width = std::clamp(qRound(canvas.pixels(0.07)), 1, 3);
    for (const QRect& bar : QRegion(outer) - (outer - QMargins(width, width, width, width))) {
        canvas.painter.fillRect(bar, canvas.theme.bad);
    }
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.bad);
    canvas.painter.drawPolygon(
        QPolygonF({box.topRight(), box.topRight() - QPointF(flag, 0), box.topRight() + QPointF(0, flag)}));
}

void paintNumbers(const Canvas& canvas) {
    const Geometry& geometry = canvas.geometry;
    if (geometry.labelPixels == 0) {
        return;
    }
    int every = 1;
    for (const int wider : {2, 5, 10, 20}) {
        const int digits = std::max(geometry.surface.size.width, geometry.surface.size.height) > 10 ? 2 : 1;
        every = geometry.cell * every < geometry.labelPixels * (0.4 + 0.62 * digits) ? wider : every;
    }
    const QRectF beside =
        geometry.window & (geometry.surface.rimInPlay ? geometry.boardAndRim() : geometry.board());
    const QMarginsF margins = geometry.labelMargins();
    canvas.painter.setFont(textFont(geometry.labelPixels));
    canvas.painter.setPen(canvas.theme.mutedText);
    const auto number = [&](int value, QPointF centre) {
        canvas.painter.drawText(QRectF(centre - QPointF(100, 100), QSizeF(200, 200)), Qt::AlignCenter,
                                QString::number(value));
    };
    for (int x = 0; x < geometry.surface.size.width; x += every) {
        if (const double at = geometry.centreOf({x, 0}).x(); at > beside.left() && at < beside.right()) {
            number(x, {at, beside.top() - margins.top() * 0.58});
        }
    }
    for (int y = 0; y < geometry.surface.size.height; y += every) {
        if (const double at = geometry.centreOf({0, y}).y(); at > beside.top() && at < beside.bottom()) {
            number(y, {beside.left() - margins.left() * 0.58, at});
        }
    }
}

void paintStillLayer(const Canvas& canvas, const Scene& scene, const Frame& frame,
                     const Highlights& highlights, const QRectF& area) {
    const QRect cells = canvas.geometry.cellsIn(area);
    // Shapes as large as the board cost as much clipped as whole, so a patch that is well inside goes
    // without.
    const bool reachesEdge = !canvas.geometry.board().contains(area.adjusted(-1, -1, 1, 1));
    if (reachesEdge) {
        paintRim(canvas);
    }
    paintCells(canvas, cells);
    if (frame.overlay) {
        frame.overlay->paintUnder(canvas);
    }
    if (reachesEdge) {
        paintFrame(canvas);
    }
    for (const Highlight& highlight : highlights) {
        paintWash(canvas, highlight);
    }
    scene.paintStill(canvas, frame, cells);
    for (const Highlight& highlight : highlights) {
        paintOutline(canvas, highlight);
    }
    if (frame.overlay) {
        frame.overlay->paintOver(canvas);
    }
}

Highlights highlightsOf(const Scene& scene, const Frame& frame) {
    return frame.followsSteps ? Highlights() : scene.highlights(frame);
}

void paintMovingLayer(const Canvas& canvas, const Scene& scene, const Frame& frame) {
    scene.paintMoving(canvas, frame);
    if (frame.marks) {
        frame.marks->paintOver(canvas);
    }
}

void paintThumbnail(QPainter& painter, const QRectF& area, const Theme& theme, const Scene& scene,
                    bool hiding, unsigned options) {
    // Never the answer, so that a list can stay in view while the class thinks.
    const bool spoilsLaterMoves = hiding && scene.subject() == Subject::LastMove;
    const std::vector<int> questions = spoilsLaterMoves ? scene.questionMoves() : std::vector<int>();
    const Frame frame{questions.empty() ? Playhead{scene.openingPosition()}
                                        : scene.restAsking(questions.front()),
                      hiding || scene.subject() != Subject::LastMove, std::nullopt, options};
    const Geometry geometry = fitBoard(scene.surface(), area, false);
    paintBoard(Canvas(painter, geometry, theme), scene, frame);
}

void paintBlankBoard(const Canvas& canvas) {
    paintNumbers(canvas);
    paintRim(canvas);
    paintCells(canvas, canvas.geometry.cellsIn(canvas.geometry.board()));
    paintFrame(canvas);
}

void paintBoard(const Canvas& canvas, const Scene& scene, const Frame& frame) {
    paintNumbers(canvas);
    paintStillLayer(canvas, scene, frame, highlightsOf(scene, frame), canvas.geometry.board());
    paintMovingLayer(canvas, scene, frame);
}

} // namespace chalkgrid::ui
