#include "engine/tictactoe/analysis/proof_table.h"

#include <utility>

namespace chalkgrid::tictactoe {
namespace {

constexpr std::size_t firstBucketCount = 1 << 6;
constexpr std::size_t lastBucketCount = 1 << 20;

/// Later, a search seldom meets both a position and its mirror image.
constexpr int mostMarksForSymmetry = 6;

} // namespace

ProofTable::ProofTable(Size size) : symmetries_(CellMap::symmetriesOf(size)), buckets_(firstBucketCount) {}

ProofTable::Key ProofTable::keyOf(const Race& race) const {
    Key least{race.moverMarks(), race.waiterMarks()};
    if (std::popcount(least.mover | least.waiter) > mostMarksForSymmetry) {
        return least;
    }
    for (const CellMap& map : symmetries_) {
        least = std::min(least, Key{map.imageOf(race.moverMarks()), map.imageOf(race.waiterMarks())});
    }
    return least;
}

std::optional<bool> ProofTable::answer(Key key, int movesLeft) const {
    for (const Entry& entry : buckets_[bucketOf(key)]) {
        if (entry.key == key) {
            return entry.proofs.answer(movesLeft);
        }
    }
    return std::nullopt;
}

void ProofTable::record(Key key, int movesLeft, bool attackerWins, std::uint64_t cost) {
    if (++recorded_ > 2 * buckets_.size() && buckets_.size() < lastBucketCount) {
        grow();
    }
    Entry& entry = entryFor(key);
    entry.proofs.record(movesLeft, attackerWins);
    entry.worth = std::max(entry.worth, static_cast<std::uint8_t>(std::bit_width(cost + 1)));
}

std::size_t ProofTable::bucketOf(Key key) const {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    std::uint64_t hash = key.mover * golden;
    hash = (hash ^ (hash >> 32) ^ key.waiter) * golden;
    hash = (hash ^ (hash >> 32)) * golden;
    return (hash >> 32) & (buckets_.size() - 1);
}

ProofTable::Entry& ProofTable::entryFor(Key key) {
    Bucket& bucket = buckets_[bucketOf(key)];
    if (const auto found = std::ranges::find(bucket, key, &Entry::key); found != bucket.end()) {
        return *found;
    }
    return *std::ranges::min_element(bucket, {}, &Entry::worth) = Entry{key};
}

void ProofTable::grow() {
    const std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(4 * buckets_.size()));
    for (const Bucket& bucket : old) {
        for (const Entry& entry : bucket) {
            if (entry.worth != 0) {
                entryFor(entry.key) = entry;
            }
        }
    }
}

} // namespace chalkgrid::tictactoe
