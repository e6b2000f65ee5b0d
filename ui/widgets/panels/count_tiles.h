#pragma once

#include "ui/model/board/player.h"

#include <QWidget>

class QLabel;

namespace chalkgrid::ui {

/// What a game keeps count of, in a narrow column beside its board. It hides where there is nothing.
class CountTiles : public QWidget {
    Q_OBJECT

public:
    explicit CountTiles(const Player& player);

    /// Relative to the usual text size.
    void setScale(double scale);

private:
    void restyle();
    void refresh();

    const Player& player_;
    std::vector<std::pair<QLabel*, QLabel*>> tiles_; ///< Number and name.
    double scale_ = 1;
};

} // namespace chalkgrid::ui
