#pragma once

#include "ui/model/board/editor.h"
#include "ui/widgets/board/board_view.h"

namespace chalkgrid::ui {

class Tray;

/// A board that can be edited: turns pointer and key events into an editor's gestures and commands.
class BoardInput : public BoardView {
    Q_OBJECT

public:
    explicit BoardInput(Editor& editor, QWidget* parent = nullptr);

    /// Space, Home and End then do nothing, where playback would give an answer away.
    void ignorePlaybackKeys() { takesPlaybackKeys_ = false; }

    void setTrayOffered(bool offered);

protected:
    void paintExtras(const Canvas& canvas) const override;
    void arrange() override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void enterEvent(QEnterEvent* /*event*/) override { update(); }
    void leaveEvent(QEvent* /*event*/) override { update(); }
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Source : std::uint8_t { Pointer, Tray, Edge, Keys };

    /// From a press to its release, whether or not anything was picked up.
    struct Drag {
        Source source = Source::Pointer;
        GesturePtr gesture;
        Cell start;
        Cell cell;
        QPointF pressedAt;
        bool underWay = false; ///< It is no longer a click.
        bool leftStart = false;
        bool secondClick = false;
        QPointF
            edgeStep; ///< The cells that a pixel adds. It is fixed, since the board is refitted as it grows.
    };

    /// The axes that the edge at this point stretches; none if there is no such edge.
    [[nodiscard]] Cell edgeAt(QPointF point) const;
    /// Whose right and bottom edges can be dragged; null while none can.
    [[nodiscard]] QRectF stretchable() const;
    void paintGrips(const Canvas& canvas) const;
    void begin(Source source, GesturePtr gesture, QPointF at);
    void pointerMoved(QPointF at);
    void followPointer(QPointF at);
    void dragTo(Cell cell);
    void turnDragged();
    void showPreview();
    void drop();
    void endDrag();
    void followInterruption();
    void springBack();
    void glide(const Ghost& ghost, QPointF from, QPointF to);
    void carryFromTray(int id);
    void refreshTray();
    bool dragKey(const QKeyEvent& event);
    bool commandKey(const QKeyEvent& event);

    Editor& editor_;
    Tray* tray_;
    bool offersTray_ = true;
    int trayRoom_ = 0; ///< It is kept while a mode has no tray, so that the board stays where it is.
    bool takesPlaybackKeys_ = true;
    std::optional<Drag> drag_;
    Preview preview_;
    QPointF ghostAt_; ///< In cell units.
    QVariantAnimation spring_;
};

} // namespace chalkgrid::ui
