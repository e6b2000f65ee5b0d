#pragma once

#include "ui/model/lesson/session.h"

#include <QListView>

namespace chalkgrid::ui {

/// Boards as thumbnails: click to show, drag to reorder, double-click to rename.
class BoardList : public QListView {
    Q_OBJECT

public:
    /// One game's.
    explicit BoardList(Session& session);
    /// The whole lesson's, in its order. `onShow` gives the session of the game on show.
    BoardList(Lesson& lesson, std::function<Session&()> onShow);

    void rename();
    /// Moves the board on show by so many rows.
    void moveBy(int rows);
    /// Shows the board so many rows on.
    void stepBy(int rows);
    /// Catches up with the lesson, and with which game is on show.
    void follow();

signals:
    void gameWanted(const chalkgrid::ui::Game* game);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Thumbnails;

    BoardList(Lesson& lesson, const Game* only, std::function<Session&()> onShow);
    [[nodiscard]] const Entry& entryAt(int row) const;
    [[nodiscard]] bool isMarkedWrong(int row) const;
    void moveTo(int row);
    [[nodiscard]] int gapAt(QPoint point) const;

    Lesson& lesson_;
    const Game* only_; ///< Null for the whole lesson.
    std::function<Session&()> onShow_;
    Order rows_;
    Model* model_;
    bool following_ = false;
    std::optional<QPoint> pressedAt_;
    std::optional<int> dropGap_; ///< The number of boards above where the dragged one would go.
};

} // namespace chalkgrid::ui
