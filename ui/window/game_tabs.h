#pragma once

#include "ui/model/lesson/lesson.h"

#include <QTabWidget>

class QPushButton;

namespace chalkgrid::ui {

/// A tab for each of a lesson's games, and a + after them. A page is built when it is first shown.
class GameTabs : public QTabWidget {
    Q_OBJECT

public:
    GameTabs(Lesson& lesson, const Preferences& preferences, QMenu* addMenu,
             std::function<QWidget*(const Game&)> createPage);

    /// With the variants of its rules that are on.
    [[nodiscard]] static QString labelOf(const Game& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    Lesson& lesson_;
    std::function<QWidget*(const Game&)> createPage_;
    Games games_; ///< Those of the tabs.
    QPushButton* add_;
    QString lastShown_; ///< The id of the game on show, while the games change.
};

} // namespace chalkgrid::ui
