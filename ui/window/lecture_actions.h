#pragma once

#include <QList>

class QAction;
class QMenu;

namespace chalkgrid::ui {

class MainWindow;

/// Practice and Present, from the board on show or from the start. Their windows take `sharedKeys` too.
/// Returns those two that get a button.
QList<QAction*> addLectureActions(MainWindow& window, QMenu& menu, const QList<QAction*>& sharedKeys);

} // namespace chalkgrid::ui
