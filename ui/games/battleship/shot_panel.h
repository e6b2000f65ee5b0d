#pragma once

#include "ui/model/player.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace chalkgrid::ui {

/// The four counts, and a log of placements and shots that scrubs the playback.
class ShotPanel : public QWidget {
    Q_OBJECT

public:
    explicit ShotPanel(Player& player);

protected:
    /// Keeps the move on show in view.
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    class Log;

    void restyle();
    void refresh();

    Player& player_;
    std::array<QLabel*, 4> counts_{};
    Log* log_;
    QTableView* list_;
    bool following_ = false;
};

} // namespace chalkgrid::ui
