#pragma once

#include <QLabel>

#include <map>

namespace chalkgrid::ui {

/// A label of plain text that wraps, and remembers its sizes. A QLabel lays its text out five times for each
/// size hint, and again for every width that a layout tries.
class WrappingLabel : public QLabel {
public:
    WrappingLabel();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    /// Without the margins.
    [[nodiscard]] QSize textSize(int room) const;

    mutable std::pair<QString, QFont> measured_;
    mutable std::map<int, QSize> sizes_; ///< By the room that the text had.
};

} // namespace chalkgrid::ui
