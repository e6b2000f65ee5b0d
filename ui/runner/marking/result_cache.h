#pragma once

#include "ui/runner/checker.h"

namespace chalkgrid::ui {

/// What checks have found, in a folder, so that only work that has changed is checked again. Any thread may
/// use it. One that has no folder, or cannot be written, is only slower.
class ResultCache {
public:
    ResultCache() = default;
    explicit ResultCache(QString folder) : folder_(std::move(folder)) {}

    /// A key is a fingerprint.
    [[nodiscard]] std::optional<CheckResult> result(const QByteArray& key) const;
    /// Unless it tells only of this computer's trouble.
    void keep(const QByteArray& key, const CheckResult& result) const;
    /// What `make` gave for this key before, or gives now.
    [[nodiscard]] QByteArray remembered(const QByteArray& key, const std::function<QByteArray()>& make) const;

    void forget(const QByteArray& key) const;
    void forgetAll() const { dropOlderThan(0); }
    void dropOld() const { dropOlderThan(30); }

private:
    [[nodiscard]] std::optional<QByteArray> load(const QByteArray& key) const;
    void store(const QByteArray& key, const QByteArray& bytes) const;
    void dropOlderThan(int days) const;

    QString folder_;
};

} // namespace chalkgrid::ui
