#pragma once

#include "ui/model/board/editor.h"

class QMenu;
class QWidget;

namespace chalkgrid::ui {

class Session;

/// A game's own widgets. Each game's Editor is one of these too, which the model need not know. The caller
/// owns what they give.
class GameControls {
public:
    /// Buttons and menus for the tool bar.
    [[nodiscard]] virtual QList<QWidget*> createTools() = 0;
    /// What a right click offers in place of a second click; null for none.
    [[nodiscard]] virtual QMenu* createMenuFor(Cell /*cell*/) { return nullptr; }
    /// Stands beside the board; null for none.
    [[nodiscard]] virtual QWidget* createSidePanel() { return nullptr; }
    [[nodiscard]] virtual bool hasLog() const { return false; }
    /// A list of the moves, for the side panels.
    [[nodiscard]] virtual QWidget* createLog() { return nullptr; }
    /// For a game that has an analysis.
    [[nodiscard]] virtual QWidget* createAnalysisPanel(Session& /*session*/) { return nullptr; }

protected:
    ~GameControls() = default;
};

[[nodiscard]] inline GameControls& controlsOf(Editor& editor) {
    return dynamic_cast<GameControls&>(editor);
}

} // namespace chalkgrid::ui
