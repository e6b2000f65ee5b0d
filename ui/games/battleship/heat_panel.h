#pragma once

#include "ui/games/battleship/strategy_run.h"
#include "ui/widgets/panels/analysis_panel.h"

#include <QPointer>

class QPushButton;

namespace chalkgrid::ui {

/// Battleship's analysis: the heat map, a strategy to watch, and the race.
class HeatPanel : public AnalysisPanel {
    Q_OBJECT

public:
    explicit HeatPanel(Session& session);

private:
    void addBoatSwitch();
    void refresh() override;
    void openRace();

    Session& session_;
    StrategyRun run_;
    battleship::Strategy strategy_ = battleship::Strategy::Likeliest;
    QPushButton* watch_;
    QLabel* about_;
    QPointer<QWidget> race_;
};

} // namespace chalkgrid::ui
