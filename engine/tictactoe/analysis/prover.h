#pragma once

#include "engine/tictactoe/analysis/effort.h"
#include "engine/tictactoe/analysis/proof_table.h"

namespace chalkgrid::tictactoe {

/// Answers a Race by depth-first search. A search that runs out of positions is not wasted: what it proved on
/// the way is remembered, so asking again goes on from about there.
class Prover {
public:
    Prover(Size size, int lineLength);

    /// Nothing if the budget runs out first.
    [[nodiscard]] std::optional<bool> attackerWins(const Board& board, int movesLeft, Budget& budget);

private:
    struct Level {
        Race race;
        std::vector<Race::Move> moves;
    };

    std::optional<bool> search(int depth, Budget& budget);

    std::vector<Board::Bits> lines_;
    ProofTable table_;
    std::vector<Level> levels_; ///< One for each depth, so that the search allocates nothing.
};

} // namespace chalkgrid::tictactoe
