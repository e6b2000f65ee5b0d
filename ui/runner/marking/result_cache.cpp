#include "ui/runner/marking/result_cache.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>

namespace chalkgrid::ui {
namespace {

constexpr qsizetype keyLength = 64;

// Each binds all the members, so that a new one cannot be forgotten.
auto membersOf(check::Case& one) {
    auto& [a, b, c, d] = one;
    return std::tie(a, b, c, d);
}
auto membersOf(check::Answer& one) {
    auto& [a, b] = one;
    return std::tie(a, b);
}
auto membersOf(check::Run& one) {
    auto& [a, b, c, d, took, e] = one;
    return std::tie(a, b, c, d, e);
}
auto membersOf(check::Failure& one) {
    auto& [a, b, c, d, e, f] = one;
    return std::tie(a, b, c, d, e, f);
}
auto membersOf(check::GroupResult& one) {
    auto& [a, b, c] = one;
    return std::tie(a, b, c);
}
auto membersOf(check::Mistake& one) {
    auto& [a, b, c] = one;
    return std::tie(a, b, c);
}
auto membersOf(check::Misspelling& one) {
    auto& [a, b] = one;
    return std::tie(a, b);
}
auto membersOf(check::Finding& one) {
    auto& [a, b, c] = one;
    return std::tie(a, b, c);
}
auto membersOf(check::SharedFeature& one) {
    auto& [a, b, c, d] = one;
    return std::tie(a, b, c, d);
}
auto membersOf(CheckError& one) {
    auto& [a, b, c, d, e] = one;
    return std::tie(a, b, c, d, e);
}
auto membersOf(ProgramReport& one) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = static_cast<check::Report&>(one);
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, one.program, one.passedOver, one.confinement,
                    one.wasRefused);
}

/// Writes a value to the stream or, if that is for reading, reads it.
template <class Value>
void transfer(QDataStream& stream, Value& value) {
    const auto plain = [&](auto& one) { stream.device()->isWritable() ? stream << one : stream >> one; };
    if constexpr (requires { membersOf(value); }) {
        std::apply([&](auto&... member) { (transfer(stream, member), ...); }, membersOf(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        QByteArray bytes = QByteArray::fromStdString(value);
        plain(bytes);
        value = bytes.toStdString();
    } else if constexpr (std::is_same_v<Value, QString> || std::is_same_v<Value, QStringList>) {
        plain(value);
    } else if constexpr (requires { value.has_value(); }) {
        bool isThere = value.has_value();
        plain(isThere);
        if (isThere) {
            transfer(stream, value ? *value : value.emplace());
        }
    } else if constexpr (requires { value.begin(); }) {
        std::size_t size = value.size();
        transfer(stream, size);
        value.resize(size);
        for (auto& item : value) {
            transfer(stream, item);
        }
    } else {
        auto number = static_cast<quint64>(value);
        plain(number);
        value = static_cast<Value>(number);
    }
}

void transferResult(QDataStream& stream, CheckResult& result) {
    std::size_t kind = result.index();
    transfer(stream, kind);
    if (kind != result.index()) {
        result = CheckError();
    }
    std::visit([&](auto& either) { transfer(stream, either); }, result);
}

} // namespace

std::optional<QByteArray> ResultCache::load(const QByteArray& key) const {
    QFile file(folder_ + u'/' + key);
    if (folder_.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    // A damaged result would be a wrong mark.
    const QByteArray seal = file.read(keyLength);
    const QByteArray bytes = file.readAll();
    return fingerprintOf(key + bytes) == seal ? std::optional(bytes) : std::nullopt;
}

void ResultCache::store(const QByteArray& key, const QByteArray& bytes) const {
    // Not writeFile, which waits for the disk.
    if (QFile file(folder_ + u'/' + key);
        !folder_.isEmpty() && QDir().mkpath(folder_) && file.open(QIODevice::WriteOnly)) {
        file.write(fingerprintOf(key + bytes) + bytes);
    }
}

std::optional<CheckResult> ResultCache::result(const QByteArray& key) const {
    const std::optional<QByteArray> bytes = load(key);
    if (!bytes) {
        return std::nullopt;
    }
    QDataStream stream(*bytes);
    CheckResult result;
    transferResult(stream, result);
    return result;
}

void ResultCache::keep(const QByteArray& key, const CheckResult& result) const {
    if (const auto* error = std::get_if<CheckError>(&result); error == nullptr || !error->isTeachers()) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        CheckResult copy = result;
        transferResult(stream, copy);
        store(key, bytes);
    }
}

QByteArray ResultCache::remembered(const QByteArray& key, const std::function<QByteArray()>& make) const {
    std::optional<QByteArray> bytes = load(key);
    if (!bytes) {
        store(key, bytes.emplace(make()));
    }
    return *bytes;
}

void ResultCache::forget(const QByteArray& key) const {
    if (!folder_.isEmpty() && !key.isEmpty()) {
        QFile::remove(folder_ + u'/' + key);
    }
}

void ResultCache::dropOlderThan(int days) const {
    const QDateTime limit = QDateTime::currentDateTimeUtc().addDays(-days);
    for (const QFileInfo& file :
         folder_.isEmpty() ? QFileInfoList() : QDir(folder_).entryInfoList(QDir::Files)) {
        if (file.fileName().size() == keyLength && (days == 0 || file.lastModified() < limit)) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace chalkgrid::ui
