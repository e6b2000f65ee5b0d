#include "engine/battleship/analysis/lookahead.h"

#include "engine/battleship/analysis/endgame.h"
#include "engine/battleship/analysis/net.h"
#include "engine/battleship/analysis/shortlist.h"

namespace chalkgrid::battleship {
namespace {

// Searching sooner or longer saved no more shots on the classic ocean.
constexpr std::uint64_t endgameLayouts = 3000;
constexpr std::size_t endgameCandidates = 6;
constexpr std::int64_t endgameWork = 100'000;

/// Lines of play that followed the chances alone would be worse than the shortlist, and mislead the search.
Grid<double> favourForKnots(const Knowledge& knowledge) {
    Grid<double> favour = netFor(knowledge.sightings(), knowledge.lengthsAfloat().back()).knots;
    for (const Cell cell : favour.cells()) {
        favour[cell] = 1 + 0.4 * favour[cell];
    }
    return favour;
}

} // namespace

std::optional<Cell> lookaheadShot(const Knowledge& knowledge, const StopToken& stop) {
    const std::optional<HeatMap> map = heatMap(knowledge, stop);
    if (!map) {
        return std::nullopt;
    }
    Cells candidates = shortlist(*map, knowledge);
    if (candidates.size() > 1 && map->isExact() && map->counts->layouts <= endgameLayouts) {
        if (std::optional<LayoutList> list = listLayouts(knowledge, *map->counts)) {
            candidates.resize(std::min(candidates.size(), endgameCandidates));
            // The best few tend to lie in one net, and the search should see another.
            if (const Cell likeliest = *likeliestCell(*map, knowledge); !contains(candidates, likeliest)) {
                candidates.push_back(likeliest);
            }
            return searchEndgame(std::move(*list), candidates, favourForKnots(knowledge), endgameWork);
        }
    }
    return candidates.front();
}

} // namespace chalkgrid::battleship
