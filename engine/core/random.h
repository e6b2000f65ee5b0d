#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace chalkgrid {

/// A seed gives the same draws everywhere, which the standard's distributions and std::shuffle don't promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t next() { return engine_(); }

    /// From 0 to count - 1. The bias of the remainder is below one part in 2^32.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool oneIn(int count) { return below(count) == 0; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace chalkgrid
