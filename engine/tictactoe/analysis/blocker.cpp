#include "engine/tictactoe/analysis/blocker.h"

#include "engine/tictactoe/analysis/matching.h"

namespace chalkgrid::tictactoe {
namespace {

constexpr int defencesWeighed = 8;
constexpr int defencesSearched = 3;
/// Beyond this, a shortfall says little about which defence is better.
constexpr int mostTellingShortfall = 12;
constexpr int mostAttacksForSymmetry = 3;
constexpr std::uint64_t leastRememberedCost = 128;
constexpr std::size_t mostRememberedDefences = 1 << 17;

int heaviestOf(Bits cells, const ByCell<int>& weights) {
    int heaviest = std::countr_zero(cells);
    forEachIndex(cells, [&](int cell) { heaviest = weights[cell] > weights[heaviest] ? cell : heaviest; });
    return heaviest;
}

/// The cells that lie on all the lines through this one.
Bits dominatorsOf(Bits cell, const OpenLines& open) {
    Bits dominators = everyCell;
    for (const OpenLine& line : open.lines) {
        dominators &= (line.gaps & cell) != 0 ? line.gaps : everyCell;
    }
    return dominators;
}

} // namespace

Blocker::Blocker(Size size, int lineLength)
    : lines_(lineBits(size, lineLength)), symmetries_(CellMap::symmetriesOf(size)), levels_(size.area() + 1) {
}

std::optional<Blocker::Zone> Blocker::defenceAgainst(const Board& board, Mark attacker, Budget& budget) {
    levels_[0].start(board, attacker, lines_);
    const Matching matching(levels_[0]);
    budget.spend(matching.cost());
    if (matching.shortfall() == 0) {
        return matching.pairedCells();
    }
    return board.playerToMove() == attacker ? answerEveryAttack(0, budget)
                                            : recallOrFindDefence(0, 0, budget);
}

std::optional<Blocker::Zone> Blocker::answerEveryAttack(int depth, Budget& budget) {
    const OpenLines& open = levels_[depth];
    if (open.winningCells != 0 || open.cellsAgainstForks() != everyCell) {
        return std::nullopt;
    }
    ByCell<int> weights{};
    open.addWeights(weights);
    Zone zone = 0;
    for (Bits unanswered = open.gaps(); unanswered != 0;) {
        const Bits attack = Bits{1} << heaviestOf(unanswered, weights);
        if (const Bits stronger = dominatorsOf(attack, open) & ~unanswered; stronger != 0) {
            // It is no better than an answered attack, as long as that cell is empty.
            zone |= (stronger & zone) != 0 ? 0 : lowestOf(stronger);
            unanswered &= ~attack;
            continue;
        }
        levels_[depth + 1].followOwnMove(open, attack);
        const std::optional<Zone> defence = recallOrFindDefence(depth + 1, unanswered, budget);
        if (!defence) {
            return std::nullopt;
        }
        // The same defence answers every attack outside its zone.
        unanswered &= *defence;
        zone |= *defence;
    }
    return zone;
}

std::optional<Blocker::Zone> Blocker::recallOrFindDefence(int depth, Bits spared, Budget& budget) {
    const Key own{levels_[depth].marks, levels_[depth].gaps()};
    Key key = own;
    const CellMap* toKey = nullptr;
    if (std::popcount(own.first) <= mostAttacksForSymmetry) {
        for (const CellMap& map : symmetries_) {
            if (const Key image{map.imageOf(own.first), map.imageOf(own.second)}; image < key) {
                key = image;
                toKey = &map;
            }
        }
    }
    budget.spend(1);
    if (const auto known = defences_.find(key); known != defences_.end()) {
        return known->second && toKey != nullptr ? toKey->originalOf(*known->second) : known->second;
    }
    if (!budget.mayGoOn()) {
        return std::nullopt;
    }
    const std::uint64_t positionsBefore = budget.positions();
    const std::optional<Zone> zone = findDefence(depth, spared, budget);
    const bool worthKeeping = depth <= 1 || budget.positions() - positionsBefore >= leastRememberedCost;
    if (worthKeeping && (zone || budget.mayGoOn())) {
        remember(key, zone && toKey != nullptr ? toKey->imageOf(*zone) : zone);
    }
    return zone;
}

std::optional<Blocker::Zone> Blocker::findDefence(int depth, Bits spared, Budget& budget) {
    const OpenLines& open = levels_[depth];
    OpenLines& next = levels_[depth + 1];
    if (hasSeveral(open.winningCells)) {
        return std::nullopt;
    }
    ByCell<int> weights{};
    open.addWeights(weights);

    // Of the heaviest cells, those that come nearest to a pairing are searched first.
    std::array<std::pair<int, Bits>, defencesWeighed> ranked;
    int count = 0;
    for (Bits cells = open.winningCells != 0 ? open.winningCells : open.cellsAgainstForks() & open.gaps();
         cells != 0 && count < defencesWeighed; cells &= next.gaps()) {
        const int index = heaviestOf(cells, weights);
        const Bits cell = Bits{1} << index;
        next.followOpposingMove(open, cell);
        const Matching matching(next, mostTellingShortfall, spared);
        budget.spend(matching.cost());
        if (matching.shortfall() == 0) {
            return matching.pairedCells() | cell;
        }
        ranked[count++] = {matching.shortfall() * weightOf(4) - weights[index], cell};
    }
    const auto best = std::span(ranked).first(std::min(count, defencesSearched));
    std::ranges::partial_sort(std::span(ranked).first(count), best.end());
    for (const auto& [rank, cell] : best) {
        next.followOpposingMove(open, cell);
        if (const std::optional<Zone> zone = answerEveryAttack(depth + 1, budget)) {
            return *zone | cell;
        }
    }
    return std::nullopt;
}

void Blocker::remember(Key key, std::optional<Zone> zone) {
    if (defences_.size() == mostRememberedDefences) {
        // Positions with few gaps are the cheapest to search again.
        for (int gaps = 0; defences_.size() > mostRememberedDefences / 2; gaps += 2) {
            std::erase_if(defences_,
                          [&](const auto& entry) { return std::popcount(entry.first.second) <= gaps; });
        }
    }
    defences_.emplace(key, zone);
}

} // namespace chalkgrid::tictactoe
