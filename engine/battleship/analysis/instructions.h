#pragma once

#include <cstdint>

// On Windows, GCC spills AVX registers to a stack that it has not aligned for them, and crashes (bug 54412).
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__)) &&                                       \
    (defined(__clang__) || !(defined(_WIN32) || defined(__CYGWIN__)))
#define CHALKGRID_CAN_BUILD_AVX2
#endif

namespace chalkgrid::battleship {

/// Both give the same counts. Where the processor or the build lacks AVX2, asking for it gives the portable
/// code.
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
