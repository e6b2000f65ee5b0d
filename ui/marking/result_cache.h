#pragma once

#include "ui/base/disk_cache.h"
#include "ui/runner/program/checker.h"

// What checks have found, so that only work that has changed is checked again.
namespace chalkgrid::ui {

/// For the keys. Raise it when what is stored changes, since not every build has a date of its own.
inline constexpr int cachedForm = 2;

[[nodiscard]] std::optional<CheckResult> cachedResult(const DiskCache& cache, const QByteArray& key);
/// Unless it tells only of this computer's trouble, or rests on how long something took.
void cacheResult(const DiskCache& cache, const QByteArray& key, const CheckResult& result);

[[nodiscard]] LineHints rememberedHints(const DiskCache& cache, const QByteArray& key,
                                        const std::function<LineHints()>& find);

} // namespace chalkgrid::ui
