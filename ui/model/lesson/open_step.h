#pragma once

#include "ui/model/board/gesture.h"

class QUndoCommand;

namespace chalkgrid::ui {

class Session;

/// The undo step that was just made on a session's board, which can be changed for as long as it is the
/// latest.
class OpenStep {
public:
    explicit OpenStep(Session& session);

    /// Makes the edit in this step's place or, if that is too late, after it.
    void amend(const Edit& edit) const;

private:
    [[nodiscard]] const QUndoCommand* latest() const;

    Session* session_;
    const QUndoCommand* command_;
    ScenePtr scene_;
};

} // namespace chalkgrid::ui
