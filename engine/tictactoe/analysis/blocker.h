#pragma once

#include "engine/tictactoe/analysis/cell_map.h"
#include "engine/tictactoe/analysis/effort.h"

#include <map>

namespace chalkgrid::tictactoe {

/// Looks for a defence that blocks all of an attacker's lines without ever making a threat: a win for Breaker
/// in the Maker-Breaker game. It plays on until the open lines can be paired off. Like the Prover, it goes on
/// from about where its budget ran out.
class Blocker {
public:
    /// The empty cells that a defence relies on. It still holds if the attacker is given all the others.
    using Zone = Bits;

    Blocker(Size size, int lineLength);

    /// A zone proves that the attacker cannot win. Nothing proves nothing: the budget may have run out, and
    /// only the likeliest defences are tried.
    [[nodiscard]] std::optional<Zone> defenceAgainst(const Board& board, Mark attacker, Budget& budget);

private:
    /// The attacker's marks and the gaps of its open lines, which between them tell those lines.
    using Key = std::pair<Bits, Bits>;

    std::optional<Zone> answerEveryAttack(int depth, Budget& budget);
    std::optional<Zone> recallOrFindDefence(int depth, Bits spared, Budget& budget);
    std::optional<Zone> findDefence(int depth, Bits spared, Budget& budget);

    void remember(Key key, std::optional<Zone> zone);

    std::vector<Bits> lines_;
    std::vector<CellMap> symmetries_;
    std::vector<OpenLines> levels_;               ///< The attacker's, at each depth.
    std::map<Key, std::optional<Zone>> defences_; ///< With the defender to move.
};

} // namespace chalkgrid::tictactoe
