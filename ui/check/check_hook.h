#pragma once

class QMenu;

namespace chalkgrid::ui {

class GameTab;
class MainWindow;

void addCheckPanel(GameTab& tab);
void addCheckActions(MainWindow& window, QMenu& fileMenu);

} // namespace chalkgrid::ui
