#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace chalkgrid {

inline constexpr std::size_t maxTextBytes = std::size_t{64} << 20;

/// Throws InputError past maxTextBytes.
void requireReadableSize(std::size_t bytes);

/// Takes characters off bytes in UTF-8, UTF-16 with a byte-order mark or, failing both, Windows-1252. The
/// mark goes, and every other character stays.
class Decoder {
public:
    enum class Encoding : std::uint8_t { Utf8OrWindows, Utf16Little, Utf16Big };

    /// From the start of a text.
    explicit Decoder(std::string_view bytes);
    Decoder(std::string_view rest, Encoding encoding) : rest_(rest), encoding_(encoding) {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] Encoding encoding() const { return encoding_; }
    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    char32_t take();
    /// The same, but CRLF, CR and Unicode's line and paragraph separators are one line feed.
    char32_t takeUnifyingLineEnds();
    /// A short cut over bytes that are their own characters and no control characters. It may take none.
    std::string_view takePrintableAscii();

    /// The part that stands in `count` columns after the first `skipped`, with the characters of no width in
    /// and round it.
    [[nodiscard]] Decoder columns(std::size_t skipped, std::size_t count) const;
    /// The rest in UTF-8, after `start`.
    [[nodiscard]] std::string text(std::string start = {}) const;

private:
    char32_t takeUtf16();

    std::string_view rest_;
    Encoding encoding_ = Encoding::Utf8OrWindows;
};

/// All of a Decoder's text. Throws InputError past maxTextBytes.
[[nodiscard]] std::string decode(std::string_view bytes);

/// Stand-ins among the results of lookAlike.
inline constexpr char foreignLetter = '\x80';
inline constexpr char foreignSign = '\x81';
inline constexpr char ellipsis = '\x82';

/// A character of no width takes no column.
[[nodiscard]] bool hasNoWidth(char32_t code);

/// The character in one byte: itself, an ASCII look-alike or a stand-in.
[[nodiscard]] char lookAlike(char32_t code);

/// How many columns decoded text takes.
[[nodiscard]] std::size_t widthOf(std::string_view decoded);

/// Decoder::columns for decoded text.
[[nodiscard]] std::string_view columnsOf(std::string_view decoded, std::size_t skipped, std::size_t count);

/// Without the tabs and spaces, of any kind, at its end.
[[nodiscard]] std::string_view withoutTrailingSpaces(std::string_view decoded);

[[nodiscard]] bool isAscii(std::string_view bytes);

} // namespace chalkgrid
