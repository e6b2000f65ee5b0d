#include "engine/battleship/analysis/layouts.h"

#include "engine/battleship/analysis/wrecks.h"
#include "engine/core/random.h"

// In a large fleet, backtracking learns of a bad early choice very late. So the boats are dropped anywhere,
// and moved one at a time to mend a faulty cell. A cell weighs more each time that no move helps, which gets
// the search out of dead ends.

namespace chalkgrid::battleship {
namespace {

class FleetRepair {
public:
    FleetRepair(const Knowledge& knowledge, Cell cell)
        : random_(knowledge.size().indexOf(cell)), sightings_(findWrecks(knowledge).sightings),
          wanted_(knowledge.size()) {
        wanted_[cell] = 1;
        std::ranges::for_each(knowledge.hits(), [this](Cell hit) { wanted_[hit] = 1; });
        for (const KnownBoat& boat : knowledge.fleet()) {
            boats_.push_back({.id = boat.id, .length = boat.length});
            placesIfSunk_.push_back(boat.sunkAt ? knowledge.placesOfSunk(boat) : Places());
            if (Places& places = placesAfloat_[boat.length]; !boat.sunkAt && places.empty()) {
                for (const Cell start : sightings_.cells()) {
                    for (const Orientation orientation : orientationsOf(boat.length)) {
                        addIfAfloat(places, {1, start, orientation, boat.length});
                    }
                }
            }
        }
    }

    /// From a fresh start. Nothing if so many moves were not enough.
    std::optional<Layout> find(int moves, const StopToken& stop) {
        boatsOn_ = Grid<int>(sightings_.size());
        weights_ = Grid<int>(sightings_.size(), 1);
        suspects_ = wanted_.find(1);
        for (int boat = 0; boat < std::ssize(boats_); ++boat) {
            lay(boat, random_.pick(placesOf(boat)));
        }
        for (; moves > 0 && !stop.stopRequested(); --moves) {
            const std::optional<Cell> fault = anyFault();
            if (!fault) {
                return boats_;
            }
            mend(*fault);
        }
        return std::nullopt;
    }

private:
    using Places = std::vector<Boat>;

    [[nodiscard]] const Places& placesOf(int boat) const {
        return placesIfSunk_[boat].empty() ? placesAfloat_[boats_[boat].length] : placesIfSunk_[boat];
    }

    void addIfAfloat(Places& places, const Boat& place) const {
        if (canFloat(sightings_, place)) {
            places.push_back(place);
        }
    }

    /// A cell with several boats, or a wanted one with none.
    std::optional<Cell> anyFault() {
        for (; !suspects_.empty(); suspects_.pop_back()) {
            std::swap(suspects_[random_.below(static_cast<int>(suspects_.size()))], suspects_.back());
            if (const Cell cell = suspects_.back(); boatsOn_[cell] > 1 || boatsOn_[cell] < wanted_[cell]) {
                return cell;
            }
        }
        return std::nullopt;
    }

    /// Where the boat might go, to cover a bare cell or to leave a crowded one.
    Places waysToMend(Cell fault, int boat) {
        constexpr int farPlaces = 20;
        const bool isBare = boatsOn_[fault] == 0;
        Places places = placesIfSunk_[boat];
        if (places.empty()) {
            for (const Cell cell : isBare ? Cells{fault} : boats_[boat].cells()) {
                for (const Orientation orientation : orientationsOf(boats_[boat].length)) {
                    Boat place{1, cell, orientation, boats_[boat].length};
                    for (; covers(place, cell); place.position = place.position - place.step()) {
                        addIfAfloat(places, place);
                    }
                }
            }
            for (int count = 0; count < farPlaces && !isBare; ++count) {
                places.push_back(random_.pick(placesOf(boat)));
            }
        }
        std::erase_if(places, [&](const Boat& place) { return covers(place, fault) != isBare; });
        return places;
    }

    void mend(Cell fault) {
        std::vector<std::pair<int, Boat>> best;
        int bestGain = 0;
        // Or the same short boat might go to and fro, where only a longer one will do.
        const bool wanders = random_.oneIn(10);
        for (int boat = 0; boat < std::ssize(boats_); ++boat) {
            const Boat& old = boats_[boat];
            if (boatsOn_[fault] > 0 && !covers(old, fault)) {
                continue;
            }
            const Places places = waysToMend(fault, boat);
            count(old, -1);
            const int loss = worthOf(old);
            for (const Boat& place : places) {
                const int gain = wanders ? 0 : worthOf(place) - loss;
                if (gain > bestGain) {
                    best.clear();
                    bestGain = gain;
                }
                if (gain == bestGain) {
                    best.emplace_back(boat, place);
                }
            }
            count(old, 1);
        }
        weights_[fault] += bestGain == 0 ? 1 : 0;
        if (!best.empty()) {
            const auto [boat, place] = random_.pick(best);
            count(boats_[boat], -1);
            suspect(boats_[boat]);
            lay(boat, place);
        }
    }

    /// The weight of the faults that one more boat there would mend, less that of those it would make.
    [[nodiscard]] int worthOf(const Boat& place) const {
        int worth = 0;
        for (int part = 0; part < place.length; ++part) {
            const Cell cell = place.position + place.step() * part;
            worth += weights_[cell] * (boatsOn_[cell] > 0 ? -1 : wanted_[cell]);
        }
        return worth;
    }

    void count(const Boat& place, int change) {
        for (int part = 0; part < place.length; ++part) {
            boatsOn_[place.position + place.step() * part] += change;
        }
    }

    void suspect(const Boat& place) { std::ranges::copy(place.cells(), std::back_inserter(suspects_)); }

    void lay(int boat, const Boat& place) {
        boats_[boat].position = place.position;
        boats_[boat].orientation = place.orientation;
        count(place, 1);
        suspect(place);
    }

    Random random_;
    Grid<Sighting> sightings_;
    Grid<int> wanted_; ///< 1 where a boat must lie.
    std::vector<Places> placesIfSunk_;
    std::array<Places, maxBoatLength + 1> placesAfloat_; ///< By length.
    Layout boats_;
    Grid<int> boatsOn_;
    Grid<int> weights_;
    Cells suspects_; ///< Every faulty cell is among them.
};

} // namespace

std::vector<Layout> layoutsThrough(const Knowledge& knowledge, Cell cell, int most, const StopToken& stop) {
    const int moves = 5'000 + 200 * static_cast<int>(knowledge.fleet().size());
    FleetRepair repair(knowledge, cell);
    std::vector<Layout> layouts;
    for (int tries = 0, failures = 0; tries < 5 * most && failures < 3 && std::ssize(layouts) < most;
         ++tries) {
        if (std::optional<Layout> layout = repair.find(moves, stop); !layout) {
            ++failures;
        } else if (std::ranges::find(layouts, *layout) == layouts.end()) {
            layouts.push_back(std::move(*layout));
        }
    }
    return layouts;
}

} // namespace chalkgrid::battleship
