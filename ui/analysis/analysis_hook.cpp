#include "ui/analysis/analysis_hook.h"

#include "ui/battleship/heat_analyst.h"
#include "ui/battleship/heat_panel.h"
#include "ui/snake/route_panel.h"
#include "ui/tictactoe/minimax_panel.h"
#include "ui/window/game_tab.h"

#include <map>

namespace chalkgrid::ui {
namespace {

struct Makers {
    std::unique_ptr<Analyst> (*analyst)(Player&);
    QWidget* (*panel)(GameTab&);
};

template <class GameAnalyst, class GamePanel>
Makers makers() {
    return {[](Player& player) -> std::unique_ptr<Analyst> { return std::make_unique<GameAnalyst>(player); },
            [](GameTab& tab) -> QWidget* { return new GamePanel(tab); }};
}

const Makers& makersFor(const Game& game) {
    static const std::map<QString, Makers> table{{"snake", makers<RouteAnalyst, RoutePanel>()},
                                                 {"tictactoe", makers<MinimaxAnalyst, MinimaxPanel>()},
                                                 {"battleship", makers<HeatAnalyst, HeatPanel>()}};
    return table.at(game.id());
}

} // namespace

void addAnalysisPanel(GameTab& tab) {
    tab.addPanel(AnalysisPanel::tr("Analysis"), [&tab] { return makersFor(tab.game()).panel(tab); });
}

std::unique_ptr<QObject> showAnalysis(const Game& game, Player& player) {
    std::unique_ptr<Analyst> analyst = makersFor(game).analyst(player);
    analyst->setActive(true);
    return analyst;
}

} // namespace chalkgrid::ui
