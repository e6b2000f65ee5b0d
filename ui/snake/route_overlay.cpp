#include "ui/snake/route_overlay.h"

#include "ui/analysis/overlay_art.h"

#include <map>

namespace chalkgrid::ui {
namespace {

using namespace overlay_art;

void paintNumberBadge(const Canvas& canvas, QPointF centre, const QString& number, double radius) {
    canvas.disc(centre, radius, canvas.theme.accent);
    canvas.text(centre, number, radius * std::min(1.35, 2.7 / static_cast<double>(number.size())),
                canvas.theme.onAccent);
}

void paintSafetyBadge(const Canvas& canvas, QPointF centre, bool safe, double radius) {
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
    RouteOverlay(RouteFindings findings, std::optional<int> frontier)
        : found_(std::move(findings)), frontier_(frontier) {
        if (found_.route && (!frontier || *frontier >= std::ssize(found_.route->moves))) {
            Cell cell = found_.board.head();
            for (const Direction move : found_.route->moves) {
                path_.push_back(cell = cell + stepOf(move));
            }
        }
    }

    void paintUnder(const Canvas& canvas) const override {
        if (frontier_ && found_.arrivals) {
            for (const Cell cell : found_.arrivals->cells()) {
                if (isReached(cell)) {
                    paintTile(canvas, cell, 0.03, shadeOf(canvas.theme, cell), Qt::NoPen);
                }
            }
        }
        QPolygonF line{canvas.geometry.centreOf(found_.board.head())};
        for (const Cell cell : path_) {
            line.append(canvas.geometry.centreOf(cell));
        }
        canvas.painter.setPen(canvas.pen(canvas.theme.accent, 0.13));
        canvas.painter.drawPolyline(line);
    }

    void paintOver(const Canvas& canvas) const override {
        if (!frontier_) {
            paintMoveNumbers(canvas);
            paintNextMoves(canvas);
        } else if (found_.arrivals) {
            paintArrivals(canvas);
        }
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
    [[nodiscard]] bool isReached(Cell cell) const {
        const std::optional<int> arrival = (*found_.arrivals)[cell];
        return arrival && *arrival <= *frontier_;
    }

    [[nodiscard]] QColor shadeOf(const Theme& theme, Cell cell) const {
        // Alternate shades make the earlier frontiers show as rings.
        const int arrival = *(*found_.arrivals)[cell];
        return arrival == *frontier_ ? theme.accent
                                     : blend(theme.paper[0], theme.accent, arrival % 2 == 0 ? 0.13 : 0.25);
    }

    [[nodiscard]] bool holdsPiece(Cell cell) const {
        return contains(found_.board.body, cell) || found_.board.ground[cell] == snake::apple;
    }

    /// The snake is drawn over the overlay, so a badge on its cell goes to the corner that it covers least.
    [[nodiscard]] QPointF freeCornerOf(const Canvas& canvas, Cell cell, bool second = false) const {
        const Cells& body = found_.board.body;
        std::array<Cell, 4> corners{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
        std::ranges::stable_sort(corners, {}, [&](Cell corner) {
            return std::ranges::count_if(body, [&](Cell part) {
                return part == cell + Cell{corner.x, 0} || part == cell + Cell{0, corner.y};
            });
        });
        const double reach = contains(body, cell) ? 0.41 : 0.31;
        return canvas.geometry.toPixels(pointOf(cell) + pointOf(corners[second ? 1 : 0]) * reach);
    }

    void paintArrivals(const Canvas& canvas) const {
        for (const Cell cell : found_.arrivals->cells()) {
            if (!isReached(cell) || cell == found_.board.head()) {
                continue;
            }
            const QString number = QString::number(*(*found_.arrivals)[cell]);
            const QPointF centre = canvas.geometry.centreOf(cell);
            if (holdsPiece(cell)) {
                canvas.disc(freeCornerOf(canvas, cell), 0.2, canvas.theme.surface);
                paintNumberBadge(canvas, freeCornerOf(canvas, cell), number, 0.175);
            } else if (contains(path_, cell)) {
                paintNumberBadge(canvas, centre, number, 0.32);
            } else {
                canvas.text(centre, number, number.size() > 2 ? 0.4 : 0.48,
                            inkOn(shadeOf(canvas.theme, cell)));
            }
        }
    }

    void paintMoveNumbers(const Canvas& canvas) const {
        // A route that loops to turn round comes to some cells twice.
        std::map<Cell, QStringList> numbers;
        for (std::size_t move = 0; move < path_.size(); ++move) {
            numbers[path_[move]].append(QString::number(move + 1));
        }
        for (const auto& [cell, moves] : numbers) {
            if (canvas.geometry.cell < 22) {
                return;
            }
            if (holdsPiece(cell)) {
                paintNumberBadge(canvas, freeCornerOf(canvas, cell, true), moves.join(u','), 0.17);
            } else {
                paintNumberBadge(canvas, canvas.geometry.centreOf(cell), moves.join(u','), 0.25);
            }
        }
    }

    void paintNextMoves(const Canvas& canvas) const {
        for (const snake::Outcome& move : snake::nextMoves(found_.board)) {
            if (move.fate == snake::Fate::LeavesBoard) {
                const QPointF edge = pointOf(found_.board.head()) + pointOf(stepOf(move.direction)) * 0.555;
                paintSafetyBadge(canvas, canvas.geometry.toPixels(edge), false, 0.145);
            } else if (holdsPiece(move.target) || contains(path_, move.target)) {
                paintSafetyBadge(canvas, freeCornerOf(canvas, move.target), !move.lost(), 0.16);
            } else {
                paintSafetyBadge(canvas, canvas.geometry.centreOf(move.target), !move.lost(), 0.24);
            }
        }
    }

    RouteFindings found_;
    std::optional<int> frontier_;
    Cells path_; ///< After the head, up to the apple.
};

} // namespace

OverlayPtr routeOverlay(RouteFindings findings, std::optional<int> frontier) {
    return std::make_shared<RouteOverlay>(std::move(findings), frontier);
}

} // namespace chalkgrid::ui
