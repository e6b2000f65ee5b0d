#pragma once

#include "ui/base/files.h"
#include "ui/base/progress.h"
#include "ui/model/entry.h"

namespace chalkgrid::ui {

inline constexpr int lessonFormatVersion = 1;
inline constexpr auto lessonSuffix = ".chalkgrid";

[[nodiscard]] QByteArray writeLesson(const EntriesByGame& contents);

/// Throws FileError.
[[nodiscard]] EntriesByGame readLesson(const QByteArray& bytes, const Games& games,
                                       const Progress& progress = ignoreProgress);

/// Whether a file was meant as a lesson, however damaged, and not as boards in text.
[[nodiscard]] bool isMeantAsLesson(const QString& path, const QByteArray& bytes);

/// The boards of the game's built-in lesson, which are also its examples.
[[nodiscard]] Entries builtInLesson(const Game& game);

} // namespace chalkgrid::ui
