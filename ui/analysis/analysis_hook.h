#pragma once

class QMenu;

namespace chalkgrid::ui {

class GameTab;
class MainWindow;

void addAnalysisPanel(GameTab& tab);

} // namespace chalkgrid::ui
