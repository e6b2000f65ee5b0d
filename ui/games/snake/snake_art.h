#pragma once

#include "engine/snake/board.h"
#include "ui/model/paint/canvas.h"

// The pieces of Snake. Points are in cell units.
namespace chalkgrid::ui::snake_art {

struct Pose {
    /// The cells that the snake slides along, from in front of the head to the tail. Each is beside the last,
    /// so where the board wraps they run on beyond its edge.
    Cells track;
    /// How far the head is from track[0]: 0 when on it, 1 when on track[1].
    double lag = 0;
    int length = 0;
    bool dazed = false;
    QPointF offset;
    /// How far the tail is drawn in, to show daylight between it and a head that follows it.
    double tuck = 0;
    bool wraps = false;
    bool hasEyes = true; ///< They look where it is going, which may be the question.
};

[[nodiscard]] Pose restingPose(const snake::Board& board);

void paintSnake(const Canvas& canvas, const Pose& pose);
/// The digits of a snake that is not valid, joined where they do follow each other.
void paintLooseSegments(const Canvas& canvas, const Grid<char>& drawing);
/// A wall, the apple or a lone segment.
void paintTile(const Canvas& canvas, QPointF at, char tile, double scale = 1);
void paintArrow(const Canvas& canvas, Cell head, Direction direction);
/// Where the head meets the side of `head` that faces this way.
void paintBump(const Canvas& canvas, Cell head, Direction direction, double scale);

} // namespace chalkgrid::ui::snake_art
