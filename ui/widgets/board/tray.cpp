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
        painter.setPen(hasFocus() ? QPen(theme.text, 2) : QPen(theme.border, 1));
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
        QRectF picture = QRectF(rect()).adjusted(5, 4, -5, -4);
        if (!item().caption.isEmpty()) {
            painter.setFont(textFont(std::min(12.0, height() * 0.36)));
            painter.setPen(theme.mutedText);
            painter.drawText(picture, Qt::AlignHCenter | Qt::AlignBottom, item().caption);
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

Tray::Tray(const Preferences& preferences, QWidget* parent) : QWidget(parent), preferences_(preferences) {
    QLabel* heading = plainLabel(tr("Drag"), "heading");
    heading->setParent(this);
    heading->setAlignment(Qt::AlignCenter);
    heading_ = heading;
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
            tiles_[i]->setToolTip(items[i].name);
        }
    }
    setVisible(!items.empty());
    update();
}

void Tray::fit(int tileSide, int height) {
    constexpr int gap = 6;
    const int top = heading_->sizeHint().height() + gap;
    const int count = std::max(1, static_cast<int>(items_.size()));
    const int pitch = std::min(tileSide + gap, (height - top) / count);
    heading_->setGeometry(0, 0, tileSide, top - gap);
    for (int i = 0; i < std::ssize(items_); ++i) {
        tiles_[i]->setGeometry(0, top + i * pitch, tileSide, pitch - gap / 2);
    }
    resize(tileSide, top + count * pitch);
}

} // namespace chalkgrid::ui
