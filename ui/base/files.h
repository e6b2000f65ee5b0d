#pragma once

#include "engine/core/input_error.h"
#include "ui/base/translation.h"

#include <QByteArray>
#include <QString>

#include <map>

class QLockFile;

namespace chalkgrid::ui {

/// A file that cannot be read or written; what() is the cause, in the user's language.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& cause, TextPosition position = {})
        : std::runtime_error(cause.toStdString()), position_(position) {}

    [[nodiscard]] QString cause() const { return QString::fromUtf8(what()); }
    /// Where a lesson stops being JSON. For any other fault, its start.
    [[nodiscard]] TextPosition position() const { return position_; }

private:
    TextPosition position_;
};

/// Throws FileError, also for a file past the size that the readers take.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Writes all of it or, throwing FileError, leaves any old file as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Like writeFile, but it makes the file's folder, and its error names the file.
void storeFile(const QString& path, const QByteArray& bytes);

/// By their paths from a folder, with / between the names.
using Files = std::map<QString, QByteArray>;

/// All in a folder and below it.
[[nodiscard]] Files readFolder(const QString& folder);
/// Throws FileError unless the folder is new or empty, so that nothing is overwritten.
void requireEmptyFolder(const QString& folder);
/// Into a new or empty folder: all of them or, throwing FileError, none. Shell scripts become executable.
void storeFolder(const QString& folder, const Files& files);
[[nodiscard]] bool isShellScript(const QByteArray& bytes);

/// As near to this as a file's name can be on every system.
[[nodiscard]] QString portableName(QString name);

/// Tells whether a file still holds the same bytes, where a time stamp can miss a change or cry wolf.
[[nodiscard]] QByteArray fingerprintOf(const QByteArray& bytes);
[[nodiscard]] QByteArray fingerprintOf(const Files& files);

/// Takes the lock unless a living process holds it, whatever its file says of a host or a process.
[[nodiscard]] bool claim(QLockFile& lock);

} // namespace chalkgrid::ui
