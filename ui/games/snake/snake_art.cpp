#include "ui/games/snake/snake_art.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace chalkgrid::ui::snake_art {
namespace {

// Slim enough that a head following its tail round a corner never touches it.
constexpr double bodyWidth = 0.62;
constexpr double headRadius = 0.38;
constexpr double digitHeight = 0.33;

QPointF sideways(QPointF forward) {
    return {-forward.y(), forward.x()};
}

QPointF along(const Pose& pose, double distance) {
    const int last = static_cast<int>(pose.track.size()) - 1;
    const int from = std::clamp(static_cast<int>(distance), 0, last);
    const QPointF step = pointOf(pose.track[std::min(from + 1, last)] - pose.track[from]);
    return pointOf(pose.track[from]) + step * (distance - from) + pose.offset;
}

/// A unit vector that swings round during the first part of a turn.
QPointF gazeOf(const Pose& pose) {
    const QPointF gaze = along(pose, pose.lag) - along(pose, pose.lag + 0.3);
    const double length = std::hypot(gaze.x(), gaze.y());
    return length > 0 ? gaze / length : QPointF(0, -1);
}

/// With no gaze it has no eyes.
void paintHead(const Canvas& canvas, QPointF at, QPointF gaze, bool dazed) {
    const Geometry& geometry = canvas.geometry;
    const QColor pupil(0x1D, 0x24, 0x30);
    canvas.disc(geometry.toPixels(at), headRadius, canvas.theme.deepGreen);
    for (const double side : gaze.isNull() ? std::vector<double>() : std::vector{-1.0, 1.0}) {
        const QPointF eye = at + gaze * 0.2 + sideways(gaze) * 0.165 * side;
        canvas.disc(geometry.toPixels(eye), 0.092, Qt::white);
        if (dazed) {
            canvas.cross(geometry.toPixels(eye), 0.04, pupil, 0.028);
        } else {
            canvas.disc(geometry.toPixels(eye + gaze * 0.03), 0.046, pupil);
        }
    }
    canvas.text(geometry.toPixels(at - gaze * 0.08), QStringLiteral("0"), digitHeight, canvas.theme.onPiece);
}

void paintWall(const Canvas& canvas, QPointF centre) {
    const double half = canvas.pixels(0.46);
    const QRectF block(centre - QPointF(half, half), centre + QPointF(half, half));
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.slate);
    canvas.painter.drawRoundedRect(block, half / 6, half / 6);
    if (canvas.geometry.cell < 14) {
        return;
    }
    const auto at = [&](double x, double y) { return block.topLeft() + QPointF(x, y) * half * 2 / 3; };
    const std::array mortar{QLineF(at(0, 1), at(3, 1)),       QLineF(at(0, 2), at(3, 2)),
                            QLineF(at(1.5, 0), at(1.5, 1)),   QLineF(at(0.75, 1), at(0.75, 2)),
                            QLineF(at(2.25, 1), at(2.25, 2)), QLineF(at(1.5, 2), at(1.5, 3))};
    canvas.painter.setPen(
        QPen(withAlpha(canvas.theme.onPiece, 0.45), std::max(1.0, half / 18), Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLines(mortar.data(), static_cast<int>(mortar.size()));
}

void paintApple(const Canvas& canvas, QPointF at, double scale) {
    const auto point = [&](double x, double y) {
        return canvas.geometry.toPixels(at + QPointF(x, y) * scale);
    };
    canvas.line(point(0, -0.15), point(0.02, -0.32), canvas.theme.text, 0.045 * scale);
    canvas.line(point(0.1, -0.28), point(0.19, -0.33), canvas.theme.green, 0.09 * scale);
    for (const double side : {-0.075, 0.075}) {
        canvas.disc(point(side, 0.06), 0.245 * scale, canvas.theme.bad);
    }
    canvas.disc(point(-0.14, -0.02), 0.045 * scale, withAlpha(Qt::white, 0.6));
}

} // namespace

Pose restingPose(const snake::Board& board) {
    Pose pose{
        .track = {board.head()}, .length = static_cast<int>(board.body.size()), .wraps = board.variant.wraps};
    for (std::size_t i = 1; i < board.body.size(); ++i) {
        const Direction forwards =
            board.variant.way(board.body[i], board.body[i - 1], board.ground.size()).value();
        pose.track.push_back(pose.track.back() - stepOf(forwards));
    }
    return pose;
}

namespace {

/// With `within`, only what lies in that. The body is cut to shape, since SVG drops clipping.
void paintCopy(const Canvas& canvas, const Pose& pose, const std::optional<QRectF>& within) {
    const Geometry& geometry = canvas.geometry;
    const double spacing = 1 - pose.tuck / (pose.length - 1);
    const double tail = pose.lag + (pose.length - 1) * spacing;
    QPolygonF spine{geometry.toPixels(along(pose, pose.lag))};
    for (int corner = 1; corner < tail; ++corner) {
        spine.append(geometry.toPixels(along(pose, corner)));
    }
    spine.append(geometry.toPixels(along(pose, tail)));
    canvas.painter.setPen(canvas.pen(canvas.theme.green, bodyWidth));
    canvas.painter.setBrush(Qt::NoBrush);
    if (within) {
        QPainterPath line;
        line.addPolygon(spine);
        QPainterPath board;
        board.addRect(*within);
        canvas.painter.fillPath(
            QPainterPathStroker(canvas.painter.pen()).createStroke(line).intersected(board),
            canvas.theme.green);
    } else {
        canvas.painter.drawPolyline(spine);
    }
    const auto shows = [&](QPointF at) {
        const double reach = canvas.pixels(headRadius);
        return !within || within->adjusted(-reach, -reach, reach, reach).contains(geometry.toPixels(at));
    };
    for (int segment = 1; segment < pose.length; ++segment) {
        if (const QPointF at = along(pose, pose.lag + segment * spacing); shows(at)) {
            canvas.text(geometry.toPixels(at), QString::number(segment), digitHeight, canvas.theme.onPiece);
        }
    }
    if (shows(along(pose, pose.lag))) {
        paintHead(canvas, along(pose, pose.lag), pose.hasEyes ? gazeOf(pose) : QPointF(), pose.dazed);
    }
}

} // namespace

void paintSnake(const Canvas& canvas, const Pose& pose) {
    const Size size = canvas.geometry.surface.size;
    if (!pose.wraps || std::ranges::all_of(pose.track, [&](Cell cell) { return size.contains(cell); })) {
        paintCopy(canvas, pose, std::nullopt);
        return;
    }
    // What lies beyond an edge is drawn a whole board further back. The head's copy goes on top.
    Cells shifts;
    for (const Cell cell : pose.track) {
        if (const Cell shift = snake::Variant{.wraps = true}.place(cell, size) - cell;
            !contains(shifts, shift)) {
            shifts.insert(shifts.begin(), shift);
        }
    }
    canvas.painter.save();
    canvas.painter.setClipRect(canvas.geometry.board(), Qt::IntersectClip);
    for (const Cell shift : shifts) {
        Pose copy = pose;
        copy.offset += pointOf(shift);
        paintCopy(canvas, copy, canvas.geometry.board());
    }
    canvas.painter.restore();
}

void paintLooseSegments(const Canvas& canvas, const Grid<char>& drawing) {
    for (const Cell cell : drawing.cells()) {
        for (const Direction direction : allDirections) {
            const Cell next = cell + stepOf(direction);
            if (snake::isSegment(drawing[cell]) && drawing[cell] != '9' && drawing.contains(next) &&
                drawing[next] == drawing[cell] + 1) {
                canvas.line(canvas.geometry.centreOf(cell), canvas.geometry.centreOf(next),
                            canvas.theme.green, bodyWidth);
            }
        }
    }
    for (const Cell cell : drawing.cells()) {
        if (snake::isSegment(drawing[cell])) {
            paintTile(canvas, pointOf(cell), drawing[cell]);
        }
    }
}

void paintTile(const Canvas& canvas, QPointF at, char tile, double scale) {
    const QPointF centre = canvas.geometry.toPixels(at);
    if (tile == snake::wall) {
        paintWall(canvas, centre);
    } else if (tile == snake::apple) {
        paintApple(canvas, at, scale);
    } else if (tile == '0') {
        paintHead(canvas, at, {0, -1}, false);
    } else if (snake::isSegment(tile)) {
        canvas.disc(centre, bodyWidth / 2, canvas.theme.green);
        canvas.text(centre, QString(QLatin1Char(tile)), digitHeight, canvas.theme.onPiece);
    }
}

void paintArrow(const Canvas& canvas, Cell head, Direction direction) {
    const QPointF forward = pointOf(stepOf(direction));
    const QPointF tip = pointOf(head) + forward * 0.61;
    const QPointF wing = sideways(forward) * 0.12;
    canvas.painter.setPen(canvas.pen(canvas.theme.text, 0.05));
    canvas.painter.drawPolyline(
        QPolygonF({canvas.geometry.toPixels(tip - forward * 0.12 - wing), canvas.geometry.toPixels(tip),
                   canvas.geometry.toPixels(tip - forward * 0.12 + wing)}));
}

void paintBump(const Canvas& canvas, Cell head, Direction direction, double scale) {
    constexpr int points = 16;
    const QPointF centre = pointOf(head) + pointOf(stepOf(direction)) * 0.52;
    QPolygonF star;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        const double radius = (i % 2 == 0 ? 0.19 : 0.1) * scale;
        star.append(canvas.geometry.toPixels(centre + QPointF(std::cos(angle), std::sin(angle)) * radius));
    }
    canvas.painter.setPen(canvas.pen(canvas.theme.bad, 0.025));
    canvas.painter.setBrush(canvas.theme.attention);
    canvas.painter.drawPolygon(star);
}

} // namespace chalkgrid::ui::snake_art
