#include "engine/battleship/analysis/layouts.h"

#include "engine/core/random.h"

#include <utility>

namespace chalkgrid::battleship {
namespace {

/// Lays the sunk boats, then boats over the cells that must be covered, then the rest, and backtracks.
class FleetLayer {
public:
    /// With `random` it ends at the first layout.
    FleetLayer(const Knowledge& knowledge, Cells wanted, Random* random, int work, const StopToken& stop)
        : knowledge_(knowledge), wanted_(std::move(wanted)), random_(random), work_(work), stop_(stop),
          taken_(knowledge.size()), laid_(knowledge.fleet().size()) {}

    /// False if it ended before it had tried everything.
    bool layRest() {
        std::vector<int> left;
        int room = 0;
        for (int boat = 0; boat < std::ssize(laid_); ++boat) {
            if (laid_[boat]) {
                continue;
            }
            if (knowledge_.fleet()[boat].sunkAt) {
                return std::ranges::all_of(knowledge_.placesOfSunk(knowledge_.fleet()[boat]),
                                           [&](const Boat& place) { return lay(boat, place); });
            }
            left.push_back(boat);
            room += knowledge_.fleet()[boat].length;
        }
        const auto isBare = [this](Cell cell) { return taken_[cell] == 0; };
        if (const auto bare = std::ranges::find_if(wanted_, isBare); bare != wanted_.end()) {
            return std::count_if(bare, wanted_.end(), isBare) > room || cover(*bare, left);
        }
        if (!left.empty()) {
            return layAnywhere(
                std::ranges::max(left, {}, [this](int boat) { return knowledge_.fleet()[boat].length; }));
        }
        std::ranges::transform(laid_, std::back_inserter(found.emplace_back()),
                               [](const std::optional<Boat>& place) { return *place; });
        return random_ == nullptr;
    }

    std::vector<Layout> found;

private:
    bool cover(Cell cell, std::vector<int> boats) {
        if (random_ != nullptr) {
            random_->shuffle(boats);
        }
        std::vector<std::pair<int, Boat>> choices;
        std::array<bool, maxBoatLength + 1> hasLength{};
        for (const int boat : boats) {
            const KnownBoat& known = knowledge_.fleet()[boat];
            // For one layout, a second boat of the same length can do no better.
            if (std::exchange(hasLength[known.length], true) && random_ != nullptr) {
                continue;
            }
            for (const Orientation orientation : orientationsOf(known.length)) {
                Boat place{known.id, cell, orientation, known.length};
                for (int part = 0; part < known.length;
                     ++part, place.position = place.position - place.step()) {
                    choices.emplace_back(boat, place);
                }
            }
        }
        if (random_ != nullptr) {
            random_->shuffle(choices);
            // Boats that cover few hits each would run out, and backtracking finds that very late.
            std::ranges::stable_sort(choices, std::greater(),
                                     [this](const auto& choice) { return hitsUnder(choice.second); });
        }
        return std::ranges::all_of(
            choices, [this](const auto& choice) { return layAfloat(choice.first, choice.second); });
    }

    [[nodiscard]] std::ptrdiff_t hitsUnder(const Boat& place) const {
        const Grid<Sighting>& sightings = knowledge_.sightings();
        return std::ranges::count_if(place.cells(), [&](Cell cell) {
            return sightings.contains(cell) && sightings[cell] == Sighting::Hit;
        });
    }

    bool layAnywhere(int boat) {
        const KnownBoat& known = knowledge_.fleet()[boat];
        const std::span orientations = orientationsOf(known.length);
        const int area = knowledge_.size().area();
        const int places = area * static_cast<int>(orientations.size());
        const int first = random_ != nullptr ? random_->below(places) : 0;
        for (int tried = 0; tried < places; ++tried) {
            const int place = (first + tried) % places;
            if (!layAfloat(boat, {known.id, knowledge_.size().cellAt(place % area),
                                  orientations[place / area], known.length})) {
                return false;
            }
        }
        return true;
    }

    bool layAfloat(int boat, const Boat& place) {
        return --work_ > 0 && (!canFloat(knowledge_.sightings(), place) || lay(boat, place));
    }

    bool lay(int boat, const Boat& place) {
        const Cells cells = place.cells();
        if (std::ranges::any_of(cells, [this](Cell cell) { return taken_[cell] != 0; })) {
            return true;
        }
        const auto mark = [&](int id) {
            std::ranges::for_each(cells, [&](Cell cell) { taken_[cell] = id; });
        };
        laid_[boat] = place;
        mark(place.id);
        const bool goesOn = --work_ > 0 && !stop_.stopRequested() && layRest();
        mark(0);
        laid_[boat].reset();
        return goesOn;
    }

    const Knowledge& knowledge_;
    Cells wanted_;
    Random* random_;
    int work_; ///< The places that may still be tried.
    const StopToken& stop_;
    Grid<int> taken_;
    std::vector<std::optional<Boat>> laid_;
};

} // namespace

std::optional<std::vector<Layout>> allLayouts(const Knowledge& knowledge, const StopToken& stop) {
    constexpr int work = 5'000'000;
    FleetLayer layer(knowledge, knowledge.hits(), nullptr, work, stop);
    return layer.layRest() ? std::optional(std::move(layer.found)) : std::nullopt;
}

std::vector<Layout> layoutsThrough(const Knowledge& knowledge, Cell cell, int most, const StopToken& stop) {
    // Many short searches get past a bad first choice sooner than a long one.
    const int work = 5'000 + 20 * knowledge.size().area();
    Cells wanted = knowledge.hits();
    wanted.insert(wanted.begin(), cell);
    Random random(knowledge.size().indexOf(cell));
    std::vector<Layout> layouts;
    for (int tries = 0; tries < 10 * most && std::ssize(layouts) < most && !stop.stopRequested(); ++tries) {
        FleetLayer layer(knowledge, wanted, &random, work, stop);
        layer.layRest();
        if (!layer.found.empty() && std::ranges::find(layouts, layer.found.front()) == layouts.end()) {
            layouts.push_back(std::move(layer.found.front()));
        }
    }
    return layouts;
}

} // namespace chalkgrid::battleship
