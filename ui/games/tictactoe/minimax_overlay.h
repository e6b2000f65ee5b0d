#pragma once

#include "engine/tictactoe/analysis/opponent.h"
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
};

/// What each empty cell is worth, and the marks that threw something away.
[[nodiscard]] OverlayPtr minimaxOverlay(MinimaxFindings findings);

} // namespace chalkgrid::ui
