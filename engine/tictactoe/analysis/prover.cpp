#include "engine/tictactoe/analysis/prover.h"

namespace chalkgrid::tictactoe {
namespace {

constexpr std::uint64_t positionsBetweenReports = 1 << 12;

} // namespace

Prover::Prover(Size size, int lineLength)
    : lines_(lineBits(size, lineLength)), table_(size), levels_(size.area() + 1) {}

void Prover::begin(Effort effort) {
    effort_ = std::move(effort);
    positions_ = 0;
    nextReport_ = positionsBetweenReports;
    givenUp_ = effort_.stop.stop_requested();
}

std::optional<bool> Prover::attackerWins(const Board& board, int movesLeft, std::uint64_t deadline) {
    deadline_ = deadline;
    levels_[0].race.start(board, lines_, movesLeft);
    return search(0);
}

std::optional<bool> Prover::search(int depth) {
    auto& [race, moves] = levels_[depth];
    const std::uint64_t positionsBefore = positions_++;
    if (const std::optional<bool> plain = race.plainAnswer()) {
        return plain;
    }
    const ProofTable::Key key = table_.keyOf(race);
    if (const std::optional<bool> known = table_.answer(key, race.movesLeft())) {
        return known;
    }
    if (!mayGoOn()) {
        return std::nullopt;
    }

    // The attacker needs one move that wins, and the defender one that does not lose.
    const bool wanted = race.attackerMoves();
    bool answer = !wanted;
    race.listMoves(moves);
    for (auto move = moves.begin(); move != moves.end() && answer != wanted; ++move) {
        levels_[depth + 1].race.follow(race, move->cell);
        const std::optional<bool> reply = search(depth + 1);
        if (!reply) {
            return std::nullopt;
        }
        answer = *reply;
    }
    table_.record(key, race.movesLeft(), answer, positions_ - positionsBefore);
    return answer;
}

bool Prover::mayGoOn() {
    if (positions_ >= nextReport_) {
        nextReport_ = positions_ + positionsBetweenReports;
        if (effort_.onProgress) {
            effort_.onProgress(positions_);
        }
        givenUp_ = givenUp_ || effort_.stop.stop_requested();
    }
    givenUp_ = givenUp_ || positions_ >= effort_.maxPositions;
    return !givenUp_ && positions_ < deadline_;
}

} // namespace chalkgrid::tictactoe
