#include "ui/runner/exercise/run_cache.h"

#include "ui/base/files.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

constexpr qsizetype mostCachedBytes = 48 << 20;
constexpr qsizetype mostCacheFiles = 40;
constexpr qsizetype fingerprintLength = 64;

QByteArray keyOf(const QString& program, const std::string& input) {
    return QCryptographicHash::hash(program.toUtf8() + '\n' + QByteArray::fromStdString(input),
                                    QCryptographicHash::Sha256);
}

} // namespace

RunCache::RunCache(const QByteArray& fingerprint)
    : path_(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/chalkgrid/answers-1/" +
            QString::fromLatin1(fingerprint)) {}

std::optional<check::Run> RunCache::find(const QString& program, const std::string& input) const {
    const QByteArray key = keyOf(program, input);
    const std::scoped_lock lock(mutex_);
    if (!runs_.contains(key)) {
        return std::nullopt;
    }
    QDataStream stream(runs_[key]);
    check::Run run;
    int status = 0;
    QByteArray output;
    QByteArray errors;
    stream >> run.ending >> status >> output >> errors;
    run.exitStatus = status == 0 ? std::nullopt : std::optional(status);
    run.output = output.toStdString();
    run.errors = errors.toStdString();
    return run;
}

void RunCache::add(const QString& program, const std::string& input, const check::Run& run) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << run.ending << run.exitStatus.value_or(0) << QByteArray::fromStdString(run.output)
           << QByteArray::fromStdString(run.errors.substr(0, 1000));
    const QByteArray key = keyOf(program, input);
    const std::scoped_lock lock(mutex_);
    if ((bytes_ += key.size() + bytes.size()) > mostCachedBytes) {
        runs_.clear();
        bytes_ = 0;
    }
    runs_[key] = bytes;
    isSaved_ = false;
}

bool RunCache::load() {
    QByteArray bytes;
    try {
        bytes = readFile(path_);
    } catch (const FileError&) {
        return false;
    }
    // A damaged answer would be a wrong mark.
    const QByteArray body = bytes.mid(fingerprintLength);
    if (fingerprintOf(body) != bytes.left(fingerprintLength)) {
        return false;
    }
    QHash<QByteArray, QByteArray> saved;
    QDataStream stream(body);
    stream >> saved;
    const std::scoped_lock lock(mutex_);
    runs_.insert(saved);
    bytes_ = std::max(bytes_, body.size());
    return true;
}

void RunCache::save() {
    QByteArray body;
    if (const std::scoped_lock lock(mutex_); !std::exchange(isSaved_, true)) {
        QDataStream stream(&body, QIODevice::WriteOnly);
        stream << runs_;
    } else {
        return;
    }
    try {
        storeFile(path_, fingerprintOf(body) + body);
    } catch (const FileError&) {
        return;
    }
    for (const QFileInfo& old :
         QFileInfo(path_).dir().entryInfoList(QDir::Files, QDir::Time).mid(mostCacheFiles)) {
        QFile::remove(old.filePath());
    }
}

void RunCache::forget() {
    const std::scoped_lock lock(mutex_);
    runs_.clear();
    bytes_ = 0;
    QFile::remove(path_);
}

} // namespace chalkgrid::ui
