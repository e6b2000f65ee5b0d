#pragma once

#include "engine/tictactoe/analysis/opponent.h"
#include "engine/tictactoe/analysis/pairing.h"
#include "ui/model/scene.h"

namespace chalkgrid::ui {

/// What has been proved about one legal position so far.
struct MinimaxFindings {
    tictactoe::Board board;
    int lineLength = 0;
    Cells game; ///< The moves that led here; none if their order is not known.
    tictactoe::MoveForecasts forecasts;
    tictactoe::GameReview review;
    std::uint64_t positions = 0;

    /// The result with best play, for the player to move; nothing while unknown.
    [[nodiscard]] std::optional<tictactoe::Result> result() const;
    /// The quickest wins, else the draws, else the slowest losses; none while that is unknown.
    [[nodiscard]] tictactoe::MoveForecasts bestMoves() const;
    [[nodiscard]] bool isComplete() const;
    /// X's pairs and O's, where they prove a draw and there is one at least. Every move then draws.
    [[nodiscard]] std::optional<std::array<tictactoe::Pairs, 2>> drawingPairs() const;
};

/// What each empty cell is worth or else the pairs that prove a draw, and the marks that threw something
/// away.
[[nodiscard]] OverlayPtr minimaxOverlay(MinimaxFindings findings);

} // namespace chalkgrid::ui
