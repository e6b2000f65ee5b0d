#pragma once

#include "ui/model/board/player.h"

#include <QWidget>

class QTableView;

namespace chalkgrid::ui {

/// A log of placements and shots that scrubs the playback.
class ShotLog : public QWidget {
    Q_OBJECT

public:
    explicit ShotLog(Player& player);

protected:
    /// Keeps the move on show in view.
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    class Log;

    void restyle();
    void refresh();

    Player& player_;
    Log* log_;
    QTableView* list_;
    bool following_ = false;
};

} // namespace chalkgrid::ui
