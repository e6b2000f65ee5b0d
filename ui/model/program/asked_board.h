#pragma once

#include "ui/model/board/game.h"
#include "ui/model/board/player.h"
#include "ui/runner/program/recorder.h"

namespace chalkgrid::ui {

/// A failure's boards, where it takes several in one input.
struct Company {
    std::vector<check::Case> cases;
    std::size_t own = 0; ///< The place of the board on show.
};

/// What a recording needs to know of this board.
[[nodiscard]] record::Part partFor(const Scene& scene, const Frame& frame, const check::Case& asked);

/// The board on show, as a program is asked about it.
class AskedBoard {
public:
    /// Returns whether a program would be asked something else now. With no `isWanted`, it is asked nothing.
    bool follow(const Player& player, bool isWanted);

    /// From now on, whenever their own board is on show, the others are in the input too.
    void keep(std::shared_ptr<const Company> company);
    /// The input. It may wait for a teacher's program.
    [[nodiscard]] Company cases(const Game& game) const;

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
    std::shared_ptr<const Company> company_;
};

} // namespace chalkgrid::ui
