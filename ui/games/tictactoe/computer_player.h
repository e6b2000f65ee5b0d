#pragma once

#include "engine/tictactoe/analysis/opponent.h"
#include "ui/base/background_job.h"
#include "ui/model/lesson/open_step.h"

namespace chalkgrid::ui {

class TicTacToeScene;

/// Answers the moves made in Play. It never answers a board that was only reached by undo or playback, and
/// its reply joins the undo step of the move that it answers.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    explicit ComputerPlayer(Session& session);

    /// Mark::None for neither. If it is that side's turn, it moves.
    void setSide(tictactoe::Mark side);
    [[nodiscard]] tictactoe::Mark side() const { return side_; }
    void setMistakeRate(double rate) { mistakeRate_ = rate; }

    [[nodiscard]] bool isThinking() const { return askedOf_ != nullptr; }
    /// Whether play goes on, with its side to move.
    [[nodiscard]] bool hasTurn() const;
    void moveIfItsTurn();

signals:
    void changed();

private:
    [[nodiscard]] const TicTacToeScene& scene() const;
    void think(std::optional<OpenStep> answered);
    void choose();
    void play(Cell cell);
    void giveUp();

    Session& session_;
    tictactoe::Mark side_ = tictactoe::Mark::None;
    double mistakeRate_ = 0;
    ScenePtr askedOf_; ///< Null unless a move is on its way.
    int position_ = 0;
    std::optional<OpenStep> answered_;
    std::optional<Cell> waitingMove_;
    std::shared_ptr<tictactoe::Solver> solver_;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
