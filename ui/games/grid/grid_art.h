#pragma once

#include "engine/grid/answers.h"
#include "ui/games/grid/drawn_exercise.h"
#include "ui/model/board/comparison.h"

// Boards and answers of grid exercises.
namespace chalkgrid::ui::grid_art {

[[nodiscard]] Surface surfaceOf(Size size);

/// In its cell, `scale` times its usual size.
void paintTile(const Canvas& canvas, const DrawnExercise& drawn, const grid::Tiles& tiles, Cell cell,
               double scale = 1);
void paintTiles(const Canvas& canvas, const DrawnExercise& drawn, const grid::Tiles& tiles);

/// Shows what a cell is about to hold, and leaves what it holds now in view.
void paintComing(const Canvas& canvas, const DrawnExercise& drawn, const grid::Tiles& now,
                 const grid::Tiles& next, Cell cell);
/// For a cell that has changed, or is one of an answer's.
void paintMark(const Canvas& canvas, Cell cell);

/// A frame round a place's cell, with the initial of its name. `at` is in cells.
void paintPlace(const Canvas& canvas, const grid::Form& form, std::size_t parameter, QPointF at);
void paintPlaces(const Canvas& canvas, const grid::Form& form, const grid::Board& board);

/// A walker after `steps` of its stops, which need not be whole, with the way that it has come.
void paintWalk(const Canvas& canvas, const Cells& stops, double steps);

/// The first `steps` of it, which need not be whole.
void paintPath(const Canvas& canvas, const Cells& path, double steps);

/// An output on the board that it answers: its cells, its path, or the cells that it changes.
void paintAnswer(const Canvas& canvas, const DrawnExercise& drawn, const grid::Board& asked,
                 std::string_view output);

/// An output as a board of its own, with its words under it where they say more.
[[nodiscard]] Exhibit exhibitOf(const DrawnExercisePtr& drawn, const grid::Board& asked,
                                const check::Answer& answer);

} // namespace chalkgrid::ui::grid_art
