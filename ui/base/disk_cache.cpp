#include "ui/base/disk_cache.h"

#include "ui/base/files.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

constexpr qsizetype fingerprintLength = 64;

} // namespace

DiskCache DiskCache::named(const QString& name) {
    return DiskCache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/chalkgrid/" +
                     name);
}

std::optional<QByteArray> DiskCache::load(const QByteArray& key) const {
    QFile file(folder_ + u'/' + key);
    if (folder_.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray seal = file.read(fingerprintLength);
    const QByteArray bytes = file.readAll();
    return fingerprintOf(key + bytes) == seal ? std::optional(bytes) : std::nullopt;
}

void DiskCache::store(const QByteArray& key, const QByteArray& bytes) const {
    // Not writeFile, which waits for the disk.
    if (QFile file(folder_ + u'/' + key);
        !folder_.isEmpty() && QDir().mkpath(folder_) && file.open(QIODevice::WriteOnly)) {
        file.write(fingerprintOf(key + bytes) + bytes);
    }
}

QByteArray DiskCache::remembered(const QByteArray& key, const std::function<QByteArray()>& make) const {
    std::optional<QByteArray> bytes = load(key);
    if (!bytes) {
        store(key, bytes.emplace(make()));
    }
    return *bytes;
}

void DiskCache::forget(const QByteArray& key) const {
    if (!folder_.isEmpty() && !key.isEmpty()) {
        QFile::remove(folder_ + u'/' + key);
    }
}

void DiskCache::keepNewest(qint64 mostBytes) const {
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-30);
    qint64 bytes = 0;
    for (const QFileInfo& file :
         folder_.isEmpty() ? QFileInfoList() : QDir(folder_).entryInfoList(QDir::Files, QDir::Time)) {
        if (file.fileName().size() == fingerprintLength &&
            ((bytes += file.size()) >= mostBytes || file.lastModified() < oldest)) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace chalkgrid::ui
