#pragma once

#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// What a student's program puts on the board.
struct ProgramMarks : Overlay {
    Cells touched; ///< By the line that is about to run. They may lie off the board.
    Cells strays;  ///< Those of them that the program's own variable does not have.
    Cells visited;
    Cells waiting;                           ///< In a queue or on a stack.
    Cells differing;                         ///< Between its answer and the right one.
    std::optional<Grid<std::string>> values; ///< Of a variable that has the board's shape.

    ScenePtr otherBoard; ///< Of the same input. All the rest is about it, and it covers the board on show.

    void paintOver(const Canvas& canvas) const override;
    [[nodiscard]] std::optional<Cells> changedSince(const Overlay& before) const override;

private:
    void paintMarks(const Canvas& canvas) const;
};

} // namespace chalkgrid::ui
