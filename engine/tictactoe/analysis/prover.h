#pragma once

#include "engine/tictactoe/analysis/proof_table.h"

#include <functional>
#include <stop_token>

namespace chalkgrid::tictactoe {

/// When a search gives up, and whom it tells how far it is.
struct Effort {
    std::stop_token stop;
    std::function<void(std::uint64_t positions)> onProgress; ///< Called every millisecond or two.
    std::uint64_t maxPositions = UINT64_MAX;
};

/// Answers a Race by depth-first search. A search that runs out of positions is not wasted: what it proved on
/// the way is remembered, so asking again goes on from about there.
class Prover {
public:
    Prover(Size size, int lineLength);

    /// Starts counting positions anew, for the questions that follow.
    void begin(Effort effort);
    [[nodiscard]] bool hasGivenUp() const { return givenUp_; }
    [[nodiscard]] std::uint64_t positions() const { return positions_; }

    /// Nothing if positions() reaches `deadline` first, or the effort is spent.
    [[nodiscard]] std::optional<bool> attackerWins(const Board& board, int movesLeft, std::uint64_t deadline);

private:
    struct Level {
        Race race;
        std::vector<Race::Move> moves;
    };

    std::optional<bool> search(int depth);
    bool mayGoOn();

    std::vector<Board::Bits> lines_;
    ProofTable table_;
    std::vector<Level> levels_; ///< One for each depth, so that the search allocates nothing.
    Effort effort_;
    std::uint64_t positions_ = 0;
    std::uint64_t deadline_ = 0;
    std::uint64_t nextReport_ = 0;
    bool givenUp_ = false;
};

} // namespace chalkgrid::tictactoe
