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
    return code < grid::Tiles::firstOther && drawn.pieces.isBlank(code);
}

void paintIn(const Canvas& canvas, const QRectF& box, const DrawnExercise& drawn, const grid::Tiles& tiles,
             Cell cell) {
    if (const int code = tiles.codes[cell]; tiles.isPiece(cell)) {
        drawn.pieces.paint(canvas.painter, box, canvas.theme, code);
    } else {
        PieceSet::paintText(
            canvas.painter, box,
            QString::fromStdString(tiles.others[code - grid::Tiles::firstOther].substr(0, 16)),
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
        const bool isPiece = next.isPiece(cell);
        canvas.painter.setOpacity(isPiece ? 0.45 : 1);
        paintTile(canvas, drawn, next, cell, isPiece ? 0.58 : 1);
        canvas.painter.setOpacity(1);
        return;
    }
    QRectF badge = scaled(canvas.geometry.rectOf(cell), drawn.form().numbers ? 0.4 : 0.32);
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

void paintPlace(const Canvas& canvas, const grid::Form& form, std::size_t parameter, QPointF at) {
    const auto earlier =
        std::count_if(form.parameters.begin(), form.parameters.begin() + static_cast<int>(parameter),
                      [](const grid::Parameter& one) { return one.kind == grid::Parameter::Kind::Place; });
    const QColor colour = overlay_art::strongColour(canvas.theme, earlier % 2 == 0 ? Tone::Good : Tone::Bad);
    const QRectF cell(canvas.geometry.toPixels(at - QPointF(0.5, 0.5)), QSizeF(1, 1) * canvas.geometry.cell);
    canvas.painter.setBrush(Qt::NoBrush);
    for (const auto& [ink, width] : {std::pair(canvas.theme.surface, 0.13), std::pair(colour, 0.07)}) {
        canvas.painter.setPen(canvas.pen(ink, width));
        canvas.painter.drawRoundedRect(scaled(cell, 0.88), canvas.pixels(0.16), canvas.pixels(0.16));
    }
    // Two places on one cell both show.
    const QPointF badge =
        cell.center() + QPointF(earlier % 2 == 0 ? -0.33 : 0.33, -0.33) * canvas.geometry.cell;
    canvas.disc(badge, 0.17, colour);
    canvas.text(badge, QString::fromStdString(form.parameters[parameter].name).left(1).toUpper(), 0.22,
                overlay_art::inkOn(colour));
}

void paintPlaces(const Canvas& canvas, const grid::Form& form, const grid::Board& board) {
    for (std::size_t i = 0; i < board.values.size(); ++i) {
        if (const Cell* place = std::get_if<Cell>(&board.values[i]);
            place != nullptr && board.pieces.contains(*place)) {
            paintPlace(canvas, form, i, pointOf(*place));
        }
    }
}

void paintWalk(const Canvas& canvas, const Cells& stops, double steps) {
    const int from = std::clamp(static_cast<int>(steps), 0, static_cast<int>(stops.size()) - 2);
    const double share = steps - from;
    const Cell step = stops[from + 1] - stops[from];
    QPolygonF way;
    for (int i = 0; i <= from; ++i) {
        way << canvas.geometry.centreOf(stops[i]);
    }
    way << canvas.geometry.toPixels(pointOf(stops[from]) + pointOf(step) * share);
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.setPen(canvas.pen(withAlpha(canvas.theme.accent, 0.45), 0.13));
    canvas.painter.drawPolyline(way);
    // It shrinks for a moment where a move takes it nowhere.
    const double size = step == Cell() ? 1 - 0.8 * share * (1 - share) : 1;
    canvas.disc(way.back(), 0.3 * size, canvas.theme.accent);
    for (const double side : {-0.1, 0.1}) {
        canvas.disc(way.back() + QPointF(side, -0.04) * canvas.geometry.cell * size, 0.05 * size,
                    canvas.theme.onAccent);
    }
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
            if (tiles->isPiece(cell)) {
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
                    if (!isBoard) {
                        paintPlaces(canvas, drawn->form(), asked);
                    }
                    if (!isBoard && hasEnded) {
                        paintAnswer(canvas, *drawn, asked, answer.text);
                    }
                },
            .answer = tiles ? QString() : CheckWording::answerOf(answer),
            .faded = isBoard && !tiles};
}

} // namespace chalkgrid::ui::grid_art
