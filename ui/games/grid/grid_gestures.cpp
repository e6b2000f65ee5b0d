#include "ui/games/grid/grid_gestures.h"

#include "engine/grid/random_board.h"
#include "ui/games/grid/grid_scene.h"

namespace chalkgrid::ui::grid_gestures {
namespace {

class GridGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(GridGesture)

public:
    void moveTo(Cell cell) override { pointer_ = cell; }

protected:
    GridGesture(DrawnExercisePtr drawn, const grid::Board& before, Cell cell)
        : drawn_(std::move(drawn)), before_(before), pointer_(cell) {}

    [[nodiscard]] Preview allow(const QString& name, const grid::Board& after) const {
        return {.edit = after == before_ ? std::nullopt : std::optional(editTo(name, drawn_, after))};
    }

    [[nodiscard]] QString nameOf(int piece) const {
        return QString::fromStdString(drawn_->form().palette[piece].name);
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
        Preview preview = allow(erases_ ? tr("Rub Out") : tr("Paint"), after_);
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
            preview = allow(tr("Place Piece"), after);
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
            return preview;
        }
        if (without_.pieces.contains(pointer_)) {
            preview = {.outlines = {{pointer_, pointer_, Tone::Bad}},
                       .message = tr("“%1” is in the way.").arg(nameOf(without_.pieces[pointer_])),
                       .refused = true};
        } else if (!isFromTray_ && isNeededAlone(piece_)) {
            preview = {.message = tr("Every board has “%1”, so it can only be moved.").arg(nameOf(piece_)),
                       .refused = true};
        } else if (!isFromTray_) {
            preview = allow(tr("Remove Piece"), without_);
            preview.message = tr("Let go to remove it.");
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

} // namespace chalkgrid::ui::grid_gestures
