#include "engine/tictactoe/analysis/prover.h"

#include "engine/tictactoe/analysis/matching.h"

namespace chalkgrid::tictactoe {

Prover::Prover(Size size, int lineLength)
    : lines_(lineBits(size, lineLength)), table_(size), levels_(size.area() + 1) {}

std::optional<bool> Prover::attackerWins(const Board& board, int movesLeft, Budget& budget) {
    levels_[0].race.start(board, lines_, movesLeft);
    return search(0, budget);
}

std::optional<bool> Prover::search(int depth, Budget& budget) {
    auto& [race, moves] = levels_[depth];
    const std::uint64_t positionsBefore = budget.positions();
    budget.spend(1);
    if (const std::optional<bool> plain = race.plainAnswer()) {
        return plain;
    }
    const ProofTable::Key key = table_.keyOf(race);
    if (const std::optional<bool> known = table_.answer(key, race.movesLeft())) {
        return known;
    }
    if (!budget.mayGoOn()) {
        return std::nullopt;
    }

    if (race.attackerMoves()) {
        const Matching matching(race.moverLines());
        budget.spend(matching.cost());
        if (matching.shortfall() == 0) {
            table_.record(key, race.movesLeft(), false, budget.positions() - positionsBefore);
            return false;
        }
    }

    // The attacker needs one move that wins, and the defender one that does not lose.
    const bool wanted = race.attackerMoves();
    bool answer = !wanted;
    race.listMoves(moves);
    for (auto move = moves.begin(); move != moves.end() && answer != wanted; ++move) {
        levels_[depth + 1].race.follow(race, move->cell);
        const std::optional<bool> reply = search(depth + 1, budget);
        if (!reply) {
            return std::nullopt;
        }
        answer = *reply;
    }
    table_.record(key, race.movesLeft(), answer, budget.positions() - positionsBefore);
    return answer;
}

} // namespace chalkgrid::tictactoe
