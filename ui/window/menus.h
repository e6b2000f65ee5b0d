#pragma once

class QWidget;

namespace chalkgrid::ui {

class MainWindow;

/// The object name of the Board menu, which the list of boards also pops up.
inline constexpr auto boardMenuName = "boardMenu";

/// Fills the menu bar, and returns the buttons that go beside the tabs.
[[nodiscard]] QWidget* addMenus(MainWindow& window);

} // namespace chalkgrid::ui
