#pragma once

#include "ui/model/entry.h"

namespace chalkgrid::ui {

/// Writes a problem package in the legacy layout of Kattis and the ICPC into a new or empty folder.
/// Those of the teacher's boards that the exercise defines become the samples, or the task's own if there
/// are none. Returns a note on any that were left out. Throws FileError and, where a teacher's
/// program answers, CheckError and Cancelled.
QString writeAssignment(const Game& game, const Entries& boards, const QString& folder,
                        const std::stop_token& stop = {});

} // namespace chalkgrid::ui
