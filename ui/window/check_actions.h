#pragma once

class QMenu;

namespace chalkgrid::ui {

class MainWindow;

void addCheckActions(MainWindow& window, QMenu& fileMenu);

} // namespace chalkgrid::ui
