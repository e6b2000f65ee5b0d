#include "engine/battleship/analysis/exact_count.h"

#include <limits>
#include <map>

// The sweep counts five boats afloat. All the others, the sunk ones and any beyond five, are first laid in
// every possible way. Ways that take the same cells leave the same problem, so each such set is swept once.

namespace chalkgrid::battleship {
namespace {

constexpr int alwaysExactSide = 15;

/// What counts as quick. It is measured in work, not time, so that every machine gives the same answer.
struct Budget {
    double sweeps = 150; ///< In the units of sweepCost.
    std::size_t cellSets = 4000;
};

/// For each sorted set of cells, the ways in which the boats laid so far take just those.
using Ways = std::map<Cells, std::uint64_t>;

/// sum += a × b, or false if that does not fit.
bool addProduct(std::uint64_t& sum, std::uint64_t a, std::uint64_t b) {
    if (b != 0 && a > (std::numeric_limits<std::uint64_t>::max() - sum) / b) {
        return false;
    }
    sum += a * b;
    return true;
}

std::vector<Boat> placesAfloat(const Grid<Sighting>& sightings, int length) {
    std::vector<Boat> places;
    for (const Orientation orientation : orientationsOf(length)) {
        for (const Cell cell : sightings.cells()) {
            if (const Boat place{1, cell, orientation, length}; canFloat(sightings, place)) {
                places.push_back(place);
            }
        }
    }
    return places;
}

std::optional<Ways> withOneMore(const Ways& before, const std::vector<Boat>& places, const Budget& budget) {
    Ways after;
    Cells joined;
    for (const Boat& place : places) {
        const Cells hull = place.cells();
        for (const auto& [taken, ways] : before) {
            joined.clear();
            std::ranges::set_union(taken, hull, std::back_inserter(joined));
            if (joined.size() == taken.size() + hull.size() &&
                (!addProduct(after[joined], ways, 1) || after.size() > budget.cellSets)) {
                return std::nullopt;
            }
        }
    }
    return after;
}

/// Drops the ways that leave more hits to the boats afloat than these have, or a hit that none of them can
/// reach.
class HitCheck {
public:
    HitCheck(const Knowledge& knowledge, const Wrecks& wrecks)
        : hitsAfloat_(knowledge.hitsAfloat()), lastChance_(knowledge.size(), -1), inReach_(knowledge.size()) {
        for (int boat = 0; boat < std::ssize(wrecks.doubtful); ++boat) {
            for (const Boat& place : wrecks.doubtful[boat]) {
                std::ranges::for_each(place.cells(), [&](Cell cell) { lastChance_[cell] = boat; });
            }
        }
        std::vector<int> lengths = knowledge.lengthsAfloat();
        lengths.erase(std::unique(lengths.begin(), lengths.end()), lengths.end());
        for (const Cell hit : wrecks.sightings.find(Sighting::Hit)) {
            hits_.push_back(hit);
            inReach_[hit] = std::ranges::any_of(
                lengths, [&](int length) { return canReach(wrecks.sightings, hit, length); });
        }
    }

    /// Once the doubtful wrecks up to this one are laid.
    void prune(Ways& ways, int boat) const {
        std::erase_if(ways, [&](const Ways::value_type& way) {
            int left = 0;
            return std::ranges::any_of(hits_, [&](Cell hit) {
                return lastChance_[hit] <= boat && !std::ranges::binary_search(way.first, hit) &&
                       (++left > hitsAfloat_ || inReach_[hit] == 0);
            });
        });
    }

private:
    static bool canReach(const Grid<Sighting>& sightings, Cell hit, int length) {
        for (const Orientation orientation : orientationsOf(length)) {
            Boat place{1, hit, orientation, length};
            for (int part = 0; part < length; ++part, place.position = place.position - place.step()) {
                if (canFloat(sightings, place)) {
                    return true;
                }
            }
        }
        return false;
    }

    int hitsAfloat_;
    Cells hits_;
    Grid<int> lastChance_; ///< The last of the doubtful wrecks that may lie on each cell.
    Grid<std::uint8_t> inReach_;
};

std::optional<Ways> layWrecks(const Knowledge& knowledge, Wrecks wrecks, const Budget& budget,
                              const StopToken& stop) {
    std::optional<Ways> ways = Ways{{{}, 1}};
    if (wrecks.doubtful.empty()) {
        return ways;
    }
    // Neighbours in turn, so that a wrong choice is found out soon.
    std::ranges::sort(wrecks.doubtful, {},
                      [](const std::vector<Boat>& places) { return places.at(0).position; });
    const HitCheck check(knowledge, wrecks);
    for (int boat = 0; boat < std::ssize(wrecks.doubtful); ++boat) {
        ways = withOneMore(*ways, wrecks.doubtful[boat], budget);
        if (!ways || stop.stopRequested()) {
            return std::nullopt;
        }
        check.prune(*ways, boat);
    }
    return ways;
}

} // namespace

std::optional<LayoutCounts> countLayouts(const Knowledge& knowledge, Instructions instructions,
                                         const StopToken& stop) {
    const Size size = knowledge.size();
    const bool promised =
        knowledge.fleet().size() <= maxSweptBoats && std::max(size.width, size.height) <= alwaysExactSide;
    const Budget budget = promised ? Budget{std::numeric_limits<double>::infinity(), SIZE_MAX} : Budget{};

    const std::vector<int> afloat = knowledge.lengthsAfloat();
    const std::span swept = std::span(afloat).last(std::min<std::size_t>(afloat.size(), maxSweptBoats));
    const double mostSweeps = budget.sweeps / sweepCost(size, swept);
    const Wrecks wrecks = findWrecks(knowledge);
    std::optional<Ways> ways = layWrecks(knowledge, wrecks, budget, stop);
    const auto affordable = [&] { return ways && static_cast<double>(ways->size()) <= mostSweeps; };
    for (const int length : std::span(afloat).first(afloat.size() - swept.size())) {
        if (affordable() && !stop.stopRequested()) {
            ways = withOneMore(*ways, placesAfloat(wrecks.sightings, length), budget);
        }
    }
    if (!affordable() || stop.stopRequested()) {
        return std::nullopt;
    }

    LayoutCounts total{0, Grid<std::uint64_t>(size)};
    for (const auto& [taken, times] : *ways) {
        Grid<Sighting> rest = wrecks.sightings;
        for (const Cell cell : taken) {
            rest[cell] = Sighting::Empty;
        }
        std::optional<LayoutCounts> counts = sweepLayouts(rest, swept, instructions, stop);
        if (!counts || !addProduct(total.layouts, counts->layouts, times)) {
            return std::nullopt;
        }
        for (const Cell cell : taken) {
            counts->withBoat[cell] = counts->layouts;
        }
        for (const Cell cell : rest.cells()) {
            total.withBoat[cell] += counts->withBoat[cell] * times;
        }
    }
    for (const Cell hit : knowledge.hits()) {
        total.withBoat[hit] = total.layouts;
    }
    return total;
}

} // namespace chalkgrid::battleship
