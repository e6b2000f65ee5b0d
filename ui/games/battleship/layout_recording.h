#pragma once

#include "engine/battleship/analysis/knowledge.h"
#include "ui/model/board/analysis_recording.h"

namespace chalkgrid::ui {

// Each gives null if it was stopped.

/// Lays every layout in turn and counts it. Where there are too many, it is as recordSamples.
[[nodiscard]] AnalysisRecordingPtr recordCounting(const battleship::Knowledge& knowledge,
                                                  const StopToken& stop);

/// Lays some layouts that have a boat on this cell or, with none, on the likeliest.
[[nodiscard]] AnalysisRecordingPtr recordSamples(const battleship::Knowledge& knowledge,
                                                 std::optional<Cell> cell, const StopToken& stop);

} // namespace chalkgrid::ui
