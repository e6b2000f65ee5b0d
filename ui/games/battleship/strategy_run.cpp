#include "ui/games/battleship/strategy_run.h"

#include "ui/games/battleship/battleship_scene.h"

#include <QRandomGenerator>

namespace chalkgrid::ui {

using namespace battleship;

QString titleOf(Strategy strategy) {
    const std::array titles{StrategyRun::tr("Random"), StrategyRun::tr("Hunt and target"),
                            StrategyRun::tr("Parity"), StrategyRun::tr("Likeliest cell"),
                            StrategyRun::tr("Lookahead")};
    return titles.at(static_cast<std::size_t>(strategy));
}

StrategyRun::StrategyRun(Session& session) : session_(session) {
    beat_.setSingleShot(true);
    connect(&beat_, &QTimer::timeout, this, &StrategyRun::choose);
    connect(&session.player(), &Player::changed, this, [this] {
        const Player& player = session_.player();
        if (isFiring() && (!player.isPlaying() || player.scene() != scene_ || player.steps() != nullptr ||
                           (hasFired_ && player.frame().at.move != position_))) {
            stop();
        }
    });
}

void StrategyRun::start(Strategy strategy) {
    Player& player = session_.player();
    session_.programPlayer().stepThrough(ProgramPlayer::Stepped::Nothing);
    player.pause();
    player.setLed(true);
    strategy_ = strategy;
    scene_ = player.scene();
    position_ = std::max(player.restingPosition(), scene_->as<BattleshipScene>().firstShotPosition());
    hasFired_ = false;
    choose();
    emit changed();
}

void StrategyRun::choose() {
    job_.start([this, strategy = strategy_,
                game = scene_->as<BattleshipScene>().gameUpTo(position_)](BackgroundJob::Run& run) {
        Random random(QRandomGenerator::global()->generate64());
        return std::bind_front(&StrategyRun::fire, this,
                               nextShot(strategy, knowledgeOf(game), random, run.stop()));
    });
}

void StrategyRun::fire(std::optional<Cell> target) {
    if (!target && !hasFired_) {
        emit session_.editor().refused(tr("No boat is afloat. Place one, or step back."));
    }
    if (!target || !session_.isOnShow()) {
        stop();
        return;
    }
    const auto& before = scene_->as<BattleshipScene>();
    battleship::Game game = before.gameUpTo(position_++);
    game.commands.push_back({Shot{*target}});
    scene_ = std::make_shared<BattleshipScene>(std::move(game), before.fleet());
    session_.commit({tr("Fire: %1").arg(titleOf(strategy_)), scene_, position_, Arrival::Animate},
                    hasFired_ ? Lesson::Streak::Run : Lesson::Streak::NewRun);
    hasFired_ = true;
    if (isFiring()) {
        beat_.start(session_.player().beatMilliseconds());
    }
}

void StrategyRun::stop() {
    job_.cancel();
    beat_.stop();
    scene_ = nullptr;
    session_.player().setLed(false);
    emit changed();
}

} // namespace chalkgrid::ui
