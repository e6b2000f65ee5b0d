// What BattleshipScene draws.
#include "ui/games/battleship/battleship_art.h"
#include "ui/games/battleship/battleship_scene.h"

namespace chalkgrid::ui {
namespace {

using namespace battleship;
using Move = BattleshipScene::Move;

bool isSunk(const Ocean& ocean, const Boat& boat) {
    return ocean.hitsOn(boat) == boat.length;
}

bool hidesBoats(const Frame& frame) {
    return (frame.options & BattleshipScene::HideBoats) != 0;
}

/// A script may name any position; drawing needs one near the ocean.
Boat broughtNear(Boat boat, Size size) {
    boat.position = {std::clamp(boat.position.x, -maxBoatLength, size.width),
                     std::clamp(boat.position.y, -maxBoatLength, size.height)};
    return boat;
}

void paintAttempt(const Canvas& canvas, const Boat& attempt, const QColor& colour, double opacity) {
    // Only the parts in the ocean or on its rim are drawn.
    const Surface& surface = canvas.geometry.surface;
    const Boat near = broughtNear(attempt, surface.size);
    const QRectF hull = canvas.geometry.rectOf(near.position, near.last());
    const double inset = std::min({canvas.pixels(0.13), hull.width() / 4, hull.height() / 4});
    canvas.painter.setPen(canvas.pen(withAlpha(colour, opacity), 0.05));
    canvas.painter.setBrush(withAlpha(colour, 0.35 * opacity));
    const double radius = std::min(hull.width(), hull.height()) / 2 - inset;
    canvas.painter.drawRoundedRect(hull.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintPlacement(const Canvas& canvas, const Move& move, bool decided, std::optional<double> progress) {
    const Boat& boat = *move.command.boat();
    const bool accepted = move.result == BattleshipScene::Result(Placement::Accepted);
    if (progress && accepted) {
        canvas.painter.setOpacity(*progress);
        battleship_art::paintBoat(canvas, boat, pointOf(boat.position), canvas.theme.slate);
        canvas.painter.setOpacity(1);
    } else if (!decided && !progress) {
        paintAttempt(canvas, boat, canvas.theme.accent, 1);
    } else if (!accepted) {
        paintAttempt(canvas, boat, canvas.theme.bad, progress.value_or(1));
        const Boat near = broughtNear(boat, move.after.cells.size());
        for (const Cell cell : near.cells()) {
            const bool blocked = !move.after.cells.contains(cell) || move.after.cells[cell] != water;
            if (blocked && !progress) {
                canvas.disc(canvas.geometry.centreOf(cell), 0.24, canvas.theme.bad);
                canvas.cross(canvas.geometry.centreOf(cell), 0.1, canvas.theme.surface, 0.05);
            }
        }
    }
}

void paintSplash(const Canvas& canvas, const Move& move, double progress, bool asNumber) {
    const Cell target = move.command.shot()->target;
    const ShotResult result = std::get<ShotResult>(move.result);
    if (result != ShotResult::Illegal && result != ShotResult::Duplicate) {
        battleship_art::paintShot(canvas, target, move.after.cells[target], asNumber,
                                  std::min(1.0, progress * 1.6));
    }
    const QColor colour = result == ShotResult::Miss      ? canvas.theme.accent
                          : result == ShotResult::Illegal ? canvas.theme.bad
                                                          : canvas.theme.attention;
    canvas.ring(canvas.geometry.centreOf(target), 0.2 + 0.6 * progress, withAlpha(colour, 1 - progress),
                0.08);
}

void paintLastShot(const Canvas& canvas, const Move& move) {
    const Cell target = move.command.shot()->target;
    const QRectF cell = canvas.geometry.rectOf(target);
    if (move.result == BattleshipScene::Result(ShotResult::Illegal)) {
        canvas.cross(cell.center(), 0.16, canvas.theme.bad, 0.08);
    }
    canvas.painter.setPen(
        QPen(canvas.theme.text, std::max(canvas.geometry.labelPixels > 0 ? 2.0 : 1.0, canvas.pixels(0.045))));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRoundedRect(cell, canvas.pixels(0.12), canvas.pixels(0.12));
}

} // namespace

Surface BattleshipScene::surface() const {
    // On a large ocean the rim is a whole cell, to stay wide enough to click.
    return {game_.size, std::max(game_.size.width, game_.size.height) > 15 ? 1 : 0.7, true, true};
}

int BattleshipScene::stillPosition(const Frame& frame) const {
    return frame.motion ? frame.motion->move - 1 : positionOnShow(frame);
}

Highlights BattleshipScene::highlights(const Frame& frame) const {
    if (!frame.at.onRule() || frame.motion) {
        return {};
    }
    const Move& move = moveAt(frame.at.move);
    if (const Shot* shot = move.command.shot()) {
        if (move.shotSteps[frame.at.rule].rule == ShotRule::LastPart && !hidesBoats(frame)) {
            const Boat& boat = *move.after.findBoat(move.valueBefore);
            return {{boat.position, boat.last()}};
        }
        return {{shot->target, shot->target}};
    }
    const Boat boat = broughtNear(*move.command.boat(), game_.size);
    const Step<PlacementRule> step = move.placementSteps[frame.at.rule];
    if (step == Step<PlacementRule>{PlacementRule::IdTaken, true}) {
        const Boat& holder = *move.after.findBoat(boat.id);
        return {{holder.position, holder.last(), Tone::Bad}};
    }
    if (step.rule == PlacementRule::LeavesOcean) {
        return {{boat.position, boat.position}, {boat.last(), boat.last()}};
    }
    return {{boat.position, boat.last()}};
}

Grid<int> BattleshipScene::stillKeys(const Frame& frame) const {
    const Ocean& ocean = oceanAt(stillPosition(frame));
    Grid<int> keys(game_.size);
    for (const Cell cell : keys.cells()) {
        keys[cell] = (ocean.cells[cell] + 1) << 2 | static_cast<int>(frame.options);
    }
    // A part's look also depends on which part of what hull it is.
    for (const Boat& boat : ocean.boats) {
        const int hull =
            (boat.length * 2 + static_cast<int>(boat.orientation)) * 2 + (isSunk(ocean, boat) ? 1 : 0);
        for (int part = 0; part < boat.length; ++part) {
            keys[boat.position + boat.step() * part] |= (hull * maxBoatLength + part) << 10;
        }
    }
    return keys;
}

void BattleshipScene::paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const {
    const Ocean& ocean = oceanAt(stillPosition(frame));
    const bool numbers = (frame.options & ShowNumbers) != 0 && canvas.geometry.cell >= 21;
    for (const Boat& boat : ocean.boats) {
        const QRect hull(QPoint(boat.position.x, boat.position.y), QPoint(boat.last().x, boat.last().y));
        if (hull.intersects(cells) && (!hidesBoats(frame) || isSunk(ocean, boat))) {
            battleship_art::paintHull(canvas, boat, pointOf(boat.position),
                                      isSunk(ocean, boat) ? canvas.theme.deepSlate : canvas.theme.slate);
        }
    }
    for (const Cell offset : AllCells({cells.width(), cells.height()})) {
        const Cell cell = offset + Cell{cells.left(), cells.top()};
        const int value = ocean.cells[cell];
        if (wasShot(value)) {
            battleship_art::paintShot(canvas, cell, value, numbers);
        } else if (!hidesBoats(frame) && (value != water || numbers)) {
            canvas.text(canvas.geometry.centreOf(cell), QString::number(value),
                        canvas.geometry.cell < 30 ? 0.48 : 0.36,
                        value == water ? withAlpha(canvas.theme.mutedText, 0.7) : canvas.theme.onPiece);
        }
    }
}

void BattleshipScene::paintMoving(const Canvas& canvas, const Frame& frame) const {
    const int index = frame.motion ? frame.motion->move : frame.at.move;
    if (index == 0) {
        return;
    }
    const bool decided = isDecided(frame);
    const bool numbers = (frame.options & ShowNumbers) != 0;
    const Move& move = moveAt(index);
    if (move.command.boat() != nullptr) {
        if (!hidesBoats(frame)) {
            paintPlacement(canvas, move, decided,
                           frame.motion ? std::optional(frame.motion->progress) : std::nullopt);
        }
        return;
    }
    const Cell target = move.command.shot()->target;
    if (frame.motion) {
        paintSplash(canvas, move, frame.motion->progress, numbers);
        return;
    }
    if (decided) {
        paintLastShot(canvas, move);
    } else if (frame.at.onRule() && move.shotSteps[frame.at.rule].rule >= ShotRule::Damage) {
        battleship_art::paintShot(canvas, target, move.after.cells[target], numbers);
    } else {
        battleship_art::paintCrosshair(canvas, target);
    }
    if (canvas.geometry.surface.nearest(target) != target) {
        const double away = target.y < 0 ? 0.75 : -0.75;
        canvas.tag(canvas.geometry.centreOf(target) + QPointF(0, away * std::max(canvas.geometry.cell, 28.0)),
                   coordinatesOf(target), canvas.theme.text);
    }
}

} // namespace chalkgrid::ui
