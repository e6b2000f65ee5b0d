#pragma once

#include "engine/battleship/analysis/race.h"

#include <QWidget>

namespace chalkgrid::ui {

class Preferences;

/// A histogram of the shots needed for each strategy, one above the other on the same scales.
class RaceChart : public QWidget {
    Q_OBJECT

public:
    explicit RaceChart(const Preferences& preferences);

    /// No game takes more than `mostShots`.
    void setRace(battleship::Race race, int mostShots);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintAxis(QPainter& painter, const QRectF& plot, double text) const;
    void paintScore(QPainter& painter, const battleship::Score& score, const QRectF& row, double text) const;
    [[nodiscard]] double xOf(double shots, const QRectF& plot) const;
    [[nodiscard]] int shotsPerBar() const { return (mostShots_ + 49) / 50; }
    /// The games in each bar.
    [[nodiscard]] std::map<int, int> barsOf(const battleship::Score& score) const;

    const Preferences& preferences_;
    battleship::Race race_;
    int mostShots_ = 1;
    int tallestBar_ = 1;
};

} // namespace chalkgrid::ui
