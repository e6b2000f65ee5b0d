#pragma once

#include "ui/model/session.h"

#include <QListView>

namespace chalkgrid::ui {

/// One game's boards as thumbnails: click to show, drag to reorder, double-click to rename.
class BoardList : public QListView {
    Q_OBJECT

public:
    explicit BoardList(Session& session);

    void rename() { edit(currentIndex()); }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    void follow(const Game* game);
    [[nodiscard]] int gapAt(QPoint point) const;

    Lesson& lesson_;
    const Game& game_;
    Model* model_;
    bool following_ = false;
    std::optional<QPoint> pressedAt_;
    std::optional<int> dropGap_; ///< The number of boards above where the dragged one would go.
};

} // namespace chalkgrid::ui
