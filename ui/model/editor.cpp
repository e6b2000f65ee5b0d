#include "ui/model/editor.h"

namespace chalkgrid::ui {

void Editor::setMode(int mode) {
    mode_ = mode;
    emit modeChanged();
}

} // namespace chalkgrid::ui
