#include "ui/model/program/asked_board.h"

namespace chalkgrid::ui {

record::Part partFor(const Scene& scene, const Frame& frame, const check::Case& asked) {
    const Size size = scene.surface().size;
    return {size, record::boardIn(scene.rowsText(frame).toStdString(), size),
            check::splitWords(asked.expected).size()};
}

void AskedBoard::keep(std::shared_ptr<const Company> company) {
    if (company != company_) {
        company_ = std::move(company);
        scene_ = nullptr;
        texts_.clear();
    }
}

Company AskedBoard::cases(const Game& game) const {
    const check::Case own = game.caseOf(*scene_, frame());
    return company_ && company_->cases[company_->own].text == own.text ? *company_ : Company{{own}};
}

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
