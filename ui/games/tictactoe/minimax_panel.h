#pragma once

#include "ui/games/tictactoe/computer_player.h"
#include "ui/games/tictactoe/minimax_analyst.h"
#include "ui/widgets/panels/analysis_panel.h"

#include <QPointer>

class QPushButton;

namespace chalkgrid::ui {

class Segments;

/// Tic-tac-toe's analysis: best play, the moves that threw something away, the computer and the game tree.
class MinimaxPanel : public AnalysisPanel {
    Q_OBJECT

public:
    explicit MinimaxPanel(Session& session);

private:
    void addComputerControls();
    void refresh() override;
    void openTree();

    Session& session_;
    MinimaxAnalyst& solver_;
    ComputerPlayer computer_;
    QPushButton* effort_;
    Segments* pairs_;
    QLabel* reviewHeading_ = nullptr;
    QLabel* review_;
    QPointer<QWidget> tree_;
};

} // namespace chalkgrid::ui
