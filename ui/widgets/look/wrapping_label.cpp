#include "ui/widgets/look/wrapping_label.h"

namespace chalkgrid::ui {
namespace {

constexpr int endlessRoom = 1'000'000;

} // namespace

WrappingLabel::WrappingLabel() {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(0);
}

QSize WrappingLabel::textSize(int room) const {
    ensurePolished();
    if (const std::pair now(text(), font()); now != measured_) {
        measured_ = now;
        sizes_.clear();
    }
    // Lines that were broken for more room are the same in any room that still holds them.
    if (const auto wider = sizes_.lower_bound(room);
        wider != sizes_.end() && (wider->first == room || wider->second.width() <= room)) {
        return wider->second;
    }
    const QRect area(0, 0, room, endlessRoom);
    return sizes_[room] =
               fontMetrics().boundingRect(area, Qt::TextWordWrap | Qt::TextExpandTabs, text()).size();
}

QSize WrappingLabel::sizeHint() const {
    // As a QLabel does, it asks a short text to be a block and not a strip.
    const int unwrapped = textSize(endlessRoom).width();
    const int longLine = 80 * fontMetrics().averageCharWidth();
    const int room = unwrapped > 3 * longLine   ? longLine
                     : unwrapped > longLine / 2 ? longLine / 2
                                                : longLine / 4;
    return textSize(room).grownBy(contentsMargins());
}

QSize WrappingLabel::minimumSizeHint() const {
    const int height = textSize(endlessRoom).height();
    return QSize(textSize(0).width(), height).grownBy(contentsMargins());
}

int WrappingLabel::heightForWidth(int width) const {
    const QSize margins = QSize(0, 0).grownBy(contentsMargins());
    return std::max(minimumHeight(),
                    textSize(std::max(0, width - margins.width())).height() + margins.height());
}

} // namespace chalkgrid::ui
