#pragma once

#include "engine/tictactoe/board.h"
#include "ui/base/background_job.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace chalkgrid::ui {

class Player;
class TreeView;

/// The game tree of the board on show, which it follows, with the counts of nodes.
class TreeWindow : public QDialog {
    Q_OBJECT

public:
    TreeWindow(Player& player, QWidget* parent);

private:
    void follow();
    void showNoTree(const QString& reason);

    Player& player_;
    std::optional<std::pair<tictactoe::Board, int>> root_; ///< With its line length.
    QLabel* counts_;
    QPushButton* bestLine_;
    QPushButton* openAll_;
    QPushButton* closeAll_;
    TreeView* view_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
