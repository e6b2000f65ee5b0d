#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace chalkgrid::ui {

/// Bytes that are slow to make, kept in a folder by their fingerprints. Any thread may use it. One that has
/// no folder, or cannot be written, is only slower, and a damaged entry is as good as none.
class DiskCache {
public:
    DiskCache() = default;
    explicit DiskCache(QString folder) : folder_(std::move(folder)) {}
    /// Among the user's caches.
    [[nodiscard]] static DiskCache named(const QString& name);

    [[nodiscard]] std::optional<QByteArray> load(const QByteArray& key) const;
    void store(const QByteArray& key, const QByteArray& bytes) const;
    /// What `make` gave for this key before, or gives now.
    [[nodiscard]] QByteArray remembered(const QByteArray& key, const std::function<QByteArray()>& make) const;

    void forget(const QByteArray& key) const;
    void forgetAll() const { keepNewest(0); }
    /// Keeps the last 30 days' entries, up to 512 MiB.
    void dropOld() const { keepNewest(qint64{512} << 20); }

private:
    void keepNewest(qint64 mostBytes) const;

    QString folder_;
};

} // namespace chalkgrid::ui
