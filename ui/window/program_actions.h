#pragma once

#include <QString>

class QMenu;

namespace chalkgrid::ui {

class GameTab;
class MainWindow;

void addProgramActions(MainWindow& window, QMenu& playMenu);

/// The tab on show, unless the source is plainly for another exercise and the user takes it there. Null if
/// she backs out.
[[nodiscard]] GameTab* tabForSource(MainWindow& window, const QString& path);

} // namespace chalkgrid::ui
