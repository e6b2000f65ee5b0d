#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

namespace chalkgrid::grid {

[[nodiscard]] inline Cell anyCell(Size size, Random& random) {
    return size.cellAt(random.below(size.area()));
}

/// Each as likely as another.
[[nodiscard]] inline int anyOf(Range range, Random& random) {
    return static_cast<int>(range.least + static_cast<std::int64_t>(random.next() % range.count()));
}

/// Often an end of the range, or near 0.
[[nodiscard]] int anyNumber(Range range, Random& random);

/// One that tells something on this board: a number that it holds, or a word that it spells or nearly does.
[[nodiscard]] Value anyValue(const Form& form, const Parameter& parameter, const Grid<int>& pieces,
                             Random& random);
[[nodiscard]] Values anyValues(const Form& form, const Grid<int>& pieces, Random& random);

} // namespace chalkgrid::grid
