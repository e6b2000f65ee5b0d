#include "engine/tictactoe/analysis/pairing.h"

#include "engine/tictactoe/analysis/matching.h"

namespace chalkgrid::tictactoe {

std::optional<Pairs> pairingAgainst(const Board& board, int lineLength, Mark attacker) {
    OpenLines open;
    open.start(board, attacker, lineBits(board.size(), lineLength));
    const Matching matching(open);
    if (matching.shortfall() > 0) {
        return std::nullopt;
    }
    std::vector<Bits> found = matching.pairs();
    std::ranges::sort(found, {}, lowestOf);
    Pairs pairs;
    for (const Bits pair : found) {
        pairs.emplace_back(board.size().cellAt(std::countr_zero(pair)),
                           board.size().cellAt(std::countr_zero(withoutLowest(pair))));
    }
    return pairs;
}

} // namespace chalkgrid::tictactoe
