#pragma once

#include "ui/model/board/analysis_recording.h"
#include "ui/output/box.h"

namespace chalkgrid::ui {

/// The board with the figure of the frame's recording, and the pseudocode, the sentence and the
/// variables at the right. Its size is the same for every step.
[[nodiscard]] Box recordingBox(const ScenePtr& scene, const Frame& frame, ThemeKind theme, int side);

} // namespace chalkgrid::ui
