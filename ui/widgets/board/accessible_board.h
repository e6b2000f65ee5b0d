#pragma once

namespace chalkgrid::ui {

class BoardView;

/// Lets screen readers see every BoardView as a table of cells. Calling it again does no harm.
void installBoardAccessibility();

void announceCursor(BoardView& view);

} // namespace chalkgrid::ui
