#pragma once

class QMenu;

namespace chalkgrid::ui {

class GameTab;
class MainWindow;

void addExportActions(MainWindow& window, QMenu& fileMenu, QMenu& editMenu);

} // namespace chalkgrid::ui
