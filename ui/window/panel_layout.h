#pragma once

#include "ui/window/game_tab.h"

#include <QAction>

namespace chalkgrid::ui {

/// Which side columns show and how wide they are: the same in every tab, and remembered.
/// In a narrow window the list of boards folds away by itself.
class PanelLayout : public QObject {
    Q_OBJECT

public:
    PanelLayout(const Preferences& preferences, QObject* parent);

    [[nodiscard]] QAction* boardsAction() { return &boards_; }
    /// It takes the place of the tabs' own lists.
    [[nodiscard]] QAction* outlineAction() { return &outline_; }
    [[nodiscard]] int outlineWidth() const { return 16 * preferences_.textPixels(); }
    [[nodiscard]] QAction* sideAction() { return &side_; }

    void manage(GameTab& tab);
    void setWindowWidth(int width);

private:
    void fold();
    void arrange() const;
    void remember(const GameTab& tab);

    const Preferences& preferences_;
    QAction boards_;
    QAction outline_;
    QAction side_;
    std::vector<GameTab*> tabs_;
    int windowWidth_ = 0;
    bool narrow_ = false;
};

} // namespace chalkgrid::ui
