#pragma once

#include "ui/runner/languages/source_file.h"

namespace chalkgrid::ui {

/// Whether a Java program is sure to make more than one reader of standard input.
[[nodiscard]] bool makesSeveralScanners(const Sources& sources);

} // namespace chalkgrid::ui
