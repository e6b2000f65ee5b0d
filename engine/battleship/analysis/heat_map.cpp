#include "engine/battleship/analysis/heat_map.h"

#include "engine/battleship/analysis/estimate.h"
#include "engine/battleship/analysis/exact_count.h"
#include "engine/battleship/analysis/wrecks.h"

namespace chalkgrid::battleship {

std::optional<HeatMap> heatMap(const Knowledge& knowledge, const StopToken& stop, Instructions instructions) {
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

Grid<double> chancesToShow(const HeatMap& map, const Knowledge& knowledge) {
    constexpr double leastDoubt = 1e-6;
    Grid<double> chances = map.chances;
    if (map.isExact() || knowledge.lengthsAfloat().empty()) {
        return chances;
    }
    const Grid<Sighting> sightings = findWrecks(knowledge).sightings;
    const int shortest = knowledge.lengthsAfloat().back();
    for (const Cell cell : knowledge.sightings().find(Sighting::Unknown)) {
        bool fits = false;
        for (const Orientation orientation : orientationsOf(shortest)) {
            Boat place{1, cell, orientation, shortest};
            for (int part = 0; part < shortest && !fits;
                 ++part, place.position = place.position - place.step()) {
                fits = canFloat(sightings, place);
            }
        }
        chances[cell] = fits ? std::clamp(chances[cell], leastDoubt, 1 - leastDoubt) : 0;
    }
    return chances;
}

std::optional<Cell> likeliestCell(const HeatMap& map, const Knowledge& knowledge) {
    const Cells cells = knowledge.sightings().find(Sighting::Unknown);
    const auto best = std::ranges::max_element(cells, {}, [&](Cell cell) { return map.chances[cell]; });
    return best == cells.end() ? std::nullopt : std::optional(*best);
}

} // namespace chalkgrid::battleship
