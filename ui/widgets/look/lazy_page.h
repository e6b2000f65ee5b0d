#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

namespace chalkgrid::ui {

/// A tab's page that is built only when first needed, which keeps the start quick.
/// It has no layout, since a tab widget repaints all of itself whenever any label under its layout changes.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> create) : create_(std::move(create)) {}

    QWidget* content() {
        if (content_ == nullptr) {
            content_ = create_();
            content_->setParent(this);
            content_->resize(size());
            content_->show();
        }
        return content_;
    }

    /// A hidden page hears of no change, so its old needs must not keep the window large.
    [[nodiscard]] QSize minimumSizeHint() const override { return isHidden() ? QSize(0, 0) : minimum_; }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Show) {
            content();
        }
        if (content_ != nullptr &&
            (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
            content_->resize(size());
            if (const QSize minimum = content_->minimumSizeHint(); minimum != minimum_) {
                minimum_ = minimum;
                updateGeometry();
            }
        }
        return QWidget::event(event);
    }

private:
    std::function<QWidget*()> create_;
    QWidget* content_ = nullptr;
    QSize minimum_{0, 0};
};

} // namespace chalkgrid::ui
