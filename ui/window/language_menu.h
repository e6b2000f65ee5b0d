#pragma once

class QMenu;

namespace chalkgrid::ui {

class MainWindow;

/// What the application ends with, where it is to start again.
inline constexpr int restartStatus = 75;

void addLanguageMenu(MainWindow& window, QMenu& view);

} // namespace chalkgrid::ui
