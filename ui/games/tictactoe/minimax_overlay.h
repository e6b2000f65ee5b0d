#pragma once

#include "engine/tictactoe/analysis/opponent.h"
#include "engine/tictactoe/analysis/pairing.h"
#include "ui/model/board/scene.h"

#include <map>

namespace chalkgrid::ui {

/// What has been proved about one legal position so far.
struct MinimaxFindings {
    tictactoe::Board board;
    int lineLength = 0;
    Cells game; ///< The moves that led here; none if their order is not known.
    tictactoe::MoveForecasts forecasts;
    tictactoe::GameReview review;
    std::uint64_t positions = 0;
    /// By the player who answers with them, where they prove a draw. One who has no
    /// open line to fear is left out.
    std::map<tictactoe::Mark, tictactoe::Pairs> pairs;

    /// The result with best play, for the player to move; nothing while unknown.
    [[nodiscard]] std::optional<tictactoe::Result> result() const;
    /// The quickest wins, else the draws, else the slowest losses; none while that is unknown.
    [[nodiscard]] tictactoe::MoveForecasts bestMoves() const;
    [[nodiscard]] bool isComplete() const;
    /// Takes over the pairs of an earlier board of this game, if they have been answered and so still hold.
    void keepPairsOf(const MinimaxFindings& earlier);
    /// The partner of the cell that was just taken from a pair of the player to move.
    [[nodiscard]] std::optional<Cell> answerDue() const;
    /// Whether each player has pairs that are not the other's.
    [[nodiscard]] bool hasTwoPairings() const;
};

/// What each empty cell is worth or else the pairs that prove a draw, and the marks that threw something
/// away. Of two pairings, it shows the defender's.
[[nodiscard]] OverlayPtr minimaxOverlay(MinimaxFindings findings,
                                        tictactoe::Mark defender = tictactoe::Mark::O);

} // namespace chalkgrid::ui
