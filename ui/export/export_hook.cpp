#include "ui/export/export_hook.h"

namespace chalkgrid::ui {

void addExportActions(MainWindow& /*window*/, QMenu& /*fileMenu*/, QMenu& /*editMenu*/) {}

} // namespace chalkgrid::ui
