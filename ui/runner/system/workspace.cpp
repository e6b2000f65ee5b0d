#include "ui/runner/system/workspace.h"

#include "ui/base/files.h"
#include "ui/base/paths.h"
#include "ui/runner/system/check_error.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace chalkgrid::ui {
namespace {

namespace fs = std::filesystem;

const QString workspacePrefix = "chalkgrid-run-";
const QString lockSuffix = ".lock";

void removeTree(const Path& folder) {
    std::error_code error;
    if (fs::remove(folder, error)) {
        return;
    }
    // A program may have made folders that their owner cannot enter.
    const auto unlock = [&](const Path& path) {
        if (fs::is_directory(fs::symlink_status(path, error))) {
            fs::permissions(path, fs::perms::owner_all, error);
        }
    };
    unlock(folder);
    if (!fs::is_symlink(folder, error)) {
        for (fs::recursive_directory_iterator entry(folder, error);
             entry != fs::recursive_directory_iterator(); entry.increment(error)) {
            unlock(entry->path());
        }
    }
    fs::remove_all(folder, error);
}

} // namespace

CheckError Workspace::cannotUseDisk(const QString& cause) {
    return {CheckError::Kind::Setup,
            RunnerText::tr("The temporary folder %1 cannot be written: %2 Make room there, or set TMPDIR (on "
                           "Windows, TMP) to another folder.")
                .arg(temporaryPlace(), cause)};
}

Workspace::Workspace()
    : folder_(QDir(temporaryPlace())
                  .filePath(workspacePrefix + QUuid::createUuid().toString(QUuid::Id128).left(12))),
      lock_(folder_ + lockSuffix) {
    // The lock comes first, so that a folder in use is never without one.
    if (!lock_.tryLock() || !QDir().mkdir(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        throw cannotUseDisk(RunnerText::tr("It is full, missing or read-only."));
    }
}

Workspace::~Workspace() {
    removeTree(pathOf(folder_));
}

void Workspace::removeAbandoned() {
    for (const QFileInfo& file :
         QDir(temporaryPlace())
             .entryInfoList({workspacePrefix + u'*' + lockSuffix}, QDir::Files | QDir::NoSymLinks)) {
        // A lock's file is there a moment before it is locked, and could be claimed then. Its folder comes
        // after.
        const QString folder = file.filePath().chopped(lockSuffix.size());
        const bool isSettled =
            QFile::exists(folder) || file.lastModified().daysTo(QDateTime::currentDateTime()) > 1;
        if (QLockFile lock(file.filePath()); isSettled && claim(lock)) {
            removeTree(pathOf(folder));
        }
    }
}

QString Workspace::path(const QString& name) const {
    return name.isEmpty() ? folder_ : folder_ + u'/' + name;
}

void Workspace::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    QFileInfo(file).dir().mkpath(QStringLiteral("."));
    // Not writeFile, which waits for the disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        throw cannotUseDisk(file.errorString() + u'.');
    }
}

void Workspace::makeFolder(const QString& name) const {
    std::error_code error;
    if (fs::create_directory(pathOf(path(name)), error); error) {
        throw cannotUseDisk(QString::fromStdString(error.message()) + u'.');
    }
}

void Workspace::remove(const QString& name) const {
    removeTree(pathOf(path(name)));
}

void Workspace::requireRoom(const QString& errors) const {
    constexpr std::uintmax_t leastBytes = 1 << 20;
    std::error_code error;
    if (fs::space(pathOf(folder_), error).available < leastBytes ||
        errors.contains("No space left on device") || errors.contains("Disk quota exceeded")) {
        throw cannotUseDisk(RunnerText::tr("The disk is full."));
    }
}

} // namespace chalkgrid::ui
