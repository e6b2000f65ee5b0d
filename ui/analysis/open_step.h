#pragma once

#include "ui/board/gesture.h"

class QUndoCommand;

namespace chalkgrid::ui {

class GameTab;

/// The undo step that was just made on a tab's board, which can be changed for as long as it is the latest.
class OpenStep {
public:
    explicit OpenStep(GameTab& tab);

    /// Makes the edit in this step's place or, if that is too late, after it.
    void amend(const Edit& edit) const;

private:
    [[nodiscard]] const QUndoCommand* latest() const;

    GameTab* tab_;
    const QUndoCommand* command_;
    ScenePtr scene_;
};

} // namespace chalkgrid::ui
