#pragma once

#include "ui/runner/languages/build_site.h"

namespace chalkgrid::ui {

/// Compiles and links a program in C, C++ or both, once for each fill of memory. Throws CheckError and
/// Cancelled.
[[nodiscard]] Build buildNatively(const BuildSite& site, const Recipe& recipe);

} // namespace chalkgrid::ui
