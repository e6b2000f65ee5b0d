#pragma once

#include "ui/model/board/editor.h"

#include <QWidget>

class QLabel;

namespace chalkgrid::ui {

/// The pieces that can be dragged onto the board. Positions are in the parent's coordinates.
class Tray : public QWidget {
    Q_OBJECT

public:
    Tray(const QString& heading, const Preferences& preferences, QWidget* parent);

    void setItems(const std::vector<TrayItem>& items);
    [[nodiscard]] bool isEmpty() const { return items_.empty(); }
    /// Sizes itself to at most this height.
    void fit(int tileSide, int height);

signals:
    void pressed(int id, QPointF position);
    void moved(QPointF position);
    void released(QPointF position);
    void rightClicked();
    /// By keyboard.
    void taken(int id);

private:
    class Tile;

    const Preferences& preferences_;
    std::vector<TrayItem> items_;
    std::vector<Tile*> tiles_;
    QLabel* heading_;
};

} // namespace chalkgrid::ui
