#include "ui/export/legends.h"

#include "ui/battleship/battleship_scene.h"

#include <map>

namespace chalkgrid::ui {

QString legendOf(const QString& game) {
    static const std::map<QString, const char*> legends{
        {"snake",
         QT_TRANSLATE_NOOP("Worksheet", "0 is the head. It moves straight away from 1, unless it is told to "
                                        "turn. Write the snake's digits after the move in the empty grid, or "
                                        "tick YOU LOST.")},
        {"tictactoe", QT_TRANSLATE_NOOP(
                          "Worksheet", "X moves first. Next is the player whose turn it is, and may make one "
                                       "move. Invalid means that no game leads to the board. Tick one.")},
        {"battleship",
         QT_TRANSLATE_NOOP("Worksheet", "A place is x, y: first the column, then the row. A boat shows its "
                                        "ID, a cross is a hit and a ringed dot is a miss. Tick one.")}};
    const auto found = legends.find(game);
    return found == legends.end() ? QString() : QCoreApplication::translate("Worksheet", found->second);
}

QString givenFor(const Scene& scene, int move) {
    const auto* ocean = dynamic_cast<const BattleshipScene*>(&scene);
    return ocean != nullptr && ocean->commandOf(move).boat() != nullptr
               ? QCoreApplication::translate("Worksheet", "IDs go from 1 to %1.").arg(ocean->game().boatLimit)
               : QString();
}

} // namespace chalkgrid::ui
