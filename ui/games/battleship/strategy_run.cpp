#include "ui/games/battleship/strategy_run.h"

#include "ui/games/battleship/battleship_scene.h"
#include "ui/model/session.h"

#include <QRandomGenerator>

namespace chalkgrid::ui {

using namespace battleship;

QString titleOf(Strategy strategy) {
    const std::array titles{StrategyRun::tr("Random"), StrategyRun::tr("Hunt and target"),
                            StrategyRun::tr("Parity"), StrategyRun::tr("Likeliest cell")};
    return titles.at(static_cast<std::size_t>(strategy));
}

StrategyRun::StrategyRun(Session& session) : session_(session) {
    connect(&job_, &BackgroundJob::heard, this, &StrategyRun::changed);
    connect(&session.player(), &Player::changed, this, [this] {
        if (session_.player().scene() != before_) {
            job_.cancel();
        }
        // Once playback has paused, the shots are a game like any other.
        if (session_.player().scene() != fired_ || !session_.player().isPlaying()) {
            fired_ = nullptr;
        }
        emit changed();
    });
}

void StrategyRun::start(Strategy strategy) {
    session_.programPlayer().stepThrough(ProgramPlayer::Stepped::Nothing);
    session_.player().pause();
    before_ = session_.player().scene();
    const auto& scene = before_->as<BattleshipScene>();
    strategy_ = strategy;
    firstPosition_ = std::max(session_.player().restingPosition(), scene.firstShotPosition());
    shots_.clear();
    job_.start([this, strategy, game = scene.gameUpTo(firstPosition_)](BackgroundJob::Run& run) {
        Random random(QRandomGenerator::global()->generate64());
        Ocean ocean = finalOcean(game);
        Knowledge knowledge = knowledgeOf(game);
        Cells shots;
        while (const std::optional<Cell> target = nextShot(strategy, knowledge, random, run.stop())) {
            knowledge.fire(ocean, *target);
            shots.push_back(*target);
            run.tell([this, shots] { shots_ = shots; });
        }
        return [this, shots] {
            shots_ = shots;
            fire();
        };
    });
    emit changed();
}

Edit StrategyRun::editWith(int shots, int position) const {
    const auto& scene = before_->as<BattleshipScene>();
    battleship::Game game = scene.gameUpTo(firstPosition_);
    for (int shot = 0; shot < shots; ++shot) {
        game.commands.push_back({Shot{shots_[shot]}});
    }
    return {tr("Fire: %1").arg(titleOf(strategy_)),
            std::make_shared<BattleshipScene>(std::move(game), scene.fleet()), position};
}

void StrategyRun::fire() {
    if (shots_.empty()) {
        emit session_.editor().refused(tr("No boat is afloat. Place one, or step back."));
        return;
    }
    emit session_.editor().edited(editWith(shotsChosen(), firstPosition_));
    step_.emplace(session_);
    session_.player().togglePlaying();
    fired_ = session_.player().isPlaying() ? session_.player().scene() : nullptr;
}

void StrategyRun::stop() {
    if (isFiring()) {
        const int position = std::max(session_.player().restingPosition(), firstPosition_);
        step_->amend(editWith(position - firstPosition_, position));
    } else if (isChoosing()) {
        job_.cancel();
        if (!shots_.empty()) {
            emit session_.editor().edited(editWith(shotsChosen(), firstPosition_ + shotsChosen()));
        }
        emit changed();
    }
}

} // namespace chalkgrid::ui
