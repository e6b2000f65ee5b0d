#pragma once

#include "engine/battleship/analysis/strategy.h"
#include "ui/base/background_job.h"
#include "ui/model/lesson/session.h"

namespace chalkgrid::ui {

[[nodiscard]] QString titleOf(battleship::Strategy strategy);

/// Lets a strategy take over the game on show. It chooses each shot once the one before has been seen, and
/// all are one undo step.
class StrategyRun : public QObject {
    Q_OBJECT

public:
    explicit StrategyRun(Session& session);

    void start(battleship::Strategy strategy);
    /// The shots so far stay.
    void stop();
    [[nodiscard]] bool isFiring() const { return scene_ != nullptr; }

signals:
    void changed();

private:
    void choose();
    void fire(std::optional<Cell> target);

    Session& session_;
    battleship::Strategy strategy_ = battleship::Strategy::Random;
    ScenePtr scene_; ///< As the run left it; null while there is none.
    int position_ = 0;
    bool hasFired_ = false;
    QTimer beat_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
