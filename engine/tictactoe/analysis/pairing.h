#pragma once

#include "engine/tictactoe/board.h"

#include <utility>

namespace chalkgrid::tictactoe {

/// Pairs of empty cells, in reading order. No cell is in two.
using Pairs = std::vector<std::pair<Cell, Cell>>;

/// Pairs such that every line still open to the attacker holds both cells of one. They prove that the
/// attacker cannot win, whoever is to move, and pairs against both players prove a draw. With no open line
/// the list is empty. Nothing if none were found, which proves nothing. It takes microseconds on any board.
[[nodiscard]] std::optional<Pairs> pairingAgainst(const Board& board, int lineLength, Mark attacker);

} // namespace chalkgrid::tictactoe
