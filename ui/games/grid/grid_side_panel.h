#pragma once

class QWidget;

namespace chalkgrid::ui {

class GridEditor;

/// The parameters and, where the answer is a board, a picture of that.
[[nodiscard]] QWidget* createGridSidePanel(GridEditor& editor);

} // namespace chalkgrid::ui
