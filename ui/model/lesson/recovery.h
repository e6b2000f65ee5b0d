#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QString>

#include <memory>
#include <vector>

namespace chalkgrid::ui {

/// The file that a lesson belongs to, and what that held when it was last read or written.
struct FileOrigin {
    QString path;
    QByteArray fingerprint;
};

/// A copy of one window's unsaved work. Its lock tells a live window's copy from one that a crash left
/// behind.
class RecoveryFile {
public:
    /// A new one, not yet on disk.
    RecoveryFile();

    /// Those of windows that are gone, newest first. Each is locked until it is let go.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoveryFile>> claimOrphans();

    /// Throws FileError.
    void write(const QByteArray& lesson, const FileOrigin& origin);
    void remove();

    /// An ordinary lesson file.
    [[nodiscard]] QString lessonPath() const;
    [[nodiscard]] FileOrigin origin() const;
    [[nodiscard]] QDateTime savedAt() const;

private:
    explicit RecoveryFile(QString stem);

    QString stem_;
    QLockFile lock_;
};

} // namespace chalkgrid::ui
