#include "ui/games/snake/snake_gestures.h"

#include "ui/games/snake/snake_art.h"
#include "ui/games/snake/snake_scene.h"

namespace chalkgrid::ui::snake_gestures {
namespace {

using snake::Drawing;
using snake::Variant;

class SnakeGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(SnakeGesture)

protected:
    SnakeGesture(const Shown& shown, Cell cell)
        : shown_(shown), before_(shown.drawing()), variant_(shown.scene().variant()), pointer_(cell) {}

    /// Why a segment cannot go there; empty if it can.
    static QString obstacleAt(const Drawing& ground, Cell cell) {
        return !ground.contains(cell)         ? tr("The snake must stay on the board.")
               : ground[cell] == snake::wall  ? tr("A wall is in the way.")
               : ground[cell] == snake::apple ? tr("The apple is in the way.")
                                              : QString();
    }

    [[nodiscard]] Preview allow(const QString& name, const Drawing& after) const {
        return {.edit = after == before_ ? std::nullopt : std::optional(shown_.editTo(name, after))};
    }

    [[nodiscard]] Preview refuse(const QString& reason, const Cells& cells) const {
        Preview preview{.message = reason, .refused = true};
        for (const Cell cell : cells) {
            if (before_.contains(cell)) {
                preview.outlines.push_back({cell, cell, Tone::Bad});
            }
        }
        return preview;
    }

    Shown shown_;
    Drawing before_;
    Variant variant_;
    Cell pointer_;
};

/// The dragged end grows along the pointer's path and shrinks back along itself.
class PullEnd : public SnakeGesture {
    Q_DECLARE_TR_FUNCTIONS(SnakeGesture)

public:
    /// `line` starts at the dragged end.
    PullEnd(const Shown& shown, Cells line, bool byHead)
        : SnakeGesture(shown, line.front()), end_(line.front()), ground_(snake::groundOf(before_)),
          line_(std::move(line)), byHead_(byHead),
          name_(line_.size() == 1 ? tr("Draw Snake") : tr("Reshape Snake")) {}

    void moveTo(Cell cell) override {
        pointer_ = variant_.place(cell, ground_.size());
        obstacle_.clear();
        // After an obstacle the pointer is some way off, and the end catches up as far as it can.
        for (const Cell next : pathBetween(end_, cell)) {
            if (!extendTo(variant_.place(next, ground_.size()))) {
                break;
            }
            end_ = next;
        }
    }

    [[nodiscard]] Preview preview() const override {
        const Drawing after = snake::draw(ground_, byHead_ ? line_ : Cells(line_.rbegin(), line_.rend()));
        if (obstacle_.isEmpty() && line_.size() >= snake::minLength) {
            Preview preview = allow(name_, after);
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
            preview.message = slid_ ? tr("10 segments at most, so the other end follows.") : QString();
            return preview;
        }
        Preview preview =
            refuse(obstacle_.isEmpty() ? tr("A snake needs 2 segments. Keep going.") : obstacle_, {pointer_});
        if (line_.size() >= snake::minLength) {
            preview.shown = shown_.editTo(name_, after);
        } else {
            preview.ghost = [at = line_.front()](const Canvas& canvas, QPointF) {
                snake_art::paintTile(canvas, pointOf(at), '0');
            };
        }
        return preview;
    }

private:
    bool extendTo(Cell next) {
        if (line_.size() > 1 && next == line_[1]) {
            line_.erase(line_.begin());
            slid_ = false;
            return true;
        }
        const bool full = line_.size() == snake::maxLength;
        const bool crosses = contains(line_, next) && !(full && next == line_.back());
        obstacle_ = crosses ? tr("A snake cannot cross itself.") : obstacleAt(ground_, next);
        if (obstacle_.isEmpty()) {
            line_.resize(line_.size() - (full ? 1 : 0));
            line_.insert(line_.begin(), next);
            slid_ = full;
        }
        return obstacle_.isEmpty();
    }

    Cell end_; ///< Where the pointer left the dragged end, which is off a board that wraps once it has
               ///< crossed.
    Drawing ground_;
    Cells line_;
    bool byHead_;
    QString name_;
    QString obstacle_;
    bool slid_ = false;
};

class SlideBody : public SnakeGesture {
    Q_DECLARE_TR_FUNCTIONS(SnakeGesture)

public:
    SlideBody(const Shown& shown, snake::Board board, Cell grip)
        : SnakeGesture(shown, grip), board_(std::move(board)), grip_(grip) {}

    void moveTo(Cell cell) override { pointer_ = cell; }

    [[nodiscard]] Preview preview() const override {
        Cells body;
        Cells blocked;
        for (const Cell segment : board_.body) {
            body.push_back(variant_.place(segment + pointer_ - grip_, before_.size()));
            if (!obstacleAt(board_.ground, body.back()).isEmpty()) {
                blocked.push_back(body.back());
            }
        }
        if (blocked.empty()) {
            Preview preview = allow(tr("Move Snake"), snake::draw(board_.ground, body));
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
            return preview;
        }
        Preview preview = refuse(obstacleAt(board_.ground, blocked.front()), blocked);
        preview.ghost = [pose = snake_art::restingPose(board_), grip = grip_](const Canvas& canvas,
                                                                              QPointF at) {
            snake_art::Pose carried = pose;
            carried.offset = at - pointOf(grip);
            snake_art::paintSnake(canvas, carried);
        };
        return preview;
    }

private:
    snake::Board board_;
    Cell grip_;
};

/// A wall, the apple, or one digit of a broken snake.
class MoveTile : public SnakeGesture {
    Q_DECLARE_TR_FUNCTIONS(SnakeGesture)

public:
    MoveTile(const Shown& shown, char tile, const Cells& liftedFrom, Cell cell)
        : SnakeGesture(shown, cell), without_(before_), tile_(tile) {
        for (const Cell from : liftedFrom) {
            without_[from] = snake::empty;
        }
    }

    void moveTo(Cell cell) override { pointer_ = cell; }

    [[nodiscard]] Preview preview() const override {
        if (without_.contains(pointer_) && without_[pointer_] == snake::empty) {
            Drawing after = without_;
            after[pointer_] = tile_;
            Preview preview = allow(tile_ == snake::apple ? tr("Place Apple") : tr("Move Piece"), after);
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
            return preview;
        }
        const bool outside = !without_.contains(pointer_);
        Preview preview =
            outside ? allow(tr("Remove Piece"), without_) : refuse(tr("This cell is taken."), {pointer_});
        if (outside) {
            preview.message = tr("Let go to remove it.");
        }
        preview.ghost = [tile = tile_](const Canvas& canvas, QPointF at) {
            snake_art::paintTile(canvas, at, tile);
        };
        return preview;
    }

private:
    Drawing without_;
    char tile_;
};

class PaintWalls : public SnakeGesture {
    Q_DECLARE_TR_FUNCTIONS(SnakeGesture)

public:
    PaintWalls(const Shown& shown, Cell cell)
        : SnakeGesture(shown, cell), after_(before_), erasing_(before_[cell] == snake::wall) {
        PaintWalls::moveTo(cell);
    }

    void moveTo(Cell cell) override {
        pointer_ = cell;
        if (after_.contains(cell) && after_[cell] == (erasing_ ? snake::wall : snake::empty)) {
            after_[cell] = erasing_ ? snake::empty : snake::wall;
        }
    }

    [[nodiscard]] Preview preview() const override {
        Preview preview = allow(erasing_ ? tr("Clear Walls") : tr("Build Walls"), after_);
        if (after_.contains(pointer_)) {
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
            if (!erasing_ && after_[pointer_] != snake::wall) {
                preview.message = tr("A wall needs an empty cell.");
            }
        }
        return preview;
    }

private:
    Drawing after_;
    bool erasing_;
};

} // namespace

Edit Shown::editTo(const QString& name, const Drawing& after) const {
    const Drawing before = drawing();
    if (position > 0 && position <= scene().savedMoveCount() && after.size() == before.size()) {
        Drawing start = scene().drawingAt(0);
        for (const Cell cell : after.cells()) {
            start[cell] = after[cell] == before[cell] ? start[cell] : after[cell];
        }
        const auto whole = std::make_shared<SnakeScene>(start, scene().variant(), scene().savedMovesFrom(0));
        if (whole->savedMoveCount() >= position && whole->drawingAt(position) == after) {
            return {name, whole, position};
        }
    }
    return {name, std::make_shared<SnakeScene>(after, scene().variant(), scene().savedMovesFrom(position))};
}

GesturePtr reshape(const Shown& shown, Cell cell) {
    const Drawing drawing = shown.drawing();
    if (drawing[cell] == snake::empty) {
        return std::make_unique<PullEnd>(shown, Cells{cell}, true);
    }
    const std::optional<snake::Board> board = snake::boardOf(drawing, shown.scene().variant());
    if (!board || !snake::isSegment(drawing[cell])) {
        return std::make_unique<MoveTile>(shown, drawing[cell], Cells{cell}, cell);
    }
    if (cell == board->head()) {
        return std::make_unique<PullEnd>(shown, board->body, true);
    }
    if (cell == board->tail()) {
        return std::make_unique<PullEnd>(shown, Cells(board->body.rbegin(), board->body.rend()), false);
    }
    return std::make_unique<SlideBody>(shown, *board, cell);
}

GesturePtr paintWalls(const Shown& shown, Cell cell) {
    return std::make_unique<PaintWalls>(shown, cell);
}

GesturePtr carryApple(const Shown& shown, Cell cell) {
    return std::make_unique<MoveTile>(shown, snake::apple, shown.drawing().find(snake::apple), cell);
}

} // namespace chalkgrid::ui::snake_gestures
