#pragma once

#include "engine/tictactoe/analysis/open_lines.h"

namespace chalkgrid::tictactoe {

/// One way to turn or mirror a board onto itself.
class CellMap {
public:
    /// Every way but that which leaves the board as it is.
    [[nodiscard]] static std::vector<CellMap> symmetriesOf(Size size);

    [[nodiscard]] Bits imageOf(Bits cells) const { return mapped(cells, images_); }
    [[nodiscard]] Bits originalOf(Bits cells) const { return mapped(cells, originals_); }

private:
    static Bits mapped(Bits cells, const ByCell<std::uint8_t>& targets) {
        Bits result = 0;
        forEachIndex(cells, [&](int cell) { result |= Bits{1} << targets[cell]; });
        return result;
    }

    ByCell<std::uint8_t> images_{};
    ByCell<std::uint8_t> originals_{};
};

} // namespace chalkgrid::tictactoe
