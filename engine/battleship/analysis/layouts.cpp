#include "engine/battleship/analysis/layouts.h"

namespace chalkgrid::battleship {
namespace {

/// Lays the sunk boats, then boats over the other hits, then the rest, and backtracks.
class FleetLayer {
public:
    FleetLayer(const Knowledge& knowledge, const StopToken& stop)
        : knowledge_(knowledge), stop_(stop), taken_(knowledge.size()), laid_(knowledge.fleet().size()) {}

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
        const Cells& hits = knowledge_.hits();
        const auto isBare = [this](Cell cell) { return taken_[cell] == 0; };
        if (const auto bare = std::ranges::find_if(hits, isBare); bare != hits.end()) {
            return std::count_if(bare, hits.end(), isBare) > room || cover(*bare, left);
        }
        if (!left.empty()) {
            return layAnywhere(
                std::ranges::max(left, {}, [this](int boat) { return knowledge_.fleet()[boat].length; }));
        }
        std::ranges::transform(laid_, std::back_inserter(found.emplace_back()),
                               [](const std::optional<Boat>& place) { return *place; });
        return true;
    }

    std::vector<Layout> found;

private:
    bool cover(Cell cell, const std::vector<int>& boats) {
        for (const int boat : boats) {
            const KnownBoat& known = knowledge_.fleet()[boat];
            for (const Orientation orientation : orientationsOf(known.length)) {
                Boat place{known.id, cell, orientation, known.length};
                for (; covers(place, cell); place.position = place.position - place.step()) {
                    if (!layAfloat(boat, place)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    bool layAnywhere(int boat) {
        const KnownBoat& known = knowledge_.fleet()[boat];
        for (const Orientation orientation : orientationsOf(known.length)) {
            for (const Cell cell : taken_.cells()) {
                if (!layAfloat(boat, {known.id, cell, orientation, known.length})) {
                    return false;
                }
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
    int work_ = 5'000'000; ///< The places that may still be tried.
    const StopToken& stop_;
    Grid<int> taken_;
    std::vector<std::optional<Boat>> laid_;
};

} // namespace

std::optional<std::vector<Layout>> allLayouts(const Knowledge& knowledge, const StopToken& stop) {
    FleetLayer layer(knowledge, stop);
    return layer.layRest() ? std::optional(std::move(layer.found)) : std::nullopt;
}

} // namespace chalkgrid::battleship
