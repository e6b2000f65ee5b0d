#pragma once

#include "engine/tictactoe/analysis/open_lines.h"

#include <span>

namespace chalkgrid::tictactoe {

/// Tries to set aside pairs of cells so that each open line holds a pair. A defender who answers a move in a
/// pair with its other cell then blocks every line.
///
/// Lines that overlap along a row, column or diagonal form a group, which needs two of the gaps that they all
/// share. Giving each group its two is bipartite matching. Where that fails, a group that can then reach free
/// cells is split in two. No split is taken back, so the work is bounded, and a rare pairing is missed.
class Matching {
public:
    /// Gives up once more than `mostShortfall` cells are lacking. Takes other cells than the `spared` where
    /// that is easy. The lines must outlive it.
    explicit Matching(const OpenLines& open, int mostShortfall = 0, Bits spared = 0);

    /// How many cells the groups lack; 0 for a pairing.
    [[nodiscard]] int shortfall() const { return shortfall_; }
    [[nodiscard]] Bits pairedCells() const { return taken_; }
    /// Only without a shortfall.
    [[nodiscard]] std::vector<Bits> pairs() const;
    /// About how many positions a search visits in the time that this took, so that an Effort limits time.
    [[nodiscard]] std::uint64_t cost() const { return 1 + steps_ / 8; }

private:
    struct Group {
        Bits shared;
        Bits reach; ///< The gaps of any of its lines.
        int firstLine;
        int endLine;
        int wanted;
    };

    [[nodiscard]] Group groupOf(int firstLine, int endLine) const;
    bool findCellFor(int group);
    std::optional<int> splitCrowdedGroup();

    std::span<const OpenLine> lines_;
    Bits spared_;
    std::array<Group, 4 * maxSide * maxSide> groups_; ///< No more than there are lines.
    int groupCount_ = 0;
    ByCell<std::uint8_t> owners_; ///< Only the entries of taken cells are used.
    Bits taken_ = 0;
    Bits tried_ = 0; ///< By the last search for a cell.
    int shortfall_ = 0;
    std::uint64_t steps_ = 0;
};

} // namespace chalkgrid::tictactoe
