#pragma once

#include "engine/grid/form.h"

namespace chalkgrid::grid {

/// Every board of as many of the smallest sizes as fit within `most`, and whether that is every size. With
/// `fixed` values, only the places among them vary.
[[nodiscard]] std::pair<std::vector<Board>, bool> smallestBoards(const Form& form, std::size_t most,
                                                                 const std::optional<Values>& fixed = {});

/// With only the three numbers nearest to 0, if it has numbers.
[[nodiscard]] Form withFewNumbers(Form form);

} // namespace chalkgrid::grid
