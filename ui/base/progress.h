#pragma once

#include <QtGlobal>

#include <functional>

namespace chalkgrid::ui {

/// Thrown through work that is no longer wanted.
struct Cancelled {};

/// Told how much of some work is done, and of how much. It throws Cancelled to end the work.
using Progress = std::function<void(qsizetype done, qsizetype all)>;

inline void ignoreProgress(qsizetype /*done*/, qsizetype /*all*/) {}

} // namespace chalkgrid::ui
