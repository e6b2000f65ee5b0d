#pragma once

namespace chalkgrid::ui {

class MainWindow;

/// The object name of the Board menu, which the list of boards also pops up.
inline constexpr auto boardMenuName = "boardMenu";

/// The menu bar, and the buttons beside the tabs.
void addMenus(MainWindow& window);

} // namespace chalkgrid::ui
