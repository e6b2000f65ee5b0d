#include "ui/analysis/analysis_hook.h"

namespace chalkgrid::ui {

void addAnalysisPanel(GameTab& /*tab*/) {}

} // namespace chalkgrid::ui
