#pragma once

#include "ui/model/board/player.h"

namespace chalkgrid::ui {

/// The board on show, as a program is asked about it.
class AskedBoard {
public:
    /// Returns whether a program would be asked something else now. With no `isWanted`, it is asked nothing.
    bool follow(const Player& player, bool isWanted);

    /// Null while there is nothing to ask.
    [[nodiscard]] const ScenePtr& scene() const { return scene_; }
    [[nodiscard]] Frame frame() const { return {at_}; }
    /// Why the exercise does not define the answer here, as a clause; empty if it does.
    [[nodiscard]] const QString& reasonBeyond() const { return beyond_; }
    [[nodiscard]] bool isJudged() const { return scene_ && beyond_.isEmpty(); }

private:
    ScenePtr scene_;
    Playhead at_;
    int move_ = 0;
    QString texts_; ///< Its input and the expected output.
    QString beyond_;
};

} // namespace chalkgrid::ui
