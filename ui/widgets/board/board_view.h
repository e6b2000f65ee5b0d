#pragma once

#include "ui/model/board/player.h"
#include "ui/widgets/board/still_cache.h"

#include <QWidget>

class QScrollBar;

namespace chalkgrid::ui {

/// Shows a player's board, with zoom, a cell cursor and passing messages. BoardInput adds editing.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] Player& player() const { return player_; }
    [[nodiscard]] Geometry boardGeometry() const;

    /// Keeps the point under `anchor` still. A zoom of 1 fits the board.
    void zoomBy(double factor, std::optional<QPointF> anchor = std::nullopt);
    void zoomToFit();
    static constexpr double zoomStep = 1.5;

    /// Follows the pointer unseen, and shows once keys move it.
    [[nodiscard]] Cell cellCursor() const;
    void pointAt(Cell cell);
    void moveCursorTo(Cell cell);

    /// Stays for a few seconds.
    void say(const QString& text, Tone tone = Tone::Bad);
    [[nodiscard]] QString message() const { return message_; }

signals:
    /// A click or Enter on the board or its rim that nothing else used.
    void cellChosen(chalkgrid::Cell cell);

protected:
    /// Stays until it is replaced, near the given area.
    void showMessage(const QString& text, Tone tone, const QRectF& near = {});
    /// Room kept free round the board.
    void setMargins(const QMargins& margins) { margins_ = margins; }
    [[nodiscard]] bool isInPlay(QPointF point) const;
    void ensureVisible(Cell cell);

    /// Like update, but only what has changed by then is painted again.
    void requestRepaint();

    virtual void paintExtras(const Canvas& /*canvas*/) const {}
    /// Called when the board may lie elsewhere.
    virtual void arrange();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    [[nodiscard]] static std::optional<Direction> arrowOf(const QKeyEvent& event);

private:
    [[nodiscard]] QRectF boardArea() const;
    void follow();
    void repaintSoon();
    void repaintChanges();
    QRegion updateCache();
    [[nodiscard]] QRegion updateMarks();
    void paintOverCache(QPainter& painter, const Frame& frame) const;
    void paintCursor(const Canvas& canvas) const;
    void paintMessage(QPainter& painter, const Theme& theme) const;

    Player& player_;
    StillCache cache_;
    Surface surface_;
    QSize paintedSize_;
    bool isRepaintRequested_ = false;
    /// What overCache_ was measured for, marks aside. Nothing once anything else may have changed.
    std::optional<std::pair<ScenePtr, Frame>> unmarked_;
    QRegion measured_;  ///< Where a repaint is due for which the cache and overCache_ are up to date.
    QRegion overCache_; ///< Where the picture on screen may differ from the cache's.
    OverlayPtr marks_;  ///< Those on screen, but for what is due.
    QMargins margins_;
    double zoom_ = 1;
    QScrollBar* across_;
    QScrollBar* down_;
    Cell cursor_;
    bool cursorShown_ = false;
    QString message_;
    Tone messageTone_ = Tone::Bad;
    QRectF messageNear_;
    QTimer messageTimer_;
};

} // namespace chalkgrid::ui
