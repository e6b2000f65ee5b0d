#include "ui/check/check_hook.h"

namespace chalkgrid::ui {

void addCheckPanel(GameTab& /*tab*/) {}
void addCheckActions(MainWindow& /*window*/, QMenu& /*fileMenu*/) {}

} // namespace chalkgrid::ui
