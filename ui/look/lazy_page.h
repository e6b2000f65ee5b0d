#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include <functional>

namespace chalkgrid::ui {

/// A tab's page that is built only when first needed, which keeps the start quick.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> create) : create_(std::move(create)) {
        (new QVBoxLayout(this))->setContentsMargins({});
    }

    [[nodiscard]] bool isBuilt() const { return content_ != nullptr; }

    QWidget* content() {
        if (content_ == nullptr) {
            content_ = create_();
            layout()->addWidget(content_);
        }
        return content_;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { content()->show(); }

private:
    std::function<QWidget*()> create_;
    QWidget* content_ = nullptr;
};

} // namespace chalkgrid::ui
