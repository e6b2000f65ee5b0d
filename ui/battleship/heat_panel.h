#pragma once

#include "ui/analysis/analysis_panel.h"
#include "ui/battleship/strategy_run.h"

#include <QPointer>

class QPushButton;

namespace chalkgrid::ui {

/// Battleship's analysis: the heat map, a strategy to watch, and the race.
class HeatPanel : public AnalysisPanel {
    Q_OBJECT

public:
    explicit HeatPanel(GameTab& tab);

private:
    void addBoatSwitch();
    void refresh() override;
    void openRace();

    GameTab& tab_;
    StrategyRun run_;
    battleship::Strategy strategy_ = battleship::Strategy::Likeliest;
    QPushButton* watch_;
    QLabel* about_;
    QPointer<QWidget> race_;
};

} // namespace chalkgrid::ui
