#include "ui/model/lesson/recovery.h"

#include "ui/base/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chalkgrid::ui {
namespace {

constexpr auto originSuffix = ".origin";

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoveryFile::RecoveryFile(const QString& suffix)
    : RecoveryFile(folder().filePath(QUuid::createUuid().toString(QUuid::Id128)), suffix) {}

RecoveryFile::RecoveryFile(QString stem, QString suffix)
    : stem_(std::move(stem)), suffix_(std::move(suffix)), lock_(stem_ + ".lock") {}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::claimOrphans(const QString& suffix) {
    std::vector<std::unique_ptr<RecoveryFile>> orphans;
    for (const QFileInfo& file : folder().entryInfoList({u'*' + suffix}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryFile> candidate(
            new RecoveryFile(folder().filePath(file.completeBaseName()), suffix));
        if (claim(candidate->lock_) && QFile::exists(candidate->path())) {
            orphans.push_back(std::move(candidate));
        }
    }
    return orphans;
}

void RecoveryFile::write(const QByteArray& work, const FileOrigin& origin) {
    if (!lock_.isLocked() && !(folder().mkpath(QStringLiteral(".")) && claim(lock_))) {
        throw FileError(QCoreApplication::translate("RecoveryFile", "The folder %1 cannot be written.")
                            .arg(folder().path()));
    }
    writeFile(stem_ + originSuffix, origin.fingerprint + '\n' + origin.path.toUtf8());
    writeFile(path(), work);
}

void RecoveryFile::remove() {
    if (lock_.isLocked()) {
        QFile::remove(path());
        QFile::remove(stem_ + originSuffix);
        lock_.unlock();
    }
}

FileOrigin RecoveryFile::origin() const {
    QFile file(stem_ + originSuffix);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray fingerprint = file.readLine().trimmed();
    return {QString::fromUtf8(file.readAll()), fingerprint};
}

QDateTime RecoveryFile::savedAt() const {
    return QFileInfo(path()).lastModified();
}

} // namespace chalkgrid::ui
