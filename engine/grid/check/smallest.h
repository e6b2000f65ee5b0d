#pragma once

#include "engine/grid/form.h"

namespace chalkgrid::grid {

/// Every board of as many of the smallest sizes as fit within `most`, and whether that is every size.
[[nodiscard]] std::pair<std::vector<Board>, bool> smallestBoards(const Form& form, std::size_t most);

} // namespace chalkgrid::grid
