#pragma once

#include "ui/model/lesson/session.h"

#include <QFrame>

namespace chalkgrid::ui {

/// Shows an exercise's programs and asks whether they may run, unless they already may.
bool askToRunSolution(Session& session, QWidget* parent);

/// Before a student's source is built. Asks about the exercise's programs and, where the system cannot
/// confine any, once about that.
[[nodiscard]] bool mayRunSources(Session& session, QWidget* parent);

/// Says that the exercise's programs have not been allowed, for as long as that is so.
class PermissionBar : public QFrame {
    Q_OBJECT

public:
    explicit PermissionBar(Session& session);
};

} // namespace chalkgrid::ui
