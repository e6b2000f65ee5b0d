#pragma once

#include "engine/core/input_error.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace chalkgrid {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Unlike assert, it holds in every kind of build.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise);
        std::abort();
    }
}

inline void requireWithin(std::string_view text, TextPosition position) {
    require(position.line >= 1 && position.column >= 1 &&
                position.line + position.column <= std::ssize(text) + 2,
            "a position lies in the text");
}

/// Whether `read` accepted the text. The only other way out is an InputError that points into it.
template <class Read>
bool accepts(std::string_view text, Read read) {
    try {
        for (const Note& note : read()) {
            requireWithin(text, note.position);
        }
        return true;
    } catch (const InputError& error) {
        requireWithin(text, error.position());
        return false;
    }
}

} // namespace chalkgrid
