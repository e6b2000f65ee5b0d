#pragma once

class QMenu;

namespace chalkgrid::ui {

class MainWindow;

/// Copy as Picture, Export Picture and Worksheet.
void addExportActions(MainWindow& window, QMenu& fileMenu, QMenu& editMenu);

} // namespace chalkgrid::ui
