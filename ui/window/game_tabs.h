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

    /// The name of those of the corner's buttons that go before any tab does.
    static constexpr auto givesWay = "givesWay";

    /// With the variants of its rules that are on.
    [[nodiscard]] static QString labelOf(const Game& game);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    /// Those that have no room go into a menu, but never the one on show.
    void fitTabs();
    /// For the tabs, once the buttons that give way have done so.
    int roomBesideCorner(int wanted);
    void placeButtons();

    Lesson& lesson_;
    std::function<QWidget*(const Game&)> createPage_;
    Games games_; ///< Those of the tabs.
    QPushButton* add_;
    QPushButton* more_;
    int hidden_ = 0;
    QString lastShown_; ///< The id of the game on show, while the games change.
};

} // namespace chalkgrid::ui
