#pragma once

#include "engine/tictactoe/analysis/blocker.h"
#include "engine/tictactoe/analysis/prover.h"
#include "engine/tictactoe/analysis/value.h"

namespace chalkgrid::tictactoe {

/// With no more empty cells than this, any question is answered at once, with no need for a limit or a
/// thread.
inline constexpr int instantEmptyCells = 16;

/// What a move leads to with best play, in which a winner hurries and a loser holds out.
struct MoveForecast {
    Cell cell;
    std::optional<Result> result; ///< For the player who makes it. Nothing while unknown.
    std::optional<int> moves; ///< Of both players until the game ends, this one too. Nothing while unknown.

    friend bool operator==(const MoveForecast&, const MoveForecast&) = default;
};

using MoveForecasts = std::vector<MoveForecast>;

/// Finds best play on boards of one size. It only ever reports what it has proved, and it remembers its
/// proofs, so keep it for the next board. One thread at a time may use it.
class Solver {
public:
    Solver(Size size, int lineLength);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int lineLength() const { return lineLength_; }
    /// How many the last question took.
    [[nodiscard]] std::uint64_t positions() const { return budget_.positions(); }

    /// Nothing for an invalid board, or if the effort was spent first.
    [[nodiscard]] std::optional<Value> valueOf(const Board& board, Effort effort = {});

    /// One for each empty cell, in reading order; none unless play goes on. The cells share the effort
    /// evenly, so easy ones are known first. `onNews` gets them all whenever one has become better known.
    MoveForecasts forecastMoves(const Board& board, Effort effort = {},
                                const std::function<void(const MoveForecasts&)>& onNews = {});

private:
    void begin(const Board& board, Effort effort);

    Size size_;
    int lineLength_;
    Budget budget_;
    Prover prover_;
    Blocker blocker_;
};

} // namespace chalkgrid::tictactoe
