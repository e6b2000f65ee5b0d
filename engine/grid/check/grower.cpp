#include "engine/grid/check/grower.h"

#include "engine/grid/changed_board.h"
#include "engine/grid/patterns.h"

#include <limits>

namespace chalkgrid::grid {
namespace {

/// What one rejection shares out.
constexpr int wholeBlame = 60;

} // namespace

std::vector<Grower::Trait> Grower::newTraitsOf(const Board& board) const {
    enum Kind : std::uint8_t { Above, Beside, Lead, TwiceInLine, Squareness, Lopsided };
    constexpr int edge = maxPieces;
    const Size size = board.size();
    // With many pieces, pairs of them are too many to learn from.
    const bool isSmallPalette = !form_.numbers && form_.pieceCount() <= 6;
    const auto kindOf = [&](int piece) { return isSmallPalette ? piece : std::clamp(piece, -1, 1); };
    const auto at = [&](Cell cell) { return size.contains(cell) ? kindOf(board.pieces[cell]) : edge; };

    std::set<Trait> traits{{Squareness, size.width == size.height ? 1 : 0}};
    const std::vector<Pattern> mirrors = mirrorsOf(board.pieces);
    for (const Pattern mirror :
         {Pattern::Transposed, Pattern::LeftToRight, Pattern::TopToBottom, Pattern::HalfTurned}) {
        if (std::ranges::count(mirrors, mirror) == 0) {
            traits.insert({Lopsided, static_cast<int>(mirror)});
        }
    }
    std::vector<std::uint32_t> inRow(size.height);
    std::vector<std::uint32_t> inColumn(size.width);
    for (const Cell cell : board.pieces.cells()) {
        for (const auto& [kind, step] : {std::pair(Above, Cell{0, 1}), std::pair(Beside, Cell{1, 0})}) {
            traits.insert({kind, at(cell), at(cell + step)});
            traits.insert({kind, at(cell - step), at(cell)});
        }
        const std::uint32_t bit = 1U << (board.pieces[cell] & (maxPieces - 1));
        for (int axis = 0; std::uint32_t * seen : {&inRow[cell.y], &inColumn[cell.x]}) {
            if ((*seen & bit) != 0) {
                traits.insert({TwiceInLine, at(cell), axis});
            }
            *seen |= bit;
            ++axis;
        }
    }
    const std::vector<int> counts = countsOf(form_, board);
    for (int one = 1; one < form_.pieceCount() && isSmallPalette; ++one) {
        for (int other = 1; other < one; ++other) {
            traits.insert({Lead, one, other, std::clamp(counts[one] - counts[other], -3, 3)});
        }
    }
    std::vector<Trait> unseen;
    std::ranges::set_difference(traits, accepted_, std::back_inserter(unseen));
    return unseen;
}

Board Grower::propose(const Board& from, bool adds, Random& random) const {
    // A trait that has been blamed is still tried now and then, since the blame may have been another's.
    const int tolerated = random.oneIn(12) ? 4 * wholeBlame : wholeBlame - 1;
    Board best = from;
    int leastBlame = std::numeric_limits<int>::max();
    for (int triesLeft = from.size().area() > 900 ? 6 : 80; triesLeft > 0 && leastBlame > tolerated;
         --triesLeft) {
        Board next = adds && !random.oneIn(8) ? grown(form_, from, random) : changed(form_, from, random);
        if (next == from || findFault(form_, next)) {
            continue;
        }
        int blame = 0;
        for (const Trait& trait : newTraitsOf(next)) {
            blame += blame_.contains(trait) ? blame_.at(trait) : 0;
        }
        if (blame < leastBlame) {
            leastBlame = blame;
            best = std::move(next);
        }
    }
    return best;
}

void Grower::noteAccepted(const Board& board) {
    for (const Trait& trait : newTraitsOf(board)) {
        accepted_.insert(trait);
    }
}

void Grower::noteRejected(const Board& board) {
    const std::vector<Trait> suspects = newTraitsOf(board);
    for (const Trait& trait : suspects) {
        blame_[trait] += std::max(1, wholeBlame / static_cast<int>(suspects.size()));
    }
}

} // namespace chalkgrid::grid
