#include "ui/runner/exercise/run_cache.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace chalkgrid::ui {
namespace {

constexpr qsizetype mostCachedBytes = 48 << 20;

QByteArray keyOf(const QString& program, const std::string& input) {
    return QCryptographicHash::hash(program.toUtf8() + '\n' + QByteArray::fromStdString(input),
                                    QCryptographicHash::Sha256);
}

} // namespace

RunCache::RunCache(QByteArray fingerprint)
    : disk_(DiskCache::named("answers-1")), key_(std::move(fingerprint)) {}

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
    if (run.excess == check::Excess::Waiting) {
        return;
    }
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
    const QByteArray body = disk_.load(key_).value_or(QByteArray());
    if (body.isEmpty()) {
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
    disk_.store(key_, body);
    disk_.dropOld();
}

void RunCache::forget() {
    const std::scoped_lock lock(mutex_);
    runs_.clear();
    bytes_ = 0;
    disk_.forget(key_);
}

} // namespace chalkgrid::ui
