#pragma once

#include "ui/lesson/entry.h"

namespace chalkgrid::ui {

inline constexpr int lessonFormatVersion = 1;
inline constexpr auto lessonSuffix = ".chalkgrid";

/// A file that cannot be read or written; what() is the cause, in the user's language.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& cause, TextPosition position = {})
        : std::runtime_error(cause.toStdString()), position_(position) {}

    /// Where a lesson stops being JSON. For any other fault, its start.
    [[nodiscard]] TextPosition position() const { return position_; }

private:
    TextPosition position_;
};

[[nodiscard]] QByteArray writeLesson(const Shelves& shelves);

/// Throws FileError.
[[nodiscard]] Shelves readLesson(const QByteArray& bytes, const Games& games);

/// Whether a file was meant as a lesson, however damaged, and not as boards in text.
[[nodiscard]] bool isMeantAsLesson(const QString& path, const QByteArray& bytes);

/// The boards of the game's built-in lesson, which are also its examples.
[[nodiscard]] Shelf builtInLesson(const Game& game);

} // namespace chalkgrid::ui
