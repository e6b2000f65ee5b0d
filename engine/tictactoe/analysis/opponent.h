#pragma once

#include "engine/core/random.h"
#include "engine/tictactoe/analysis/solver.h"

namespace chalkgrid::tictactoe {

/// The computer's move; nothing unless play goes on. With probability `mistakeRate`, from 0 to 1, it takes a
/// move with a worse result than the best, if there is one. It thinks for a small, fixed number of positions:
/// enough for perfect play up to `instantEmptyCells`. Among moves that it cannot tell apart by then, it goes
/// by their open lines.
[[nodiscard]] std::optional<Cell> chooseMove(Solver& solver, const Board& board, double mistakeRate,
                                             Random& random);

/// A move that threw away a win or a draw.
struct Blunder {
    int turn = 0; ///< Its place among the game's moves, from 0.
    Result before = Result::Win;
    Result after = Result::Loss;

    friend bool operator==(const Blunder&, const Blunder&) = default;
};

struct GameReview {
    std::vector<Blunder> blunders; ///< In the order played.
    int unknownTurns = 0; ///< So many moves at the start were not judged before the effort was spent.
};

/// Judges a legal game from the empty board, X first. It starts at the end, where that is easy.
[[nodiscard]] GameReview reviewGame(Solver& solver, const Cells& moves, const Effort& effort = {});

} // namespace chalkgrid::tictactoe
