#pragma once

#include "engine/battleship/analysis/strategy.h"
#include "ui/base/background_job.h"
#include "ui/model/open_step.h"

namespace chalkgrid::ui {

[[nodiscard]] QString titleOf(battleship::Strategy strategy);

/// Lets a strategy take over the game on show. Its shots are chosen first, become one undo step, and are then
/// played back.
class StrategyRun : public QObject {
    Q_OBJECT

public:
    explicit StrategyRun(Session& session);

    void start(battleship::Strategy strategy);
    /// Keeps the shots so far, and drops the rest.
    void stop();

    [[nodiscard]] bool isChoosing() const { return job_.isRunning(); }
    [[nodiscard]] bool isFiring() const { return fired_ != nullptr; }
    [[nodiscard]] int shotsChosen() const { return static_cast<int>(shots_.size()); }

signals:
    void changed();

private:
    [[nodiscard]] Edit editWith(int shots, int position) const;
    void fire();

    Session& session_;
    battleship::Strategy strategy_ = battleship::Strategy::Random;
    ScenePtr before_;
    int firstPosition_ = 0;
    Cells shots_;
    ScenePtr fired_;
    std::optional<OpenStep> step_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
