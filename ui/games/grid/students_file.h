#pragma once

#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// A lesson for students, with the students' copy of this exercise. Of `boards` it has the valid ones, with
/// their titles and none of the teacher's other words. It waits, and throws CheckError and Cancelled.
[[nodiscard]] QByteArray studentsFile(const Game& game, const Entries& boards, HintStep lastHint,
                                      const StopToken& stop);

} // namespace chalkgrid::ui
