#pragma once

#include "engine/battleship/analysis/race.h"
#include "ui/base/background_job.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace chalkgrid::ui {

class Player;
class RaceChart;

/// Races the strategies over many games, and charts the shots that they need. It starts when it opens, unless
/// answers are hidden.
class RaceWindow : public QDialog {
    Q_OBJECT

public:
    RaceWindow(const Player& player, QWidget* parent);

private:
    void start();
    void cancel();
    void refresh();
    [[nodiscard]] QString describeRace() const;

    const Player& player_;
    battleship::RaceSetup setup_;
    battleship::Race race_;
    bool classic_ = true;
    QSpinBox* games_;
    QSpinBox* seed_;
    QPushButton* run_;
    QProgressBar* progress_;
    QLabel* status_;
    RaceChart* chart_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
