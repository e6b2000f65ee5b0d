#pragma once

#include "ui/base/files.h"
#include "ui/runner/handin/hand_in.h"

namespace chalkgrid::ui {

/// Their folders' names, in the order in which they are offered.
[[nodiscard]] QStringList bundledExercises();
[[nodiscard]] Files bundledFiles(const QString& name);

/// How chalkgrid-exercises names the program with this very source; empty if it has none.
[[nodiscard]] QString builtInProgram(const QByteArray& source);

[[nodiscard]] bool isExerciseFolder(const QString& folder);

/// The manifest, the statement, and the files that those lead to. Throws FileError.
[[nodiscard]] Files gatherExercise(const QString& folder);

/// Sources apart from data, as they are built.
[[nodiscard]] HandInFiles asHandIn(const Files& programFiles);

/// These programs, the sources that they use, and the data that any of those names.
[[nodiscard]] Files neededBy(const QStringList& programs, const Files& among);

} // namespace chalkgrid::ui
