#pragma once

#include "engine/battleship/analysis/sweep.h"

namespace chalkgrid::battleship {

/// Every layout that fits what is known, once few are left.
struct LayoutList {
    /// One bit for each of `cells`.
    using CellSet = std::uint64_t;
    static constexpr int maxCells = 64;
    static constexpr int maxAfloat = 5;

    /// The parts not yet hit.
    struct Layout {
        CellSet fleet = 0;
        std::array<CellSet, maxAfloat> boats{}; ///< Those afloat, and then zeros.
    };

    Cells cells; ///< Those that may hold a boat afloat, in reading order.
    std::vector<Layout> layouts;
};

/// `counts` are those of the same knowledge. Nothing if too many boats or cells are in play, or if the
/// layouts are slow to find.
[[nodiscard]] std::optional<LayoutList> listLayouts(const Knowledge& knowledge, const LayoutCounts& counts);

} // namespace chalkgrid::battleship
