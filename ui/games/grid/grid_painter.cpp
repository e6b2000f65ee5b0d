// What GridScene draws.
#include "ui/games/grid/grid_art.h"
#include "ui/games/grid/grid_scene.h"

namespace chalkgrid::ui {

Surface GridScene::surface() const {
    return grid_art::surfaceOf(start().size());
}

bool GridScene::showsAnswer(const Frame& frame) const {
    return isAccepted() && isDecided(frame) && !frame.followsSteps && !frame.overlay;
}

GridScene::View GridScene::viewOf(const Frame& frame) const {
    if (subject() != Subject::NextMove) {
        return {tiles_.front()};
    }
    const int position = frame.motion ? frame.motion->move : positionOnShow(frame);
    if (position == 0) {
        return {tiles_.front(), nullptr, showsAnswer(frame) ? &tilesAt(spanOf(1).second) : nullptr};
    }
    // Marks would flicker all through a run, so only its first move has them.
    const bool isMarked =
        position == 1 && !frame.followsSteps && (frame.concealed || askedMove(frame.at) == 1);
    return {tilesAt(position), frame.motion || isMarked ? &tilesAt(position - 1) : nullptr, nullptr,
            frame.motion.has_value()};
}

Grid<int> GridScene::stillKeys(const Frame& frame) const {
    const grid::Form& form = drawn_->form();
    const View view = viewOf(frame);
    const auto keyIn = [&](const grid::Tiles* tiles, Cell cell) -> std::size_t {
        return tiles == nullptr       ? 0
               : tiles->isPiece(cell) ? tiles->codes[cell] + grid::Tiles::firstOther
                                      : std::hash<std::string>()(tiles->textAt(form, cell));
    };
    Grid<int> keys(start().size());
    for (const Cell cell : keys.cells()) {
        const std::size_t now = keyIn(&view.tiles, cell);
        const std::size_t coming = keyIn(view.coming, cell);
        const std::size_t change = view.before == nullptr || keyIn(view.before, cell) == now ? 0
                                   : view.isChanging                                         ? 1
                                                                                             : 2;
        keys[cell] = static_cast<int>((now * 1'000'003 + (coming == now ? 0 : coming)) * 3 + change);
    }
    return keys;
}

void GridScene::paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const {
    const View view = viewOf(frame);
    for (const Cell offset : AllCells({cells.width(), cells.height()})) {
        const Cell cell = offset + Cell{cells.x(), cells.y()};
        const auto differsIn = [&](const grid::Tiles* other) {
            return other != nullptr &&
                   other->textAt(drawn_->form(), cell) != view.tiles.textAt(drawn_->form(), cell);
        };
        if (view.isChanging && differsIn(view.before)) {
            continue;
        }
        grid_art::paintTile(canvas, *drawn_, view.tiles, cell);
        if (differsIn(view.coming)) {
            grid_art::paintComing(canvas, *drawn_, view.tiles, *view.coming, cell);
        } else if (differsIn(view.before) && view.tiles.isPiece(cell)) {
            grid_art::paintMark(canvas, cell);
        }
    }
}

void GridScene::paintMoving(const Canvas& canvas, const Frame& frame) const {
    if (const View view = viewOf(frame); view.isChanging) {
        for (const Cell cell : grid::differingCells(drawn_->form(), view.tiles, *view.before)) {
            for (const auto& [tiles, share] : {std::pair(view.before, 1 - frame.motion->progress),
                                               std::pair(&view.tiles, frame.motion->progress)}) {
                canvas.painter.setOpacity(share);
                grid_art::paintTile(canvas, *drawn_, *tiles, cell, 0.4 + 0.6 * share);
            }
        }
        canvas.painter.setOpacity(1);
    }
    grid_art::paintPlaces(canvas, drawn_->form(), start());
    if (!showsAnswer(frame)) {
        return;
    }
    const double steps = frame.motion ? frame.motion->move - 1 + frame.motion->progress : frame.at.move;
    if (isWalk() && !path_.empty()) {
        // Until the steps are known, it stands at an end.
        const bool isKnown = answers_.size() == walkLength_;
        const Cell end = steps < lastPosition() ? path_.front() : path_.back();
        grid_art::paintWalk(canvas, isKnown ? path_ : Cells{end, end}, isKnown ? steps : 0);
    } else if (!path_.empty()) {
        grid_art::paintPath(canvas, path_, steps);
    } else if (drawn_->form().answer == grid::AnswerKind::Cells) {
        grid_art::paintAnswer(canvas, *drawn_, start(), answers_.front());
    }
}

} // namespace chalkgrid::ui
