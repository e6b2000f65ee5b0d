#pragma once

#include "ui/games/grid/drawn_exercise.h"
#include "ui/model/board/gesture.h"

namespace chalkgrid::ui::grid_gestures {

/// Whether a board has at most one, so that it is moved rather than painted.
[[nodiscard]] inline bool isSingle(const grid::Form& form, int piece) {
    return form.countOf(piece).most == 1;
}

[[nodiscard]] Edit editTo(const QString& name, const DrawnExercisePtr& drawn, const grid::Board& board);

/// Paints along the drag, or rubs the piece out if it starts on one. Single pieces stay.
[[nodiscard]] GesturePtr paint(const DrawnExercisePtr& drawn, const grid::Board& board, int piece, Cell cell);

/// One piece, lifted from these cells. Off the board it is removed, unless it came from the tray.
[[nodiscard]] GesturePtr carry(const DrawnExercisePtr& drawn, const grid::Board& board, int piece,
                               const Cells& liftedFrom, Cell cell, bool isFromTray = false);

/// A parameter's place, which stays on the board.
[[nodiscard]] GesturePtr movePlace(const DrawnExercisePtr& drawn, const grid::Board& board,
                                   std::size_t parameter);

/// The cell's number goes up and down with the pointer.
[[nodiscard]] GesturePtr slideNumber(const DrawnExercisePtr& drawn, const grid::Board& board, Cell cell);

} // namespace chalkgrid::ui::grid_gestures
