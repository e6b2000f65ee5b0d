#pragma once

#include "engine/core/random.h"
#include "engine/snake/board.h"

namespace chalkgrid::snake {

/// A snake that wanders from a random cell. The board needs at least two cells.
[[nodiscard]] Board randomBoard(Size size, Random& random, Variant variant = {});

/// Plain moves, edges, bites and tail-following about equally often, as far as the board has room for each.
[[nodiscard]] Board interestingBoard(Size size, Random& random, Variant variant = {});

} // namespace chalkgrid::snake
