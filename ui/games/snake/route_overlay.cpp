#include "ui/games/snake/route_overlay.h"

#include "ui/model/paint/overlay_art.h"

#include <map>

namespace chalkgrid::ui {
namespace {

using namespace overlay_art;

void paintNumberBadge(const Canvas& canvas, QPointF centre, const QString& number, double radius) {
    canvas.disc(centre, radius + 0.02, canvas.theme.surface);
    canvas.disc(centre, radius, canvas.theme.accent);
    canvas.text(centre, number, radius * std::min(1.35, 2.7 / static_cast<double>(number.size())),
                canvas.theme.onAccent);
}

void paintSafetyBadge(const Canvas& canvas, QPointF centre, bool safe, double usualRadius) {
    // On small cells it grows, to stay readable.
    const double radius = std::max(usualRadius, std::min(0.46, 6.5 / canvas.geometry.cell));
    const QColor colour = strongColour(canvas.theme, safe ? Tone::Good : Tone::Bad);
    canvas.disc(centre, radius * 1.14, canvas.theme.surface);
    canvas.disc(centre, radius, colour);
    if (safe) {
        const double unit = canvas.pixels(radius);
        canvas.painter.setPen(canvas.pen(canvas.theme.surface, radius * 0.26));
        canvas.painter.drawPolyline(
            QPolygonF({centre + QPointF(-0.45, 0.03) * unit, centre + QPointF(-0.12, 0.36) * unit,
                       centre + QPointF(0.46, -0.32) * unit}));
    } else {
        canvas.cross(centre, radius * 0.36, canvas.theme.surface, radius * 0.26);
    }
}

class RouteOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(RouteOverlay)

public:
    explicit RouteOverlay(RouteFindings findings) : found_(std::move(findings)) {
        if (found_.route) {
            Cell cell = found_.board.head();
            for (const Direction move : found_.route->moves) {
                path_.push_back(cell = found_.board.beside(cell, move));
            }
        }
    }

    void paintUnder(const Canvas& canvas) const override {
        QPolygonF line{canvas.geometry.centreOf(found_.board.head())};
        canvas.painter.setPen(
            canvas.pen(canvas.theme.accent, std::max(0.13, std::min(0.4, 4 / canvas.geometry.cell))));
        for (std::size_t i = 0; i < path_.size(); ++i) {
            const Direction move = found_.route->moves[i];
            const QPointF centre = canvas.geometry.centreOf(path_[i]);
            if (!found_.board.ground.contains(path_[i] - stepOf(move))) {
                const QPointF half = pointOf(stepOf(move)) * canvas.pixels(0.5);
                canvas.painter.drawPolyline(line << line.back() + half);
                line = QPolygonF({centre - half});
            }
            line.append(centre);
        }
        canvas.painter.drawPolyline(line);
    }

    void paintOver(const Canvas& canvas) const override {
        if (canvas.geometry.cell >= 22) {
            paintMoveNumbers(canvas);
        }
        paintNextMoves(canvas);
        using Finding = snake::Route::Finding;
        if (found_.route &&
            (found_.route->finding == Finding::WalledOff || found_.route->finding == Finding::Trapped)) {
            const Cell apple = found_.board.ground.find(snake::apple).front();
            const double below = std::max(canvas.pixels(0.42), canvas.geometry.labelPixels * 1.3);
            const bool lastRow = apple.y > 0 && apple.y + 1 == found_.board.ground.size().height;
            canvas.tag(canvas.geometry.centreOf(apple) + QPointF(0, lastRow ? -below : below), tr("no route"),
                       canvas.theme.bad);
        }
    }

private:
    [[nodiscard]] bool holdsPiece(Cell cell) const {
        return contains(found_.board.body, cell) || found_.board.ground[cell] == snake::apple;
    }

    /// The snake is drawn over the overlay, so a badge on its cell goes to a side that it leaves free.
    /// A cell has two such places, -1 and 1.
    [[nodiscard]] QPointF besidePiece(const Canvas& canvas, Cell cell, int place) const {
        const Cells& body = found_.board.body;
        if (!contains(body, cell)) {
            return canvas.geometry.toPixels(pointOf(cell) + QPointF(0.31 * place, -0.31));
        }
        const Direction side = std::ranges::min(allDirections, {}, [&](Direction direction) {
            const Cell beside = cell + stepOf(direction);
            return std::pair(contains(body, beside), !found_.board.ground.contains(beside));
        });
        return canvas.geometry.toPixels(pointOf(cell) + pointOf(stepOf(side)) * 0.46 +
                                        pointOf(stepOf(turned(side, 1))) * 0.26 * place);
    }

    void paintMoveNumbers(const Canvas& canvas) const {
        // A route that loops to turn round comes to some cells twice.
        std::map<Cell, QStringList> numbers;
        for (std::size_t move = 0; move < path_.size(); ++move) {
            numbers[path_[move]].append(QString::number(move + 1));
        }
        for (const auto& [cell, moves] : numbers) {
            if (holdsPiece(cell)) {
                paintNumberBadge(canvas, besidePiece(canvas, cell, -1), moves.join(u','), 0.16);
            } else {
                paintNumberBadge(canvas, canvas.geometry.centreOf(cell), moves.join(u','), 0.25);
            }
        }
    }

    void paintNextMoves(const Canvas& canvas) const {
        for (const snake::Outcome& move : snake::nextMoves(found_.board)) {
            if (move.fate == snake::Fate::LeavesBoard) {
                // Off the middle of the edge, where the arrow of the next move stands.
                const QPointF edge = pointOf(found_.board.head()) + pointOf(stepOf(move.direction)) * 0.54 +
                                     pointOf(stepOf(turned(move.direction, 1))) *
                                         (move.direction == found_.board.heading() ? 0.32 : 0);
                paintSafetyBadge(canvas, canvas.geometry.toPixels(edge), false, 0.145);
            } else if (holdsPiece(move.target) || contains(path_, move.target)) {
                paintSafetyBadge(canvas, besidePiece(canvas, move.target, 1), !move.lost(), 0.16);
            } else {
                paintSafetyBadge(canvas, canvas.geometry.centreOf(move.target), !move.lost(), 0.24);
            }
        }
    }

    RouteFindings found_;
    Cells path_; ///< After the head, up to the apple.
};

} // namespace

OverlayPtr routeOverlay(RouteFindings findings) {
    return std::make_shared<RouteOverlay>(std::move(findings));
}

} // namespace chalkgrid::ui
