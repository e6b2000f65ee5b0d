#pragma once

#include "ui/model/lesson/session.h"

#include <QDockWidget>

namespace chalkgrid::ui {

class BoardList;

/// The whole lesson's boards in their order. It stands beside the tabs, so that a drag outlives a change of
/// tab.
class OutlineDock : public QDockWidget {
    Q_OBJECT

public:
    OutlineDock(Lesson& lesson, const std::function<Session&()>& onShow, QAction& toggle);

    [[nodiscard]] BoardList& list() const { return *list_; }

private:
    BoardList* list_;
};

} // namespace chalkgrid::ui
