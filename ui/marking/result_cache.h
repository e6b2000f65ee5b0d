#pragma once

#include "ui/base/disk_cache.h"
#include "ui/runner/program/checker.h"

// What checks have found, so that only work that has changed is checked again.
namespace chalkgrid::ui {

[[nodiscard]] std::optional<CheckResult> cachedResult(const DiskCache& cache, const QByteArray& key);
/// Unless it tells only of this computer's trouble, or rests on how long something took.
void cacheResult(const DiskCache& cache, const QByteArray& key, const CheckResult& result);

[[nodiscard]] LineHints rememberedHints(const DiskCache& cache, const QByteArray& key,
                                        const std::function<LineHints()>& find);

} // namespace chalkgrid::ui
