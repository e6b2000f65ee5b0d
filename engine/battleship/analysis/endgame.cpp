#include "engine/battleship/analysis/endgame.h"

#include <bit>
#include <limits>
#include <utility>

// Every layout needs the same number of hits, so only misses are counted, summed over the layouts. A later
// position is the stretch of the list that agrees with the shots since, so a shot just partitions a stretch.

namespace chalkgrid::battleship {
namespace {

class EndgameSearch {
public:
    using CellSet = LayoutList::CellSet;
    using Layout = LayoutList::Layout;
    using Layouts = std::span<Layout>;
    using Misses = std::int64_t;

    static constexpr Misses unlimited = std::numeric_limits<Misses>::max();

    EndgameSearch(const Cells& cells, const Grid<double>& favour, std::int64_t work) : work_(work) {
        std::ranges::transform(cells, favour_.begin(), [&](Cell cell) { return favour[cell]; });
    }

    /// Once it has, the counts of misses mean nothing.
    [[nodiscard]] bool ranOut() const { return work_ < 0; }
    /// Whether any play was greedy since the last call.
    bool takeGuessed() { return std::exchange(guessed_, false); }

    /// When this cell is next, and every shot is tried for so many turns after it. It may stop counting at
    /// `limit`.
    Misses missesFrom(int cell, Layouts layouts, CellSet shot, int turns, Misses limit) {
        shot |= CellSet{1} << cell;
        const Layouts hit = takeHit(layouts, cell);
        Misses misses = std::ssize(layouts);
        misses += fewestMisses(layouts, shot, turns, limit - misses);
        return misses + missesAfterHit(cell, hit, shot, turns, limit - misses);
    }

private:
    /// For each cell, the layouts with a boat there.
    using Heat = std::array<int, LayoutList::maxCells>;

    /// What a position costs beyond its layouts, in visits.
    static constexpr int positionWork = 8;

    /// Takes the layouts that pass the test off the front.
    template <class Test>
    static Layouts take(Layouts& layouts, const Test& test) {
        const Layouts taken(layouts.begin(), std::partition(layouts.begin(), layouts.end(), test));
        layouts = layouts.subspan(taken.size());
        return taken;
    }

    Layouts takeHit(Layouts& layouts, int cell) {
        work_ -= std::ssize(layouts) + positionWork;
        return take(layouts, [&](const Layout& layout) { return (layout.fleet >> cell & 1) != 0; });
    }

    /// Returns the cells that it changed.
    static CellSet addHeat(Heat& heat, Layouts layouts, CellSet shot, int amount) {
        CellSet changed = 0;
        for (const Layout& layout : layouts) {
            changed |= layout.fleet;
            for (CellSet cells = layout.fleet & ~shot; cells != 0; cells &= cells - 1) {
                heat[std::countr_zero(cells)] += amount;
            }
        }
        return changed & ~shot;
    }

    [[nodiscard]] int greedyCell(const Heat& heat, CellSet cells) const {
        int best = std::countr_zero(cells);
        for (double most = 0; cells != 0; cells &= cells - 1) {
            const int cell = std::countr_zero(cells);
            const double appeal = heat[cell] * favour_[cell];
            best = appeal > most ? cell : best;
            most = std::max(most, appeal);
        }
        return best;
    }

    static bool allAlike(Layouts layouts) {
        return std::ranges::all_of(layouts,
                                   [&](const Layout& layout) { return layout.fleet == layouts[0].fleet; });
    }

    /// The shooter learns which boat sank, if any.
    Misses missesAfterHit(int cell, Layouts layouts, CellSet shot, int turns, Misses limit) {
        Misses misses = 0;
        for (int boat = 0; boat < LayoutList::maxAfloat && layouts.size() > 1 && layouts[0].boats[boat] != 0;
             ++boat) {
            const Layouts sunk = take(layouts, [&](const Layout& layout) {
                return (layout.boats[boat] & ~shot) == 0 && (layout.boats[boat] >> cell & 1) != 0;
            });
            misses += fewestMisses(sunk, shot, turns, limit - misses);
        }
        return misses + fewestMisses(layouts, shot, turns, limit - misses);
    }

    Misses fewestMisses(Layouts layouts, CellSet shot, int turns, Misses limit) {
        if (limit <= 0 || ranOut() || allAlike(layouts)) {
            return 0;
        }
        Heat heat{};
        CellSet untried = addHeat(heat, layouts, shot, 1);
        if (turns == 0) {
            guessed_ = true;
            return greedyMisses(layouts, shot, heat, untried);
        }
        while (untried != 0) {
            const int cell = greedyCell(heat, untried);
            untried ^= CellSet{1} << cell;
            if (std::ssize(layouts) - heat[cell] < limit) {
                limit = std::min(limit, missesFrom(cell, layouts, shot, turns - 1, limit));
            }
        }
        return limit;
    }

    /// Most layouts stay on the line of misses, so along it the heat is mended, not counted again.
    Misses greedyMisses(Layouts layouts, CellSet shot, Heat& heat, CellSet inPlay) {
        Misses misses = 0;
        while (!allAlike(layouts)) {
            const int cell = greedyCell(heat, inPlay & ~shot);
            shot |= CellSet{1} << cell;
            const Layouts hit = takeHit(layouts, cell);
            if (layouts.size() > 1) {
                addHeat(heat, hit, shot, -1);
            }
            misses += std::ssize(layouts) + missesAfterHit(cell, hit, shot, 0, unlimited);
        }
        return misses;
    }

    std::array<double, LayoutList::maxCells> favour_{};
    std::int64_t work_;
    bool guessed_ = false;
};

} // namespace

Cell searchEndgame(LayoutList list, const Cells& candidates, const Grid<double>& favour, std::int64_t work) {
    EndgameSearch search(list.cells, favour, work);
    Cell choice = candidates.at(0);
    for (int turns = 0; turns == 0 || search.takeGuessed(); ++turns) {
        EndgameSearch::Misses fewest = EndgameSearch::unlimited;
        Cell best = choice;
        for (const Cell candidate : candidates) {
            const auto cell = static_cast<int>(std::ranges::find(list.cells, candidate) - list.cells.begin());
            const EndgameSearch::Misses misses = search.missesFrom(cell, list.layouts, 0, turns, fewest);
            if (search.ranOut()) {
                // The first round is worth having in part, since the best candidates come first.
                return turns == 0 ? best : choice;
            }
            if (misses < fewest) {
                fewest = misses;
                best = candidate;
            }
        }
        choice = best;
    }
    return choice;
}

} // namespace chalkgrid::battleship
