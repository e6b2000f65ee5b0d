#pragma once

#include "engine/record/recording.h"

namespace chalkgrid::record {

/// Fills in the part's placements, and the touches of its steps. Their conditions must be known.
void findTouches(Recording& run, Part& part);

} // namespace chalkgrid::record
