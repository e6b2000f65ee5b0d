#include "ui/games/grid/grid_art.h"

#include "ui/model/paint/board_painter.h"
#include "ui/model/paint/overlay_art.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui::grid_art {
namespace {

QRectF scaled(const QRectF& box, double scale) {
    QRectF smaller({}, box.size() * scale);
    smaller.moveCenter(box.center());
    return smaller;
}

bool isBlank(const DrawnExercise& drawn, int code) {
    return code < grid::maxPieces && drawn.pieces.isBlank(code);
}

void paintIn(const Canvas& canvas, const QRectF& box, const DrawnExercise& drawn, const grid::Tiles& tiles,
             Cell cell) {
    if (const int code = tiles.codes[cell]; code < grid::maxPieces) {
        drawn.pieces.paint(canvas.painter, box, canvas.theme, code);
    } else {
        PieceSet::paintText(canvas.painter, box,
                            QString::fromStdString(tiles.others[code - grid::maxPieces].substr(0, 16)),
                            canvas.theme.accent);
    }
}

} // namespace

Surface surfaceOf(Size size) {
    // Room for the grips that resize it.
    return {size, std::max(0.2, std::max(size.width, size.height) / 36.0)};
}

void paintTile(const Canvas& canvas, const DrawnExercise& drawn, const grid::Tiles& tiles, Cell cell,
               double scale) {
    paintIn(canvas, scaled(canvas.geometry.rectOf(cell), scale), drawn, tiles, cell);
}

void paintTiles(const Canvas& canvas, const DrawnExercise& drawn, const grid::Tiles& tiles) {
    for (const Cell cell : tiles.codes.cells()) {
        paintTile(canvas, drawn, tiles, cell);
    }
}

void paintComing(const Canvas& canvas, const DrawnExercise& drawn, const grid::Tiles& now,
                 const grid::Tiles& next, Cell cell) {
    if (isBlank(drawn, now.codes[cell])) {
        const bool isPiece = next.codes[cell] < grid::maxPieces;
        canvas.painter.setOpacity(isPiece ? 0.45 : 1);
        paintTile(canvas, drawn, next, cell, isPiece ? 0.58 : 1);
        canvas.painter.setOpacity(1);
        return;
    }
    QRectF badge = scaled(canvas.geometry.rectOf(cell), 0.32);
    badge.moveBottomRight(canvas.geometry.rectOf(cell).bottomRight() - QPointF(1, 1) * canvas.pixels(0.02));
    canvas.painter.setPen(canvas.pen(canvas.theme.mutedText, 0.012));
    canvas.painter.setBrush(canvas.theme.surface);
    canvas.painter.drawRoundedRect(badge, badge.width() / 4, badge.width() / 4);
    if (isBlank(drawn, next.codes[cell])) {
        canvas.cross(badge.center(), 0.065, canvas.theme.mutedText, 0.035);
    } else {
        paintIn(canvas, scaled(badge, 0.9), drawn, next, cell);
    }
}

void paintMark(const Canvas& canvas, Cell cell) {
    QPen pen = canvas.pen(canvas.theme.attention, std::min(0.06, 5 / canvas.geometry.cell));
    // On paper, pieces have outlines too.
    if (&canvas.theme == &themeOf(ThemeKind::Print)) {
        pen.setDashPattern({1, 2.2});
    }
    overlay_art::paintTile(canvas, cell, 0.035, Qt::NoBrush, pen);
}

void paintPath(const Canvas& canvas, const Cells& path, double steps) {
    if (path.size() < 2 || steps <= 0) {
        return;
    }
    const auto at = [&](double distance) {
        const int from = std::min(static_cast<int>(distance), static_cast<int>(path.size()) - 2);
        return canvas.geometry.toPixels(pointOf(path[from]) +
                                        pointOf(path[from + 1] - path[from]) * (distance - from));
    };
    // It stops short of the pieces at its ends.
    constexpr double gap = 0.42;
    const double end = std::clamp(steps - (steps > static_cast<double>(path.size()) - 1 - gap ? gap : 0),
                                  gap + 0.01, static_cast<double>(path.size()) - 1 - gap);
    QPolygonF line{at(gap)};
    for (int corner = 1; corner < end; ++corner) {
        line << at(corner);
    }
    line << at(end);
    const QColor colour =
        canvas.geometry.surface.size.contains(path.back()) ? canvas.theme.accent : canvas.theme.bad;
    const double width = std::max(0.13, std::min(0.45, 2.5 / canvas.geometry.cell));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.setPen(canvas.pen(colour, width));
    canvas.painter.drawPolyline(line);
    const QPointF forward = (at(end) - at(end - 0.01)) * 100;
    const QPointF wing = QPointF(-forward.y(), forward.x()) * 0.16;
    canvas.painter.drawPolyline(
        QPolygonF({at(end) - forward * 0.17 - wing, at(end), at(end) - forward * 0.17 + wing}));
}

void paintAnswer(const Canvas& canvas, const DrawnExercise& drawn, const grid::Board& asked,
                 std::string_view output) {
    const grid::Form& form = drawn.form();
    if (form.answer == grid::AnswerKind::Path) {
        const Cells path = grid::pathOf(form, asked, output);
        paintPath(canvas, path, static_cast<double>(path.size()) - 1);
    } else if (form.answer == grid::AnswerKind::Cells) {
        for (const Cell cell : grid::cellsOf(output, asked.size())) {
            overlay_art::paintTile(canvas, cell, 0.035, withAlpha(canvas.theme.attention, 0.22), Qt::NoPen);
            paintMark(canvas, cell);
        }
    } else if (const auto tiles = grid::tilesOf(form, output, asked.size());
               form.answer == grid::AnswerKind::Board && tiles && tiles->codes.size() == asked.size()) {
        for (const Cell cell : grid::differingCells(form, *tiles, {asked.pieces})) {
            canvas.painter.fillRect(canvas.geometry.rectOf(cell).adjusted(1, 1, -1, -1),
                                    canvas.theme.paper[(cell.x + cell.y) % 2]);
            paintTile(canvas, drawn, *tiles, cell);
            if (tiles->codes[cell] < grid::maxPieces) {
                paintMark(canvas, cell);
            }
        }
    }
}

Exhibit exhibitOf(const DrawnExercisePtr& drawn, const grid::Board& asked, const check::Answer& answer) {
    const bool isBoard = drawn->form().answer == grid::AnswerKind::Board;
    const bool hasEnded = answer.ending == check::Ending::Finished;
    const std::optional<grid::Tiles> tiles =
        isBoard && hasEnded ? grid::tilesOf(drawn->form(), answer.text, asked.size()) : std::nullopt;
    const grid::Tiles shown = tiles.value_or(grid::Tiles{asked.pieces});
    return {.surface = surfaceOf(shown.codes.size()),
            .paint =
                [=](const Canvas& canvas) {
                    paintBlankBoard(canvas);
                    paintTiles(canvas, *drawn, shown);
                    if (!isBoard && hasEnded) {
                        paintAnswer(canvas, *drawn, asked, answer.text);
                    }
                },
            .answer = tiles ? QString() : CheckWording::answerOf(answer),
            .faded = isBoard && !tiles};
}

} // namespace chalkgrid::ui::grid_art
