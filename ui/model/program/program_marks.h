#pragma once

#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// What a student's program puts on the board.
struct ProgramMarks : Overlay {
    Cells touched;   ///< By the line that is about to run. They may lie off the board.
    Cells differing; ///< Between its answer and the right one.
    std::optional<Grid<std::string>> values; ///< Of a variable that has the board's shape.

    void paintOver(const Canvas& canvas) const override;
};

} // namespace chalkgrid::ui
