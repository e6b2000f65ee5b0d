#include "engine/tictactoe/analysis/cell_map.h"

namespace chalkgrid::tictactoe {

std::vector<CellMap> CellMap::symmetriesOf(Size size) {
    std::vector<CellMap> maps;
    const int count = size.width == size.height ? 8 : 4;
    for (int symmetry = 1; symmetry < count; ++symmetry) {
        CellMap& map = maps.emplace_back();
        for (const Cell cell : AllCells(size)) {
            const Cell mirrored{(symmetry & 1) != 0 ? size.width - 1 - cell.x : cell.x,
                                (symmetry & 2) != 0 ? size.height - 1 - cell.y : cell.y};
            const Cell image = (symmetry & 4) != 0 ? Cell{mirrored.y, mirrored.x} : mirrored;
            map.images_[size.indexOf(cell)] = static_cast<std::uint8_t>(size.indexOf(image));
            map.originals_[size.indexOf(image)] = static_cast<std::uint8_t>(size.indexOf(cell));
        }
    }
    return maps;
}

} // namespace chalkgrid::tictactoe
