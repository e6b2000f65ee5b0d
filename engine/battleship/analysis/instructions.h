#pragma once

#include <cstdint>

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define CHALKGRID_CAN_BUILD_AVX2
#endif

namespace chalkgrid::battleship {

/// Both give the same counts. Where the processor lacks AVX2, asking for it gives the portable code.
enum class Instructions : std::uint8_t { Portable, Avx2 };

[[nodiscard]] inline Instructions fastestInstructions() {
#ifdef CHALKGRID_CAN_BUILD_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return Instructions::Avx2;
    }
#endif
    return Instructions::Portable;
}

} // namespace chalkgrid::battleship
