#pragma once

#include "ui/analysis/analysis_panel.h"
#include "ui/tictactoe/computer_player.h"
#include "ui/tictactoe/minimax_analyst.h"

#include <QPointer>

class QPushButton;

namespace chalkgrid::ui {

/// Tic-tac-toe's analysis: best play, the moves that threw something away, the computer and the game tree.
class MinimaxPanel : public AnalysisPanel {
    Q_OBJECT

public:
    explicit MinimaxPanel(GameTab& tab);

private:
    void addComputerControls();
    void refresh() override;
    void openTree();

    GameTab& tab_;
    MinimaxAnalyst& solver_;
    ComputerPlayer computer_;
    QPushButton* effort_;
    QLabel* reviewHeading_ = nullptr;
    QLabel* review_;
    QPointer<QWidget> tree_;
};

} // namespace chalkgrid::ui
