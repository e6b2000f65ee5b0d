#pragma once

#include "ui/model/board/gesture.h"

namespace chalkgrid::ui {

struct TrayItem {
    int id = 0;
    QString name;
    QString caption;
    std::function<void(QPainter&, const QRectF&, const Theme&)> paint;
    bool isChosen = false;
};

/// Turns what the user does on one game's board into edits of a player's scene. It keeps no board of its own:
/// whoever listens to `edited` decides where the result goes.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Player& player) : QObject(&player), player_(player) {}

    [[nodiscard]] Player& player() const { return player_; }

    /// Mode 0 edits; the last one plays.
    [[nodiscard]] virtual QStringList modes() const = 0;
    [[nodiscard]] int mode() const { return mode_; }
    void setMode(int mode);
    void nextMode() { setMode((mode_ + 1) % static_cast<int>(modes().size())); }

    /// What the mouse can do in this mode.
    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual std::vector<TrayItem> tray() const { return {}; }

    [[nodiscard]] virtual QString trayHeading() const { return tr("Drag"); }
    virtual void chooseInTray(int /*id*/) {}
    /// 1 for each way in which dragging the board's edge resizes it: x at the right, y at the bottom.
    [[nodiscard]] Cell stretchableAxes() const;
    /// Null where there is nothing to drag.
    [[nodiscard]] virtual GesturePtr pickUp(Cell cell) const = 0;
    [[nodiscard]] virtual GesturePtr takeFromTray(int /*id*/) const { return nullptr; }
    /// It is moved to the number of columns and rows to add.
    [[nodiscard]] GesturePtr takeEdge() const;

    virtual void click(Cell cell) = 0;
    /// A double or right click.
    virtual void secondClick(Cell /*cell*/) {}

    virtual void turn(Cell /*cell*/) {}
    virtual void remove(Cell cell) = 0;
    /// Whether the key was used; if not, an arrow moves the cursor.
    virtual bool steer(Direction /*direction*/) { return false; }
    virtual bool type(QChar /*key*/, Cell /*cell*/) { return false; }

    virtual void clear() = 0;
    void resize(Size size);

signals:
    void edited(const chalkgrid::ui::Edit& edit);
    /// Says in words why something was not done.
    void refused(const QString& reason);
    void modeChanged();
    /// A piece that an edit has just placed is to be seen getting there. The points are in cell units.
    void glided(const chalkgrid::ui::Ghost& ghost, QPointF from, QPointF to);

protected:
    /// The size that the game allows for this one.
    [[nodiscard]] virtual Size nearestSize(Size size) const = 0;
    /// What giving the board on show this size, or any other, would do. It must own all that it uses.
    using Resizer = std::function<Preview(Size)>;
    [[nodiscard]] virtual Resizer resizer() const = 0;
    /// Makes the edit, or says why there is none.
    void finish(const Preview& preview);

private:
    class Stretch;

    Player& player_;
    int mode_ = 0;
};

} // namespace chalkgrid::ui
