#include "ui/widgets/board/tray.h"

#include "ui/widgets/look/controls.h"

#include <QMouseEvent>

namespace chalkgrid::ui {

class Tray::Tile : public QAbstractButton {
public:
    Tile(Tray& tray, std::size_t index) : QAbstractButton(&tray), tray_(tray), index_(index) {
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::OpenHandCursor);
        connect(this, &QAbstractButton::clicked, this, [this] { emit tray_.taken(item().id); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = tray_.preferences_.theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus()        ? QPen(theme.text, 2)
                       : item().isChosen ? QPen(theme.accent, 2.5)
                                         : QPen(theme.border, 1));
        painter.setBrush(item().isChosen ? theme.accentWash : theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.25, 1.25, -1.25, -1.25), 9, 9);
        QRectF picture = QRectF(rect()).adjusted(5, 4, -5, -4);
        if (!item().caption.isEmpty()) {
            painter.setFont(textFont(std::min(12.0, height() * 0.36)));
            painter.setPen(theme.mutedText);
            painter.drawText(picture, Qt::AlignHCenter | Qt::AlignBottom,
                             painter.fontMetrics().elidedText(item().caption, Qt::ElideRight, width() - 6));
            picture.adjust(0, 0, 0, -painter.fontMetrics().height());
        }
        item().paint(painter, picture, theme);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            emit tray_.pressed(item().id, onBoard(*event));
        } else if (event->button() == Qt::RightButton) {
            emit tray_.rightClicked();
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override { emit tray_.moved(onBoard(*event)); }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            emit tray_.released(onBoard(*event));
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] const TrayItem& item() const { return tray_.items_.at(index_); }
    [[nodiscard]] QPointF onBoard(const QMouseEvent& event) const {
        return event.position() + pos() + tray_.pos();
    }

    Tray& tray_;
    std::size_t index_;
};

Tray::Tray(const QString& heading, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), preferences_(preferences), heading_(plainLabel(heading, "heading")) {
    heading_->setParent(this);
    heading_->setAlignment(Qt::AlignCenter);
    setAccessibleName(tr("Tray"));
}

void Tray::setItems(const std::vector<TrayItem>& items) {
    items_ = items;
    // Tiles are only ever hidden: one may be in the middle of the mouse event that emptied it.
    while (tiles_.size() < items.size()) {
        auto* tile = new Tile(*this, tiles_.size());
        setTabOrder(tiles_.empty() ? parentWidget() : tiles_.back(), tile);
        tiles_.push_back(tile);
    }
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        tiles_[i]->setVisible(i < items.size());
        if (i < items.size()) {
            tiles_[i]->setAccessibleName(items[i].name);
            tiles_[i]->setToolTip(asToolTip(items[i].name));
            tiles_[i]->setAccessibleDescription(items[i].isChosen ? tr("Chosen") : QString());
        }
    }
    setVisible(!items.empty());
    update();
}

void Tray::fit(int tileSide, int height) {
    constexpr int gap = 6;
    const int top = heading_->sizeHint().height() + gap;
    const int count = std::max(1, static_cast<int>(items_.size()));
    // Many pieces get smaller tiles, and then more columns.
    constexpr int leastPitch = 32;
    const int columns = (count - 1) / std::max(1, (height - top) / leastPitch) + 1;
    const int rows = (count - 1) / columns + 1;
    const int pitch = std::min(columns > 1 ? 38 : tileSide + gap, (height - top) / rows);
    const int side = columns > 1 ? pitch - gap / 2 : tileSide;
    const int width = columns * (side + gap / 2) - gap / 2;
    heading_->setGeometry(0, 0, width, top - gap);
    for (int i = 0; i < std::ssize(items_); ++i) {
        tiles_[i]->setGeometry(i % columns * (side + gap / 2), top + i / columns * pitch, side,
                               pitch - gap / 2);
    }
    resize(width, top + rows * pitch);
}

} // namespace chalkgrid::ui
