#include "ui/analysis/open_step.h"

#include "ui/window/game_tab.h"

namespace chalkgrid::ui {

OpenStep::OpenStep(GameTab& tab) : tab_(&tab), command_(latest()), scene_(tab.player().scene()) {}

const QUndoCommand* OpenStep::latest() const {
    const QUndoStack& stack = tab_->lesson().undoStack();
    return stack.command(stack.index() - 1);
}

void OpenStep::amend(const Edit& edit) const {
    // Undo would bring a tab that the user has left back into view.
    if (tab_->isVisible() && latest() == command_ && tab_->player().scene() == scene_) {
        tab_->lesson().undoStack().undo();
    }
    emit tab_->editor().edited(edit);
}

} // namespace chalkgrid::ui
