#include "ui/games/grid/grid_gestures.h"

#include "engine/grid/play.h"
#include "engine/grid/random_board.h"
#include "ui/games/grid/grid_scene.h"

#include <cmath>

namespace chalkgrid::ui::grid_gestures {
namespace {

class GridGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(GridGesture)

public:
    void moveTo(Cell cell) override { pointer_ = cell; }

protected:
    GridGesture(DrawnExercisePtr drawn, const grid::Board& before, Cell cell)
        : drawn_(std::move(drawn)), before_(before), pointer_(cell) {}

    [[nodiscard]] Preview allow(const QString& name, grid::Board after) const {
        after.pieces = grid::settled(drawn_->form(), std::move(after.pieces));
        return {.edit = after == before_ ? std::nullopt : std::optional(editTo(name, drawn_, after))};
    }

    [[nodiscard]] QString nameOf(int piece) const {
        return drawn_->definition().worded(drawn_->form().nameOf(piece));
    }

    DrawnExercisePtr drawn_;
    grid::Board before_;
    Cell pointer_;
};

class Stroke : public GridGesture {
public:
    Stroke(const DrawnExercisePtr& drawn, const grid::Board& before, int piece, Cell cell)
        : GridGesture(drawn, before, cell), after_(before), piece_(piece),
          erases_(before.pieces[cell] == piece) {
        Stroke::moveTo(cell);
    }

    void moveTo(Cell cell) override {
        pointer_ = cell;
        if (after_.pieces.contains(cell) &&
            (erases_ ? after_.pieces[cell] == piece_ : !isSingle(drawn_->form(), after_.pieces[cell]))) {
            after_.pieces[cell] = erases_ ? 0 : piece_;
        }
    }

    [[nodiscard]] Preview preview() const override {
        Preview preview = allow(erases_ ? GridGesture::tr("Rub Out") : GridGesture::tr("Paint"), after_);
        if (after_.pieces.contains(pointer_)) {
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
        }
        return preview;
    }

private:
    grid::Board after_;
    int piece_;
    bool erases_;
};

class Carry : public GridGesture {
public:
    Carry(const DrawnExercisePtr& drawn, const grid::Board& before, int piece, const Cells& liftedFrom,
          Cell cell, bool isFromTray)
        : GridGesture(drawn, before, cell), without_(before), piece_(piece), isFromTray_(isFromTray) {
        for (const Cell from : liftedFrom) {
            without_.pieces[from] = 0;
        }
    }

    [[nodiscard]] Preview preview() const override {
        Preview preview;
        if (without_.pieces.contains(pointer_) && !isNeededAlone(without_.pieces[pointer_])) {
            grid::Board after = without_;
            after.pieces[pointer_] = piece_;
            preview = allow(GridGesture::tr("Place Piece"), after);
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
            return preview;
        }
        if (without_.pieces.contains(pointer_)) {
            preview = {.outlines = {{pointer_, pointer_, Tone::Bad}},
                       .message =
                           GridGesture::tr("“%1” is in the way.").arg(nameOf(without_.pieces[pointer_])),
                       .refused = true};
        } else if (!isFromTray_ && isNeededAlone(piece_)) {
            preview = {
                .message =
                    GridGesture::tr("Every board has “%1”, so it can only be moved.").arg(nameOf(piece_)),
                .refused = true};
        } else if (!isFromTray_) {
            preview = allow(GridGesture::tr("Remove Piece"), without_);
            preview.message = GridGesture::tr("Let go to remove it.");
        }
        preview.ghost = [drawn = drawn_, piece = piece_](const Canvas& canvas, QPointF at) {
            const QRectF cell(canvas.geometry.toPixels(at - QPointF(0.5, 0.5)),
                              QSizeF(1, 1) * canvas.geometry.cell);
            drawn->pieces.paint(canvas.painter, cell, canvas.theme, piece);
        };
        return preview;
    }

private:
    [[nodiscard]] bool isNeededAlone(int piece) const {
        return drawn_->form().palette[piece].count == grid::Range{1, 1} &&
               before_.pieces.find(piece).size() == 1;
    }

    grid::Board without_;
    int piece_;
    bool isFromTray_;
};

class MovePlace : public GridGesture {
public:
    MovePlace(const DrawnExercisePtr& drawn, const grid::Board& before, std::size_t parameter)
        : GridGesture(drawn, before, std::get<Cell>(before.values[parameter])), parameter_(parameter) {}

    [[nodiscard]] Preview preview() const override {
        const grid::Parameter& parameter = drawn_->form().parameters[parameter_];
        const QString name = drawn_->definition().worded(parameter.name);
        grid::Board after = before_;
        after.values[parameter_] = pointer_;
        after.values = grid::withPlacesOn(after.size(), after.values);
        const Cell place = std::get<Cell>(after.values[parameter_]);
        if (!parameter.mayStandOn(after.pieces[place])) {
            return {.outlines = {{place, place, Tone::Bad}},
                    .message = GridGesture::tr("“%1” is in the way.").arg(nameOf(after.pieces[place])),
                    .refused = true};
        }
        return allow(GridGesture::tr("Move %1").arg(name), after);
    }

private:
    std::size_t parameter_;
};

class SlideNumber : public GridGesture {
public:
    SlideNumber(const DrawnExercisePtr& drawn, const grid::Board& before, Cell cell)
        : GridGesture(drawn, before, cell), cell_(cell) {}

    void moveTo(Cell cell) override { rise_ = cell_.y - cell.y; }

    bool slide(double pixels) override {
        // One by one at first, and then ever faster, so that the whole range is within reach.
        constexpr double pixelsPerStep = 14;
        constexpr double slowSteps = 8;
        constexpr double reach = 22;
        const double steps = std::abs(pixels) / pixelsPerStep;
        const double rest = std::max(1.0, static_cast<double>(drawn_->form().pieces().count()) - reach);
        const double haste =
            std::pow(rest, std::clamp((steps - slowSteps) / (reach - slowSteps), 0.0, 1.0)) - 1;
        rise_ = static_cast<std::int64_t>(std::copysign(steps + haste, pixels));
        return true;
    }

    [[nodiscard]] Preview preview() const override {
        grid::Board after = before_;
        after.pieces[cell_] = drawn_->form().pieces().nearest(before_.pieces[cell_] + rise_);
        Preview preview = allow(GridGesture::tr("Change Number"), after);
        preview.outlines = {{cell_, cell_, Tone::Info}};
        return preview;
    }

private:
    Cell cell_;
    std::int64_t rise_ = 0;
};

} // namespace

Edit editTo(const QString& name, const DrawnExercisePtr& drawn, const grid::Board& board) {
    const auto scene = std::make_shared<GridScene>(drawn, board);
    return {name, scene, scene->openingPosition()};
}

GesturePtr paint(const DrawnExercisePtr& drawn, const grid::Board& board, int piece, Cell cell) {
    return std::make_unique<Stroke>(drawn, board, piece, cell);
}

GesturePtr carry(const DrawnExercisePtr& drawn, const grid::Board& board, int piece, const Cells& liftedFrom,
                 Cell cell, bool isFromTray) {
    return std::make_unique<Carry>(drawn, board, piece, liftedFrom, cell, isFromTray);
}

GesturePtr movePlace(const DrawnExercisePtr& drawn, const grid::Board& board, std::size_t parameter) {
    return std::make_unique<MovePlace>(drawn, board, parameter);
}

GesturePtr slideNumber(const DrawnExercisePtr& drawn, const grid::Board& board, Cell cell) {
    return std::make_unique<SlideNumber>(drawn, board, cell);
}

} // namespace chalkgrid::ui::grid_gestures
