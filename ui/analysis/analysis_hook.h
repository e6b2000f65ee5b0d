#pragma once

#include <memory>

class QObject;

namespace chalkgrid::ui {

class Game;
class GameTab;
class Player;

void addAnalysisPanel(GameTab& tab);

/// Keeps the game's overlay up to date on the player, with no panel, until the result is destroyed. That must
/// happen before the player is. Like any overlay, it shows only while the answer does.
[[nodiscard]] std::unique_ptr<QObject> showAnalysis(const Game& game, Player& player);

} // namespace chalkgrid::ui
