#pragma once

#include "engine/core/trace.h"
#include "engine/snake/board.h"

namespace chalkgrid::snake {

enum class Rule : std::uint8_t { FindDirection, FindTarget, OffBoard, OnWall, OnBody, Move };

enum class Fate : std::uint8_t { Survives, LeavesBoard, HitsWall, HitsBody };

struct Outcome {
    Fate fate = Fate::Survives;
    Direction direction = Direction::Up;
    Cell target;
    std::optional<int> segmentOnTarget; ///< Before the move; the tail counts here, though it is harmless.
    bool eatsApple = false;

    [[nodiscard]] bool lost() const { return fate != Fate::Survives; }
};

/// Going back into the neck is no move at all.
[[nodiscard]] bool canSteer(const Board& board, Direction direction);

/// Makes one move: straight on, or the way steered, which canSteer must allow. A loss leaves the board as it
/// is.
Outcome advance(Board& board, std::optional<Direction> steered = std::nullopt, Trace<Rule> trace = {});

} // namespace chalkgrid::snake
