#pragma once

#include <QByteArray>
#include <QString>

namespace chalkgrid::ui {

/// Throws FileError, also for a file past the size that the readers take.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Writes all of it or, throwing FileError, leaves any old file as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Tells whether a file still holds the same bytes, where a time stamp can miss a change or cry wolf.
[[nodiscard]] QByteArray fingerprintOf(const QByteArray& bytes);

} // namespace chalkgrid::ui
