#include "engine/battleship/analysis/shortlist.h"

#include "engine/battleship/analysis/net.h"

#include <cmath>

namespace chalkgrid::battleship {
namespace {

/// A chance so high that the shot needs no thought.
constexpr double nearlySure = 0.995;
/// Of the highest chance. No miss is useful enough to make up for less.
constexpr double leastShare = 0.45;

/// What each trait of a cell is worth, beside its chance.
struct TraitWeights {
    double crossings; ///< These three are for the net of the shortest length afloat.
    double knot;
    double crossedKnot;   ///< Their product, since either tells much the same.
    double nextCrossings; ///< These two are for the next length.
    double nextKnot;
    double diagonalShots; ///< For each shot that touches a corner.
    double nearShore;     ///< Within two cells of it, where the chance alone would leave gaps until last.
};

// Fitted by policy gradient, on simulated games of the classic fleet.
constexpr TraitWeights huntingWeights{0.833, 0.815, -0.128, 0.123, 0.358, 0.067, 0.047};
constexpr TraitWeights huntingOneLengthWeights{0.157, 0.367, 0.133, 0, 0, 0.005, 0.031};
constexpr TraitWeights targetingWeights{0.204, 0.133, -0.076, 0.227, 0.005, 0.011, 0.037};

class Merits {
public:
    explicit Merits(const Knowledge& knowledge)
        : sightings_(knowledge.sightings()), targeting_(knowledge.hitsAfloat() > 0) {
        const std::vector<int> lengths = knowledge.lengthsAfloat();
        shortest_ = netFor(sightings_, lengths.back());
        if (const auto next = std::upper_bound(lengths.rbegin(), lengths.rend(), lengths.back());
            next != lengths.rend()) {
            next_ = netFor(sightings_, *next);
        }
    }

    [[nodiscard]] double of(Cell cell, double chance) const {
        if (targeting_) {
            // A cell of the hurt boat must be shot anyway, so only a miss adds to the hunt.
            return chance + (1 - chance) * useOf(cell, targetingWeights);
        }
        return std::log(chance) + useOf(cell, next_ ? huntingWeights : huntingOneLengthWeights);
    }

private:
    [[nodiscard]] double useOf(Cell cell, const TraitWeights& weights) const {
        const double crossings = shortest_.crossings[cell];
        const double knot = shortest_.knots[cell];
        double use = weights.crossings * crossings + (weights.knot + weights.crossedKnot * crossings) * knot;
        if (next_) {
            use += weights.nextCrossings * next_->crossings[cell] + weights.nextKnot * next_->knots[cell];
        }
        for (const Cell corner : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
            if (sightings_.contains(cell + corner) && sightings_[cell + corner] != Sighting::Unknown) {
                use += weights.diagonalShots;
            }
        }
        const bool offshore =
            sightings_.contains(cell - Cell{2, 2}) && sightings_.contains(cell + Cell{2, 2});
        return offshore ? use : use + weights.nearShore;
    }

    const Grid<Sighting>& sightings_;
    bool targeting_;
    Net shortest_;
    std::optional<Net> next_;
};

} // namespace

Cells shortlist(const HeatMap& map, const Knowledge& knowledge) {
    const Cell likeliest = likeliestCell(map, knowledge).value();
    const double highest = map.chances[likeliest];
    if (highest > nearlySure || highest <= 0) {
        return {likeliest};
    }
    Cells cells = knowledge.sightings().find(Sighting::Unknown);
    std::erase_if(cells, [&](Cell cell) { return map.chances[cell] < leastShare * highest; });
    const Merits merits(knowledge);
    Grid<double> rounded(knowledge.size());
    for (const Cell cell : cells) {
        // Mirror images must tie, whatever the last bits of their sums.
        rounded[cell] = std::round(1e6 * merits.of(cell, map.chances[cell]));
    }
    std::ranges::stable_sort(cells, std::ranges::greater(), [&](Cell cell) { return rounded[cell]; });
    return cells;
}

} // namespace chalkgrid::battleship
