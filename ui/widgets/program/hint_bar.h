#pragma once

#include "ui/model/lesson/session.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace chalkgrid::ui {

/// The hint that has been asked for, and the way to the next. It is hidden until there is one.
class HintBar : public QFrame {
    Q_OBJECT

public:
    explicit HintBar(Session& session);

    void refresh();

signals:
    void repairWanted(const chalkgrid::ui::LineHints::Repair& repair);

private:
    [[nodiscard]] QString sentence() const;

    Session& session_;
    LiveHints& hints_;
    QLabel* sentence_;
    QLabel* change_;
    QProgressBar* waiting_;
    QPushButton* next_;
    QPushButton* step_;
    QPushButton* other_;
    QPushButton* apply_;
};

} // namespace chalkgrid::ui
