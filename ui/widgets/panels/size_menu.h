#pragma once

#include "ui/model/board/game.h"
#include "ui/model/board/player.h"

#include <QMenu>

class QSpinBox;

namespace chalkgrid::ui {

/// Rows and columns, which resize the board as they change. Its title is the size.
class SizeMenu : public QMenu {
    Q_OBJECT

public:
    SizeMenu(const Game& game, const Player& player);

signals:
    void sizeChosen(chalkgrid::Size size);

protected:
    void showEvent(QShowEvent* event) override;
    /// A menu would use Tab to move between its actions.
    bool focusNextPrevChild(bool next) override;

private:
    void follow();

    const Player& player_;
    QSpinBox* rows_;
    QSpinBox* columns_;
};

} // namespace chalkgrid::ui
