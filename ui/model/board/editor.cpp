#include "ui/model/board/editor.h"

namespace chalkgrid::ui {

class Editor::Stretch : public Gesture {
public:
    explicit Stretch(const Editor& editor)
        : editor_(editor), resizer_(editor.resizer()), before_(editor.player().scene()->surface().size),
          size_(before_) {}

    void moveTo(Cell more) override {
        size_ = editor_.nearestSize({before_.width + more.x, before_.height + more.y});
    }

    [[nodiscard]] Preview preview() const override {
        Preview preview = size_ == before_ ? Preview() : resizer_(size_);
        const QString size = Editor::tr("%1 × %2").arg(size_.height).arg(size_.width);
        preview.message = preview.message.isEmpty() ? size : Editor::tr("%1: %2").arg(size, preview.message);
        return preview;
    }

private:
    const Editor& editor_;
    Resizer resizer_;
    Size before_;
    Size size_;
};

Cell Editor::stretchableAxes() const {
    constexpr int far = 1000;
    const Size least = nearestSize({0, 0});
    const Size most = nearestSize({far, far});
    return {least.width < most.width ? 1 : 0, least.height < most.height ? 1 : 0};
}

GesturePtr Editor::takeEdge() const {
    return std::make_unique<Stretch>(*this);
}

void Editor::resize(Size size) {
    if (size != player_.scene()->surface().size) {
        const Preview preview = resizer()(size);
        finish(preview);
        if (preview.edit && !preview.message.isEmpty()) {
            emit refused(preview.message);
        }
    }
}

void Editor::finish(const Preview& preview) {
    if (preview.edit) {
        emit edited(*preview.edit);
    } else if (!preview.message.isEmpty()) {
        emit refused(preview.message);
    }
}

void Editor::setMode(int mode) {
    mode_ = mode;
    emit modeChanged();
}

} // namespace chalkgrid::ui
