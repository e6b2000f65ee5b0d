#pragma once

#include "engine/core/random.h"
#include "engine/tictactoe/rules.h"

namespace chalkgrid::tictactoe {

/// The moves of a game that leads to the board, X first; nothing if no game does.
[[nodiscard]] std::optional<Cells> gameLeadingTo(const Board& board, int lineLength);

/// The board after the first `count` of these moves, X first.
[[nodiscard]] Board boardAfter(Size size, const Cells& moves, int count);

/// A legal game that ends in each of the five legal verdicts about equally often, where the board allows.
[[nodiscard]] Cells interestingGame(Size size, int lineLength, Random& random);

} // namespace chalkgrid::tictactoe
