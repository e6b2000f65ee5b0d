#include "engine/battleship/analysis/kernels.h"

#include <numeric>

// The loops are plain C++, which the compiler turns into vector code once for each set of instructions.

namespace chalkgrid::battleship::kernels {
namespace {

/// Works on a copy, so that the compiler need not fear that the three overlap.
inline void addProduct(Block& sum, const Block& a, const Block& b) {
    Block result;
    for (int lane = 0; lane < blockLanes; ++lane) {
        result[lane] = sum[lane] + a[lane] * b[lane];
    }
    for (int lane = 0; lane < blockLanes; ++lane) {
        sum[lane] = result[lane];
    }
}

inline void add(Block& sum, const Block& more) {
    Block ones;
    ones.fill(1);
    addProduct(sum, more, ones);
}

void clear(Entry* entries, Parts parts) {
    while (parts != 0) {
        Entry& entry = entries[takePart(parts)];
        for (int lane = 0; lane < blockLanes; ++lane) {
            entry.ways[lane] = 0;
            entry.slope[lane] = 0;
        }
    }
}

void multiply(const Product& product) {
    for (Parts inA = product.a.filled; inA != 0;) {
        const int first = takePart(inA);
        const Block ways = product.a.entries[first].ways;
        for (Parts inB = partnersOf(product, first); inB != 0;) {
            const int second = takePart(inB);
            addProduct(product.sum[first + second].ways, ways, product.b.entries[second].ways);
        }
    }
}

void multiplyBack(const Product& product) {
    for (Parts inA = product.a.filled; inA != 0;) {
        const int first = takePart(inA);
        const Block ways = product.a.entries[first].ways;
        Block slope{};
        for (Parts inB = partnersOf(product, first); inB != 0;) {
            const int second = takePart(inB);
            const Block& slopeOfSum = product.sum[first + second].slope;
            Entry& other = product.b.entries[second];
            addProduct(slope, slopeOfSum, other.ways);
            addProduct(other.slope, slopeOfSum, ways);
        }
        add(product.a.entries[first].slope, slope);
    }
}

double countWhole(Operand a, Operand b, int whole) {
    Block ways{};
    while (a.filled != 0) {
        const int part = takePart(a.filled);
        if ((b.filled >> (whole - part) & 1) != 0) {
            Entry& first = a.entries[part];
            Entry& second = b.entries[whole - part];
            addProduct(ways, first.ways, second.ways);
            add(first.slope, second.ways);
            add(second.slope, first.ways);
        }
    }
    return std::accumulate(ways.begin(), ways.end(), 0.0);
}

#ifdef CHALKGRID_CAN_BUILD_AVX2
template <auto kernel, class Result, class... Arguments>
[[gnu::target("avx2,fma"), gnu::flatten]] Result withAvx2(Arguments... arguments) {
    return kernel(arguments...);
}
#endif

} // namespace

const Kernels& kernelsFor([[maybe_unused]] Instructions instructions) {
#ifdef CHALKGRID_CAN_BUILD_AVX2
    static constexpr Kernels avx2{withAvx2<clear>, withAvx2<multiply>, withAvx2<multiplyBack>,
                                  withAvx2<countWhole>};
    if (instructions == Instructions::Avx2 && fastestInstructions() == Instructions::Avx2) {
        return avx2;
    }
#endif
    static constexpr Kernels portable{clear, multiply, multiplyBack, countWhole};
    return portable;
}

} // namespace chalkgrid::battleship::kernels
