#pragma once

#include "ui/model/lesson/session.h"
#include "ui/widgets/program/program_panel.h"

namespace chalkgrid::ui {

class HintBar;
class StatementView;

/// Where a program is written: its source under the statement, and the ways into its steps.
class Desk : public ProgramPanel {
    Q_OBJECT

public:
    explicit Desk(Session& session);

    void showStatement();

signals:
    void checkPanelWanted();

private:
    void fillFileMenu();
    void follow();

    Session& session_;
    StatementView* statement_;
    QString statementText_;
    QPushButton* showsStatement_;
    QPushButton* step_;
    QPushButton* toDifference_;
    QPushButton* toSmallest_;
    QPushButton* hint_;
    HintBar* hintBar_;
    QPushButton* edit_;
    QMenu* files_;
    QPushButton* filesButton_;
    bool hadHint_ = false;
};

} // namespace chalkgrid::ui
