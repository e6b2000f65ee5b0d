#pragma once

#include "engine/check/program.h"
#include "ui/base/disk_cache.h"

#include <QHash>
#include <QString>

#include <mutex>

namespace chalkgrid::ui {

/// What a teacher's programs have answered, kept for the next board, student and day. Any thread may use it.
class RunCache {
public:
    /// `fingerprint` is that of all their files.
    explicit RunCache(QByteArray fingerprint);

    [[nodiscard]] std::optional<check::Run> find(const QString& program, const std::string& input) const;
    /// Unless the run was ended by the clock.
    void add(const QString& program, const std::string& input, const check::Run& run);

    /// Adds what is on disk. Returns whether there was anything, which is only ever after a `save`.
    bool load();

    void save();
    /// On disk too.
    void forget();

private:
    DiskCache disk_;
    QByteArray key_;
    mutable std::mutex mutex_;
    QHash<QByteArray, QByteArray> runs_;
    qsizetype bytes_ = 0;
    bool isSaved_ = true;
};

} // namespace chalkgrid::ui
