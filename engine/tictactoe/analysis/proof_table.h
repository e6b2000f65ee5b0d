#pragma once

#include "engine/tictactoe/analysis/cell_map.h"
#include "engine/tictactoe/analysis/race.h"

namespace chalkgrid::tictactoe {

/// What has been proved about the races from one position. A win within some number of moves is also a win
/// within two more, so two bounds for each player say it all.
class Proofs {
public:
    [[nodiscard]] std::optional<bool> answer(int movesLeft) const {
        if (movesLeft >= winsWithin_[movesLeft % 2]) {
            return true;
        }
        return movesLeft <= failsWithin_[movesLeft % 2] ? std::optional(false) : std::nullopt;
    }

    /// Only for a race whose answer was not known.
    void record(int movesLeft, bool attackerWins) {
        (attackerWins ? winsWithin_ : failsWithin_)[movesLeft % 2] = static_cast<std::int8_t>(movesLeft);
    }

private:
    std::array<std::int8_t, 2> failsWithin_{0, 0};
    std::array<std::int8_t, 2> winsWithin_{INT8_MAX, INT8_MAX};
};

/// Remembers Proofs by position. It starts small and grows to 96 MiB; from then on the cheapest are
/// forgotten. Whole positions are compared, never hashes alone, so it cannot give a wrong answer.
class ProofTable {
public:
    struct Key {
        Board::Bits mover = 0;
        Board::Bits waiter = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    explicit ProofTable(Size size);

    /// The same for early positions that are turned or mirrored copies of each other.
    [[nodiscard]] Key keyOf(const Race& race) const;
    [[nodiscard]] std::optional<bool> answer(Key key, int movesLeft) const;
    /// `cost` is the number of positions that the proof took.
    void record(Key key, int movesLeft, bool attackerWins, std::uint64_t cost);

private:
    struct Entry {
        Key key;
        Proofs proofs;
        std::uint8_t worth = 0; ///< The logarithm of its cost; 0 marks a free entry.
    };
    using Bucket = std::array<Entry, 4>;

    [[nodiscard]] std::size_t bucketOf(Key key) const;
    Entry& entryFor(Key key);
    void grow();

    std::vector<CellMap> symmetries_;
    std::vector<Bucket> buckets_;
    std::size_t recorded_ = 0;
};

} // namespace chalkgrid::tictactoe
