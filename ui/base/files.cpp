#include "ui/base/files.h"

#include "engine/core/encoding.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>

namespace chalkgrid::ui {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(file.errorString() + u'.');
    }
    constexpr auto most = static_cast<qint64>(maxTextBytes);
    QByteArray bytes;
    while (file.size() <= most && bytes.size() <= most) {
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFileDevice::NoError) {
            throw FileError(file.errorString() + u'.');
        }
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes += piece;
    }
    throw FileError(
        QCoreApplication::translate("Disk", "It is larger than 64 MiB. Split it into smaller files."));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Some versions of commit() miss an error in the last buffered write, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        throw FileError(file.errorString() + u'.');
    }
}

void storeFile(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(QStringLiteral("."));
    try {
        writeFile(path, bytes);
    } catch (const FileError& error) {
        throw FileError(QCoreApplication::translate("Disk", "%1: cannot write: %2").arg(path, error.cause()));
    }
}

Files readFolder(const QString& folder) {
    Files files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = readFile(path);
    }
    return files;
}

void requireEmptyFolder(const QString& folder) {
    if (folder.isEmpty() || !QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        throw FileError(
            QCoreApplication::translate(
                "Disk", "%1: the folder is not empty. Choose a new one, so that nothing is overwritten.")
                .arg(folder));
    }
}

void storeFolder(const QString& folder, const Files& files) {
    const QDir top(folder);
    const bool isNew = !top.exists();
    const QStringList before = top.entryList(QDir::AllEntries | QDir::Hidden);
    try {
        for (const auto& [name, bytes] : files) {
            storeFile(top.filePath(name), bytes);
            if (QFile file(top.filePath(name)); isShellScript(bytes)) {
                file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
            }
        }
    } catch (const FileError&) {
        for (const auto& [name, bytes] : files) {
            if (const QString first = name.section(u'/', 0, 0); !before.contains(first)) {
                first == name ? QFile::remove(top.filePath(name))
                              : QDir(top.filePath(first)).removeRecursively();
            }
        }
        if (isNew) {
            QDir().rmdir(folder);
        }
        throw;
    }
}

bool isShellScript(const QByteArray& bytes) {
    return bytes.startsWith("#!/bin/sh");
}

QString portableName(QString name) {
    constexpr qsizetype mostBytes = 240;
    constexpr qsizetype keptEnd = 24;
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1f]|[. ]\z|\A\.)");
    static const QRegularExpression device(R"((?i)\A(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|\z)))");
    name = name.size() > mostBytes ? name.left(mostBytes - keptEnd) + name.right(keptEnd) : name;
    while (name.toUtf8().size() > mostBytes) {
        name.remove(name.size() - keptEnd - 1, 1);
    }
    // Through UTF-8, which drops half a character.
    return QString::fromUtf8(name.toUtf8()).replace(forbidden, "_").replace(device, "_");
}

bool claim(QLockFile& lock) {
    // Age says nothing, and QLockFile cannot judge a file that is empty or from another host. But its holder
    // also has the system lock the file, and then it cannot be removed.
    lock.setStaleLockTime(0);
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray fingerprintOf(const Files& files) {
    QByteArray all;
    for (const auto& [name, bytes] : files) {
        all += fingerprintOf(name.toUtf8()) + fingerprintOf(bytes);
    }
    return fingerprintOf(all);
}

} // namespace chalkgrid::ui
