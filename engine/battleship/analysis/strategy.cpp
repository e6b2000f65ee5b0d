#include "engine/battleship/analysis/strategy.h"

#include "engine/battleship/analysis/heat_map.h"
#include "engine/battleship/analysis/lookahead.h"
#include "engine/battleship/analysis/wrecks.h"

#include <functional>

namespace chalkgrid::battleship {
namespace {

/// Any cell not yet shot on every `spacing`th diagonal, which a boat that long cannot avoid.
Cell hunt(const Knowledge& knowledge, int spacing, Random& random) {
    const Size size = knowledge.size();
    const auto onDiagonal = [&](Cell cell) { return (cell.x + cell.y) % spacing == 0; };
    // Guessing is quicker than listing the cells, until few are left.
    for (int guess = 0; guess < 50; ++guess) {
        const Cell cell = size.cellAt(random.below(size.area()));
        if (knowledge.sightings()[cell] == Sighting::Unknown && onDiagonal(cell)) {
            return cell;
        }
    }
    Cells cells = knowledge.sightings().find(Sighting::Unknown);
    std::erase_if(cells, std::not_fn(onDiagonal));
    return random.pick(cells);
}

/// Any cell not yet shot beside a hit that may belong to a boat afloat. Some boat must be hurt and afloat.
Cell target(const Knowledge& knowledge, Random& random) {
    const Grid<Sighting> sightings = findWrecks(knowledge).sightings;
    Cells cells;
    for (const Cell hit : knowledge.hits()) {
        for (const Direction direction : allDirections) {
            const Cell beside = hit + stepOf(direction);
            if (sightings[hit] == Sighting::Hit && sightings.contains(beside) &&
                sightings[beside] == Sighting::Unknown) {
                cells.push_back(beside);
            }
        }
    }
    return random.pick(cells);
}

} // namespace

std::optional<Cell> nextShot(Strategy strategy, const Knowledge& knowledge, Random& random,
                             const StopToken& stop) {
    const std::vector<int> afloat = knowledge.lengthsAfloat();
    if (afloat.empty() || stop.stopRequested()) {
        return std::nullopt;
    }
    if (strategy == Strategy::Likeliest) {
        const std::optional<HeatMap> map = heatMap(knowledge, stop);
        return map ? likeliestCell(*map, knowledge) : std::nullopt;
    }
    if (strategy == Strategy::Lookahead) {
        return lookaheadShot(knowledge, stop);
    }
    if (strategy != Strategy::Random && knowledge.hitsAfloat() > 0) {
        return target(knowledge, random);
    }
    return hunt(knowledge, strategy == Strategy::Parity ? afloat.back() : 1, random);
}

} // namespace chalkgrid::battleship
