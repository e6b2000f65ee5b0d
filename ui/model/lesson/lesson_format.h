#pragma once

#include "ui/base/files.h"
#include "ui/base/progress.h"
#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

inline constexpr int lessonFormatVersion = 3;
inline constexpr auto lessonSuffix = ".chalkgrid";
inline constexpr qsizetype mostExercises = 32;

/// Where a lesson's games come from.
struct Catalogue {
    Games games; ///< Those that every lesson has, with their plain rules.
    /// Throws FileError.
    std::function<const Game&(const QString& id, const Files& files)> exerciseOf;
};

/// In the oldest version of the format that can hold it.
[[nodiscard]] QByteArray writeLesson(const LessonContents& contents);

/// It runs nothing. Throws FileError.
[[nodiscard]] LessonContents readLesson(const QByteArray& bytes, const Catalogue& catalogue,
                                        const Progress& progress = ignoreProgress);

/// A file names shared files from its own folder, so that the two can move together.
[[nodiscard]] LessonContents asStoredAt(LessonContents contents, const QString& path);
[[nodiscard]] LessonContents asReadFrom(LessonContents contents, const QString& path);

/// Whether a file was meant as a lesson, however damaged, and not as boards in text.
[[nodiscard]] bool isMeantAsLesson(const QString& path, const QByteArray& bytes);

/// The game's boards in the file of this name in :/lessons, which is its id unless given.
[[nodiscard]] Entries builtInLesson(const Game& game, const QString& name = {});

} // namespace chalkgrid::ui
