#include "engine/core/encoding.h"

#include "engine/core/input_error.h"

#include <algorithm>
#include <optional>

namespace chalkgrid {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t byteOrderMark = 0xFEFF;
constexpr char32_t fullWidthShift = 0xFEE0;

char32_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

std::size_t utf8LengthOf(char32_t code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/// The UTF-8 character at `at`, which it moves past; nothing if the bytes are not UTF-8.
std::optional<char32_t> takeUtf8(std::string_view bytes, std::size_t& at) {
    const char32_t lead = byteAt(bytes, at);
    if (lead < 0x80) {
        ++at;
        return lead;
    }
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || at + length > bytes.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((byteAt(bytes, at + i) & 0xC0) != 0x80) {
            return std::nullopt;
        }
        code = code << 6 | (byteAt(bytes, at + i) & 0x3F);
    }
    if (utf8LengthOf(code) != length || code > 0x10FFFF || isSurrogate(code)) {
        return std::nullopt;
    }
    at += length;
    return code;
}

char32_t fromWindows1252(char32_t byte) {
    constexpr std::u32string_view from0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 0x20);
    return byte < 0xA0 ? from0x80[byte - 0x80] : byte;
}

bool isUnusualSpace(char32_t code) {
    return code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A);
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int more = static_cast<int>(utf8LengthOf(code)) - 1;
    text += static_cast<char>((0xFF80U >> more & 0xFF) | code >> (6 * more));
    for (int i = more - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
    }
}

} // namespace

bool hasNoWidth(char32_t code) {
    return code == byteOrderMark || code == 0x2060 || (code >= 0x200B && code <= 0x200F);
}

char lookAlike(char32_t code) {
    if (code < 0x80) {
        return static_cast<char>(code);
    }
    if (isUnusualSpace(code)) {
        return ' ';
    }
    if (code >= 0xFF01 && code <= 0xFF5E) {
        return static_cast<char>(code - fullWidthShift);
    }
    if (code >= 0x2018 && code <= 0x201B) {
        return '\'';
    }
    if ((code >= 0x201C && code <= 0x201F) || code == 0xAB || code == 0xBB) {
        return '"';
    }
    if ((code >= 0x2010 && code <= 0x2013) || code == 0x2212) {
        return '-';
    }
    if (code == 0x2026) {
        return ellipsis;
    }
    if (code >= 0x2500 && code <= 0x256C) { // The lines of a drawn grid.
        const bool across = code <= 0x2501 || code == 0x2550;
        return across ? '-' : code <= 0x2503 || code == 0x2551 ? '|' : '+';
    }
    const bool sign = code < 0xC0 || code == 0xD7 || code == 0xF7 || (code >= 0x2000 && code < 0x3040) ||
                      (code >= 0xFE00 && code < 0x20000);
    return sign ? foreignSign : foreignLetter;
}

void requireReadableSize(std::size_t bytes) {
    if (bytes > maxTextBytes) {
        throw InputError({}, {"The text is larger than 64 MiB. Split it into smaller files."_tr});
    }
}

bool isAscii(std::string_view bytes) {
    unsigned char seen = 0;
    for (const char byte : bytes) {
        seen |= static_cast<unsigned char>(byte);
    }
    return seen < 0x80;
}

Decoder::Decoder(std::string_view bytes) : rest_(bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        encoding_ = bytes.front() == '\xFE' ? Encoding::Utf16Big : Encoding::Utf16Little;
    }
    for (Decoder ahead = *this; !ahead.atEnd() && ahead.take() == byteOrderMark;) {
        *this = ahead;
    }
}

char32_t Decoder::take() {
    if (encoding_ != Encoding::Utf8OrWindows) {
        return takeUtf16();
    }
    std::size_t length = 0;
    const std::optional<char32_t> utf8 = takeUtf8(rest_, length);
    const char32_t code = utf8 ? *utf8 : fromWindows1252(byteAt(rest_, length++));
    rest_.remove_prefix(length);
    return code;
}

char32_t Decoder::takeUtf16() {
    if (rest_.size() == 1) {
        rest_.remove_prefix(1);
        return replacement;
    }
    const std::size_t high = encoding_ == Encoding::Utf16Big ? 0 : 1;
    const auto nextUnit = [&]() -> char32_t { return byteAt(rest_, high) << 8 | byteAt(rest_, 1 - high); };
    char32_t code = nextUnit();
    rest_.remove_prefix(2);
    if ((code & 0xFC00) == 0xD800 && rest_.size() >= 2 && (nextUnit() & 0xFC00) == 0xDC00) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (nextUnit() & 0x3FF));
        rest_.remove_prefix(2);
    }
    return isSurrogate(code) ? replacement : code;
}

char32_t Decoder::takeUnifyingLineEnds() {
    const char32_t code = take();
    if (code != '\r') {
        return code == 0x2028 || code == 0x2029 ? U'\n' : code;
    }
    if (Decoder ahead = *this; !ahead.atEnd() && ahead.take() == '\n') {
        *this = ahead;
    }
    return '\n';
}

std::string_view Decoder::takePrintableAscii() {
    if (encoding_ != Encoding::Utf8OrWindows) {
        return {};
    }
    const auto isPrintable = [](unsigned char byte) { return byte >= ' ' && byte < 0x80; };
    const std::string_view run(rest_.begin(), std::ranges::find_if_not(rest_, isPrintable));
    rest_.remove_prefix(run.size());
    return run;
}

Decoder Decoder::columns(std::size_t skipped, std::size_t count) const {
    Decoder start = *this;
    while (skipped > 0 && !start.atEnd()) {
        skipped -= hasNoWidth(start.take()) ? 0 : 1;
    }
    Decoder end = start;
    for (Decoder ahead = start; !ahead.atEnd() && (hasNoWidth(ahead.take()) || count-- > 0);) {
        end = ahead;
    }
    return {start.rest_.substr(0, start.rest_.size() - end.rest_.size()), encoding_};
}

std::string Decoder::text(std::string start) const {
    if (encoding_ == Encoding::Utf8OrWindows && isAscii(rest_)) {
        start += rest_;
        return start;
    }
    // Measured first, since a string that grows holds two copies of itself for a moment.
    std::size_t length = start.size();
    for (Decoder ahead = *this; !ahead.atEnd();) {
        length += utf8LengthOf(ahead.take());
    }
    start.reserve(length);
    for (Decoder ahead = *this; !ahead.atEnd();) {
        appendUtf8(start, ahead.take());
    }
    return start;
}

std::string decode(std::string_view bytes) {
    requireReadableSize(bytes.size());
    return Decoder(bytes).text();
}

std::size_t widthOf(std::string_view decoded) {
    std::size_t width = 0;
    for (std::size_t at = 0; at < decoded.size();) {
        width += hasNoWidth(takeUtf8(decoded, at).value()) ? 0 : 1;
    }
    return width;
}

std::string_view columnsOf(std::string_view decoded, std::size_t skipped, std::size_t count) {
    return Decoder(decoded, Decoder::Encoding::Utf8OrWindows).columns(skipped, count).rest();
}

std::string_view withoutTrailingSpaces(std::string_view decoded) {
    std::size_t end = 0;
    for (std::size_t at = 0; at < decoded.size();) {
        const char32_t code = takeUtf8(decoded, at).value();
        end = code == ' ' || code == '\t' || isUnusualSpace(code) ? end : at;
    }
    return decoded.substr(0, end);
}

} // namespace chalkgrid
