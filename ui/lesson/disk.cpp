#include "ui/lesson/disk.h"

#include "engine/core/encoding.h"
#include "ui/lesson/lesson_format.h"

#include <QCryptographicHash>
#include <QFile>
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

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace chalkgrid::ui
