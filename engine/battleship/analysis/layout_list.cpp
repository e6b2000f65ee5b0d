#include "engine/battleship/analysis/layout_list.h"

#include "engine/battleship/analysis/wrecks.h"

#include <bit>

namespace chalkgrid::battleship {
namespace {

class Lister {
public:
    using CellSet = LayoutList::CellSet;

    Lister(const Knowledge& knowledge, const Wrecks& wrecks, const Cells& cells) : bits_(knowledge.size()) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            bits_[cells[index]] = CellSet{1} << index;
            hits_ |= wrecks.sightings[cells[index]] == Sighting::Hit ? bits_[cells[index]] : 0;
        }
        for (const int length : knowledge.lengthsAfloat()) {
            std::vector<CellSet>& places = boats_.emplace_back().places;
            for (const Orientation orientation : orientationsOf(length)) {
                for (const Cell cell : cells) {
                    const Boat place{1, cell, orientation, length};
                    if (canFloat(wrecks.sightings, place) && std::popcount(setOf(place)) == length) {
                        places.push_back(setOf(place));
                    }
                }
            }
        }
        afloat_ = boats_.size();
        for (const std::vector<Boat>& places : wrecks.doubtful) {
            std::ranges::transform(places, std::back_inserter(boats_.emplace_back().places),
                                   [&](const Boat& place) { return setOf(place); });
        }
    }

    /// Adds each way to lay the boats not yet laid. False once the work has run out.
    bool layRest(CellSet taken, std::vector<LayoutList::Layout>& layouts) {
        // Covering the hits first leaves few dead ends.
        const CellSet bare = hits_ & ~taken;
        const CellSet firstBare = bare & (~bare + 1);
        for (Choice& boat : boats_) {
            if (boat.laid) {
                continue;
            }
            work_ -= std::ssize(boat.places);
            for (const CellSet place : boat.places) {
                if ((place & taken) == 0 && (place & firstBare) == firstBare) {
                    boat.laid = place;
                    if (work_ < 0 || !layRest(taken | place, layouts)) {
                        return false;
                    }
                }
            }
            boat.laid.reset();
            if (bare == 0) {
                return true;
            }
        }
        if (bare == 0) {
            LayoutList::Layout& layout = layouts.emplace_back(LayoutList::Layout{taken & ~hits_});
            for (std::size_t boat = 0; boat < afloat_; ++boat) {
                layout.boats[boat] = *boats_[boat].laid & ~hits_;
            }
        }
        return true;
    }

private:
    struct Choice {
        std::vector<CellSet> places;
        std::optional<CellSet> laid;
    };

    [[nodiscard]] CellSet setOf(const Boat& place) const {
        CellSet set = 0;
        for (int part = 0; part < place.length; ++part) {
            set |= bits_[place.position + place.step() * part];
        }
        return set;
    }

    Grid<CellSet> bits_;
    CellSet hits_ = 0;
    std::vector<Choice> boats_; ///< Those afloat, then the doubtful wrecks.
    std::size_t afloat_ = 0;
    std::ptrdiff_t work_ = 1'000'000; ///< The places that may still be tried.
};

} // namespace

std::optional<LayoutList> listLayouts(const Knowledge& knowledge, const LayoutCounts& counts) {
    const Wrecks wrecks = findWrecks(knowledge);
    LayoutList list;
    for (const Cell cell : wrecks.sightings.cells()) {
        if (wrecks.sightings[cell] != Sighting::Empty && counts.withBoat[cell] > 0) {
            list.cells.push_back(cell);
        }
    }
    if (list.cells.size() > LayoutList::maxCells ||
        knowledge.lengthsAfloat().size() > LayoutList::maxAfloat ||
        !Lister(knowledge, wrecks, list.cells).layRest(0, list.layouts)) {
        return std::nullopt;
    }
    return list;
}

} // namespace chalkgrid::battleship
