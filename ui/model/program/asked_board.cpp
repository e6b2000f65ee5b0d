#include "ui/model/program/asked_board.h"

namespace chalkgrid::ui {

bool AskedBoard::follow(const Player& player, bool isWanted) {
    const ScenePtr scene =
        isWanted && player.scene()->pending() != Pending::Answer ? player.scene() : nullptr;
    at_ = player.frame().at;
    const int move = scene ? scene->askedMove(at_) : 0;
    if (scene == scene_ && move == move_) {
        return false;
    }
    // A drag's every preview is another board, and a long game's text is slow to write.
    const bool isDragged = player.isPreviewing();
    const QString texts =
        scene && !isDragged ? scene->programInput(frame()) + scene->expectedText(move) : QString();
    const QString beyond = scene ? scene->reasonBeyondExercise(frame()) : QString();
    const bool isOther = isDragged || texts != texts_ || beyond != beyond_;
    scene_ = scene;
    move_ = move;
    texts_ = texts;
    beyond_ = beyond;
    return isOther;
}

} // namespace chalkgrid::ui
