#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/window/exercise_actions.h"

namespace chalkgrid::ui {

inline void chooseFromPlus(const WindowFixture& app, const QString& item) {
    emit app.window.exerciseActions().addMenu()->aboutToShow();
    const QMenu* menu = app.window.exerciseActions().addMenu();
    for (const QMenu* each : QList{menu} + menu->findChildren<const QMenu*>()) {
        for (QAction* action : each->actions()) {
            if (action->text().remove(u'&').startsWith(item)) {
                action->trigger();
                return;
            }
        }
    }
    qFatal("The + has no %s", qPrintable(item));
}

} // namespace chalkgrid::ui
