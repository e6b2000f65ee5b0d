#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace chalkgrid {

inline constexpr std::size_t maxTextBytes = std::size_t{64} << 20;

/// Throws InputError past maxTextBytes.
void requireReadableSize(std::size_t bytes);

/// UTF-8 from UTF-8, UTF-16 with a byte-order mark or, failing both, Windows-1252. Marks and zero-width
/// characters go; odd spaces and full-width letters and digits become ASCII.
[[nodiscard]] std::string decode(std::string_view bytes);

/// Stand-ins in the result of oneBytePerCharacter.
inline constexpr char foreignLetter = '\x80';
inline constexpr char foreignSign = '\x81';
inline constexpr char ellipsis = '\x82';

/// Decoded text with an ASCII look-alike or a stand-in for each character, so that an offset is a column.
[[nodiscard]] std::string oneBytePerCharacter(std::string_view decoded);

/// The byte at which the character with this index starts in UTF-8 text.
[[nodiscard]] std::size_t offsetOfCharacter(std::string_view decoded, std::size_t index);

[[nodiscard]] bool isAscii(std::string_view bytes);

} // namespace chalkgrid
