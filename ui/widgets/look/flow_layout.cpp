#include "ui/widgets/look/flow_layout.h"

namespace chalkgrid::ui {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
    setSpacing(6);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

QSize FlowLayout::minimumSize() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_) {
        largest = largest.expandedTo(item->sizeHint());
    }
    return largest;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    arrange(area, true);
}

int FlowLayout::arrange(const QRect& area, bool move) const {
    const int rowHeight = minimumSize().height();
    QPoint next;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        const int width = item->sizeHint().width();
        if (next.x() > 0 && next.x() + width > area.width()) {
            next = {0, next.y() + rowHeight + spacing()};
        }
        if (move) {
            item->setGeometry({area.topLeft() + next, QSize(width, rowHeight)});
        }
        next.rx() += width + spacing();
    }
    return next.y() + rowHeight;
}

} // namespace chalkgrid::ui
