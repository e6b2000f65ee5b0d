#pragma once

#include "ui/runner/system/run_meter.h"

#include <sys/types.h>

namespace chalkgrid::ui {

/// Of all the processes below this one. Its time includes that of those which have ended.
[[nodiscard]] Usage usageBelow(pid_t keeper);

} // namespace chalkgrid::ui
