#include "ui/analysis/analysis_hook.h"

#include "ui/battleship/heat_analyst.h"
#include "ui/board/game.h"
#include "ui/snake/route_analyst.h"
#include "ui/tictactoe/minimax_analyst.h"

#include <map>

namespace chalkgrid::ui {
namespace {

struct Makers {
    std::unique_ptr<Analyst> (*analyst)(Player&);
};

template <class GameAnalyst>
Makers makers() {
    return {[](Player& player) -> std::unique_ptr<Analyst> { return std::make_unique<GameAnalyst>(player); }};
}

const Makers& makersFor(const Game& game) {
    static const std::map<QString, Makers> table{{"snake", makers<RouteAnalyst>()},
                                                 {"tictactoe", makers<MinimaxAnalyst>()},
                                                 {"battleship", makers<HeatAnalyst>()}};
    return table.at(game.id());
}

} // namespace

void addAnalysisPanel(GameTab& /*tab*/) {}

std::unique_ptr<QObject> showAnalysis(const Game& game, Player& player) {
    std::unique_ptr<Analyst> analyst = makersFor(game).analyst(player);
    analyst->setActive(true);
    return analyst;
}

} // namespace chalkgrid::ui
