#pragma once

#include "engine/core/stop.h"
#include "ui/base/progress.h"

#include <QString>

#include <memory>
#include <optional>

class QWidget;

namespace chalkgrid::ui {

/// Does the work in the background, while the window goes on painting but takes no input. If it takes a
/// while, a dialog shows its progress and offers Cancel. Returns false if it was cancelled, and throws what
/// the work throws. Cancelled work ends in its own time, so it must own all that it uses.
bool runWithProgress(QWidget* parent, const QString& doing, std::function<void(const Progress&)> work);
bool runWithProgress(QWidget* parent, const QString& doing,
                     std::function<void(const Progress&, const StopToken&)> work);

/// The same, for work with a result. Nothing if it was cancelled.
template <class Work, class Result = std::invoke_result_t<Work, const Progress&>>
[[nodiscard]] std::optional<Result> resultWithProgress(QWidget* parent, const QString& doing, Work work) {
    const auto result = std::make_shared<std::optional<Result>>();
    const bool done =
        runWithProgress(parent, doing, [result, work = std::move(work)](const Progress& progress) {
            *result = work(progress);
        });
    return done ? std::move(*result) : std::nullopt;
}

/// The same, for work that cannot tell how far it is.
template <class Work, class Result = std::invoke_result_t<Work, const StopToken&>>
[[nodiscard]] std::optional<Result> resultUnlessStopped(QWidget* parent, const QString& doing, Work work) {
    const auto result = std::make_shared<std::optional<Result>>();
    const bool done = runWithProgress(
        parent, doing, [result, work = std::move(work)](const Progress& /*progress*/, const StopToken& stop) {
            *result = work(stop);
        });
    return done ? std::move(*result) : std::nullopt;
}

} // namespace chalkgrid::ui
