#include "ui/window/outline_dock.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/board_list.h"

#include <QAction>
#include <QBoxLayout>

namespace chalkgrid::ui {

OutlineDock::OutlineDock(Lesson& lesson, const std::function<Session&()>& onShow, QAction& toggle)
    : list_(new BoardList(lesson, onShow)) {
    setFeatures(NoDockWidgetFeatures);
    setTitleBarWidget(new QWidget);
    QPushButton* close = toolButton(tr("Close"), tr("Back to each tab's own boards"));
    setRole(close, "link");
    connect(close, &QPushButton::clicked, &toggle, &QAction::trigger);
    QPushButton* add = toolButton(tr("+ New"), tr("Add an empty board of the game on show (Ctrl+B)"));
    setRole(add, "link");
    connect(add, &QPushButton::clicked, this, [onShow] { onShow().addBlankBoard(); });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(16, 8, 8, 2);
    heading->addWidget(plainLabel(tr("Outline"), "heading"), 1);
    heading->addWidget(add);
    QLabel* hint =
        wrappingLabel(tr("Drag the boards into the order in which you will present them."), "muted");
    hint->setContentsMargins(16, 4, 8, 8);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(list_, 1);
    column->addWidget(hint);
    column->addWidget(close);
    setWidget(page);
}

} // namespace chalkgrid::ui
