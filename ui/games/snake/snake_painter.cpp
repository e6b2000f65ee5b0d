// What SnakeScene draws.
#include "ui/games/snake/snake_art.h"
#include "ui/games/snake/snake_scene.h"

namespace chalkgrid::ui {
namespace {

using snake::Rule;

void paintLoss(const Canvas& canvas, const SnakeScene::Move& move, double scale) {
    const Cell head = move.before.head();
    const Direction direction = move.outcome.direction;
    if (move.outcome.fate == snake::Fate::LeavesBoard) {
        const QPointF middle = pointOf(head) + pointOf(stepOf(direction)) * 0.5;
        const QPointF half = pointOf(stepOf(turned(direction, 1))) * 0.46 * scale;
        canvas.line(canvas.geometry.toPixels(middle - half), canvas.geometry.toPixels(middle + half),
                    canvas.theme.bad, 0.1);
    } else if (move.outcome.fate == snake::Fate::HitsBody) {
        canvas.ring(canvas.geometry.centreOf(move.outcome.target), 0.36, withAlpha(canvas.theme.bad, scale),
                    0.08);
    }
    snake_art::paintBump(canvas, head, direction, scale);
}

void paintMove(const Canvas& canvas, const SnakeScene::Move& move, double progress) {
    snake_art::Pose pose = snake_art::restingPose(move.before);
    pose.track.insert(pose.track.begin(), move.before.head() + stepOf(move.outcome.direction));
    if (!move.outcome.lost()) {
        if (move.outcome.eatsApple) {
            snake_art::paintTile(canvas, pointOf(move.outcome.target), snake::apple,
                                 std::min(1.0, 2 - 2 * progress));
        }
        pose.lag = 1 - progress;
        pose.tuck = move.outcome.segmentOnTarget ? 0.8 * progress * (1 - progress) : 0;
        snake_art::paintSnake(canvas, pose);
        return;
    }
    // It runs into the obstacle and recoils, stopping just short.
    constexpr double impact = 0.45;
    const double reach = move.outcome.fate == snake::Fate::HitsBody ? 0.36 : 0.2;
    const double after = std::max(0.0, (progress - impact) / (1 - impact));
    pose.lag = 1 - (progress < impact ? reach * progress / impact : reach + (0.06 - reach) * after);
    pose.dazed = after > 0;
    snake_art::paintSnake(canvas, pose);
    if (after > 0) {
        paintLoss(canvas, move, std::min(1.0, 0.4 + after));
    }
}

} // namespace

Highlights SnakeScene::highlights(const Frame& frame) const {
    Highlights marks;
    for (const snake::Fault& fault : faults_) {
        highlightEach(marks, fault.cells, Tone::Bad);
    }
    const int step = stepOnShow(frame);
    if (step < 0 || frame.motion) {
        return marks;
    }
    const Move move = moveAt(askedMove(frame.at));
    const bool lost = move.outcome.lost() && isDecided(frame);
    if (move.steps[step].rule == Rule::FindDirection) {
        const Cell neck = move.before.body[move.steered ? 0 : 1];
        if (directionBetween(neck, move.before.head())) {
            marks.push_back({move.before.head(), neck});
        } else {
            highlightEach(marks, {move.before.head(), neck}, Tone::Attention);
        }
    } else if (move.steps[step].rule == Rule::FindTarget) {
        highlightEach(marks, {move.before.head() + stepOf(move.outcome.direction)}, Tone::Attention);
    } else if (!lost || move.outcome.fate != snake::Fate::LeavesBoard ||
               positionOnShow(frame) < lastPosition()) {
        marks.push_back({move.outcome.target, move.outcome.target, lost ? Tone::Bad : Tone::Attention});
    }
    return marks;
}

snake::Drawing SnakeScene::groundOnShow(const Frame& frame) const {
    return snake::groundOf(drawingAt(frame.motion ? frame.motion->move : positionOnShow(frame)));
}

Grid<int> SnakeScene::stillKeys(const Frame& frame) const {
    const snake::Drawing ground = groundOnShow(frame);
    Grid<int> keys(ground.size());
    for (const Cell cell : ground.cells()) {
        keys[cell] = static_cast<unsigned char>(ground[cell]);
    }
    return keys;
}

void SnakeScene::paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const {
    const snake::Drawing ground = groundOnShow(frame);
    for (const Cell cell : ground.cells()) {
        if (ground[cell] != snake::empty && cells.contains(cell.x, cell.y)) {
            snake_art::paintTile(canvas, pointOf(cell), ground[cell]);
        }
    }
}

void SnakeScene::paintMoving(const Canvas& canvas, const Frame& frame) const {
    const int position = positionOnShow(frame);
    if (frame.recording && frame.overlay) {
        return; // The search draws the snake of each state.
    }
    if (!isValid()) {
        snake_art::paintLooseSegments(canvas, start_);
    } else if (frame.motion) {
        paintMove(canvas, moveAt(frame.motion->move), frame.motion->progress);
    } else if (position == lastPosition()) {
        paintMove(canvas, moveAt(position), 1);
    } else {
        const Move next = moveAt(position + 1);
        snake_art::Pose pose = snake_art::restingPose(next.before);
        pose.hasEyes = stepOnShow(frame) >= 0;
        snake_art::paintSnake(canvas, pose);
        if (askedMove(frame.at) > position && (next.steered || stepOnShow(frame) >= 0)) {
            snake_art::paintArrow(canvas, next.before.head(), next.outcome.direction);
        }
    }
}

} // namespace chalkgrid::ui
