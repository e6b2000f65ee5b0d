#pragma once

#include "engine/battleship/analysis/instructions.h"

#include <array>
#include <bit>

/// The inner loops of a Tape, each on one block of lanes.
namespace chalkgrid::battleship::kernels {

/// Three AVX2 registers, and enough for the classic ocean in one block.
inline constexpr int blockLanes = 12;
using Block = std::array<double, blockLanes>;

struct alignas(32) Entry {
    Block ways;
    Block slope;
};

/// One bit for each part of the fleet.
using Parts = std::uint32_t;

/// Takes the lowest part out of the set.
inline int takePart(Parts& parts) {
    const int part = std::countr_zero(parts);
    parts &= parts - 1;
    return part;
}

struct Operand {
    Entry* entries;
    Parts filled;
};

struct Product {
    Entry* sum;
    Operand a;
    Operand b;
    Parts wanted;
    const Parts* partners;
};

/// The parts of b that make a wanted part together with this part of a. Joining two parts adds their numbers.
inline Parts partnersOf(const Product& product, int part) {
    return product.b.filled & product.partners[part] & (product.wanted >> part);
}

struct Kernels {
    void (*clear)(Entry* entries, Parts parts);
    void (*multiply)(const Product& product);
    void (*multiplyBack)(const Product& product);
    /// The ways in which a × b holds the part `whole`, over all lanes. Adds to the slopes of both.
    double (*countWhole)(Operand a, Operand b, int whole);
};

[[nodiscard]] const Kernels& kernelsFor(Instructions instructions);

} // namespace chalkgrid::battleship::kernels
