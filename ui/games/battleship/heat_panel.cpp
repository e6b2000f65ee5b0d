#include "ui/games/battleship/heat_panel.h"

#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/battleship/heat_analyst.h"
#include "ui/games/battleship/race_window.h"
#include "ui/model/lesson/session.h"
#include "ui/widgets/look/controls.h"

#include <QActionGroup>
#include <QMenu>

namespace chalkgrid::ui {
namespace {

using battleship::Strategy;

QString describe(Strategy strategy) {
    const std::array descriptions{
        HeatPanel::tr("Fires at any cell not yet shot."),
        HeatPanel::tr("Fires at random until it hits, then beside its hits."),
        HeatPanel::tr("Hunts only on diagonals that every boat afloat must cross."),
        HeatPanel::tr("Fires at the hottest cell, which has the dashed outline."),
        HeatPanel::tr("Fires at a hot cell where even a miss helps to corner the shortest boat.")};
    return descriptions.at(static_cast<std::size_t>(strategy));
}

} // namespace

HeatPanel::HeatPanel(Session& session)
    : AnalysisPanel(session, std::make_unique<HeatAnalyst>(session.player())), session_(session),
      run_(session), watch_(toolButton({}, tr("Let the strategy take over from this shot, or stop it"))),
      about_(wrappingLabel({}, "muted")) {
    addBoatSwitch();

    addHeading(tr("Watch a strategy fire"));
    auto* menu = new QMenu(titleOf(strategy_));
    menu->setAccessibleName(tr("The strategy that fires"));
    auto* choices = new QActionGroup(menu);
    for (const Strategy strategy : battleship::allStrategies) {
        QAction* action = choices->addAction(menu->addAction(titleOf(strategy), this, [this, menu, strategy] {
            run_.stop();
            strategy_ = strategy;
            menu->setTitle(titleOf(strategy));
            refresh();
        }));
        action->setCheckable(true);
        action->setChecked(strategy == strategy_);
    }
    setRole(watch_, "primary");
    addRow({buttonFor(menu), watch_});
    add(about_);

    addHeading(tr("Which strategy is best?"));
    QPushButton* race =
        toolButton(tr("Race them…"), tr("Play many games with each strategy, and chart the shots"));
    addRow({race});

    connect(watch_, &QPushButton::clicked, this,
            [this] { run_.isFiring() ? run_.stop() : run_.start(strategy_); });
    connect(&run_, &StrategyRun::changed, this, &HeatPanel::refresh);
    connect(race, &QPushButton::clicked, this, &HeatPanel::openRace);
}

void HeatPanel::addBoatSwitch() {
    auto* view = new Segments(tr("Whether the boats are drawn. The heat map never looks at them."),
                              {tr("Show boats"), tr("Hide boats")});
    addRow({view, createSteppingButton(tr("Show the layouts"))});
    Player& player = session_.player();
    const auto follow = [view, &player] {
        view->setCurrent((player.frame().options & BattleshipScene::HideBoats) != 0 ? 1 : 0);
    };
    follow();
    connect(&player, &Player::changed, view, follow);
    connect(view, &Segments::chosen, this, [&player](int hidden) {
        const unsigned others = player.frame().options & ~unsigned{BattleshipScene::HideBoats};
        player.setOptions(hidden != 0 ? others | BattleshipScene::HideBoats : others);
    });
}

void HeatPanel::refresh() {
    watch_->setText(run_.isFiring() ? tr("Stop") : tr("Watch"));
    about_->setText(describe(strategy_));
}

void HeatPanel::openRace() {
    if (!race_) {
        race_ = new RaceWindow(session_.player(), this);
    }
    bringUp(*race_);
}

} // namespace chalkgrid::ui
