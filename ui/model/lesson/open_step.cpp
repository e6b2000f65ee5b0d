#include "ui/model/lesson/open_step.h"

#include "ui/model/lesson/session.h"

namespace chalkgrid::ui {

OpenStep::OpenStep(Session& session)
    : session_(&session), command_(latest()), scene_(session.player().scene()) {}

const QUndoCommand* OpenStep::latest() const {
    const QUndoStack& stack = session_->lesson().undoStack();
    return stack.command(stack.index() - 1);
}

void OpenStep::amend(const Edit& edit) const {
    // Undo would bring a tab that the user has left back into view.
    if (session_->isOnShow() && latest() == command_ && session_->player().scene() == scene_) {
        session_->lesson().undoStack().undo();
    }
    emit session_->editor().edited(edit);
}

} // namespace chalkgrid::ui
