#pragma once

#include "ui/model/lesson/lesson_format.h"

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
    /// A new one, not yet on disk. The suffix tells what kind of work it holds.
    explicit RecoveryFile(const QString& suffix = lessonSuffix);

    /// Those of windows that are gone, newest first. Each is locked until it is let go.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoveryFile>>
    claimOrphans(const QString& suffix = lessonSuffix);

    /// Throws FileError.
    void write(const QByteArray& work, const FileOrigin& origin);
    void remove();

    /// For a lesson, an ordinary lesson file.
    [[nodiscard]] QString path() const { return stem_ + suffix_; }
    [[nodiscard]] FileOrigin origin() const;
    [[nodiscard]] QDateTime savedAt() const;

private:
    RecoveryFile(QString stem, QString suffix);

    QString stem_;
    QString suffix_;
    QLockFile lock_;
};

} // namespace chalkgrid::ui
