#include "engine/battleship/analysis/heat_map.h"

#include "engine/battleship/analysis/estimate.h"
#include "engine/battleship/analysis/exact_count.h"

namespace chalkgrid::battleship {

std::optional<HeatMap> heatMap(const Knowledge& knowledge, const std::stop_token& stop,
                               Instructions instructions) {
    if (std::optional<LayoutCounts> counts = countLayouts(knowledge, instructions, stop)) {
        Grid<double> chances(knowledge.size());
        for (const Cell cell : chances.cells()) {
            chances[cell] =
                static_cast<double>(counts->withBoat[cell]) / static_cast<double>(counts->layouts);
        }
        return HeatMap{std::move(chances), std::move(counts)};
    }
    if (std::optional<Grid<double>> chances = estimateChances(knowledge, stop)) {
        return HeatMap{std::move(*chances), std::nullopt};
    }
    return std::nullopt;
}

Cells likeliestCells(const HeatMap& map, const Knowledge& knowledge) {
    Cells cells = knowledge.sightings().find(Sighting::Unknown);
    double highest = 0;
    for (const Cell cell : cells) {
        highest = std::max(highest, map.chances[cell]);
    }
    std::erase_if(cells, [&](Cell cell) { return map.chances[cell] < highest; });
    return cells;
}

} // namespace chalkgrid::battleship
