#include "ui/window/games.h"

#include "ui/games/battleship/battleship_game.h"
#include "ui/games/grid/grid_game.h"
#include "ui/games/snake/snake_game.h"
#include "ui/games/tictactoe/tictactoe_game.h"
#include "ui/runner/exercise/exercise_folder.h"

namespace chalkgrid::ui {

const Games& allGames() {
    static const Games games{&snakeGame(), &ticTacToeGame(), &battleshipGame()};
    return games;
}

Catalogue catalogue() {
    return {allGames(), gridGame};
}

const Game* findGame(const QString& id) {
    const auto found = std::ranges::find(allGames(), id, &Game::id);
    return found != allGames().end()         ? *found
           : bundledExercises().contains(id) ? &gridGame(id, bundledFiles(id))
                                             : nullptr;
}

} // namespace chalkgrid::ui
