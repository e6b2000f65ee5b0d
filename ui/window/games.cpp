#include "ui/window/games.h"

#include "ui/games/battleship/battleship_game.h"
#include "ui/games/snake/snake_game.h"
#include "ui/games/tictactoe/tictactoe_game.h"

namespace chalkgrid::ui {

const Games& allGames() {
    static const Games games{&snakeGame(), &ticTacToeGame(), &battleshipGame()};
    return games;
}

const Game* findGame(const QString& id) {
    const auto found = std::ranges::find(allGames(), id, &Game::id);
    return found == allGames().end() ? nullptr : *found;
}

} // namespace chalkgrid::ui
