#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace chalkgrid {

inline constexpr std::size_t maxTextBytes = std::size_t{64} << 20;

/// Throws InputError past maxTextBytes.
void requireReadableSize(std::size_t bytes);

/// UTF-8 from UTF-8, UTF-16 with a byte-order mark or, failing both, Windows-1252. The mark goes, and
/// Unicode's line and paragraph separators become line feeds; every other character stays.
[[nodiscard]] std::string decode(std::string_view bytes);

/// Stand-ins in the result of oneBytePerCharacter.
inline constexpr char foreignLetter = '\x80';
inline constexpr char foreignSign = '\x81';
inline constexpr char ellipsis = '\x82';

/// Decoded text with an ASCII look-alike or a stand-in for each character, so that an offset is a column.
/// Characters of no width take no column, and are left out.
[[nodiscard]] std::string oneBytePerCharacter(std::string_view decoded);

/// The part of decoded text that stands in `count` columns after the first `skipped`, with the characters of
/// no width in and round it.
[[nodiscard]] std::string_view columnsOf(std::string_view decoded, std::size_t skipped, std::size_t count);

/// Without the tabs and spaces, of any kind, at its end.
[[nodiscard]] std::string_view withoutTrailingSpaces(std::string_view decoded);

[[nodiscard]] bool isAscii(std::string_view bytes);

} // namespace chalkgrid
