#pragma once

#include "ui/check/course.h"
#include "ui/check/process.h"

namespace chalkgrid::ui {

/// Builds the sources in an empty folder with the tools on the PATH, with the course's driver if they are no
/// whole program. Throws Obstacle and Cancelled.
[[nodiscard]] Launch build(const Course& course, const Sources& sources, const QString& folder,
                           const CancelFlag& cancelled);

} // namespace chalkgrid::ui
