#pragma once

#include "ui/model/lesson/bug_hunt.h"

#include <QFrame>

class QListWidget;
class QPushButton;

namespace chalkgrid::ui {

/// A hunt's programs: at large, with the hints that were taken, or caught, with their mistakes.
class QuarryList : public QFrame {
    Q_OBJECT

public:
    QuarryList(BugHunt& hunt, const Preferences& preferences);

    [[nodiscard]] static QString nameOf(int program);
    void select(int program);
    /// Unless one is selected already, or none is left.
    void selectOneAtLarge();

signals:
    void caughtChosen(int program);
    /// The last hint.
    void boardGiven(const chalkgrid::ui::ScenePtr& board);

private:
    void giveHint();
    void refresh();

    BugHunt& hunt_;
    const Preferences& preferences_;
    QListWidget* list_;
    QPushButton* hint_;
};

} // namespace chalkgrid::ui
