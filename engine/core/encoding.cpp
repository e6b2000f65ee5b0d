#include "engine/core/encoding.h"

#include "engine/core/input_error.h"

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

bool hasNoWidth(char32_t code) {
    return code == byteOrderMark || code == 0x2060 || (code >= 0x200B && code <= 0x200F);
}

bool isUnusualSpace(char32_t code) {
    return code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A);
}

void appendDecoded(std::string& text, char32_t code) {
    if (code == byteOrderMark && text.empty()) {
        return;
    }
    if (code == 0x2028 || code == 0x2029) {
        code = '\n';
    }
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

std::string decodeUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return byteAt(bytes, at + (bigEndian ? 0 : 1)) << 8 | byteAt(bytes, at + (bigEndian ? 1 : 0));
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        appendDecoded(text, isSurrogate(code) ? replacement : code);
    }
    if (bytes.size() % 2 != 0) {
        appendDecoded(text, replacement);
    }
    return text;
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

} // namespace

void requireReadableSize(std::size_t bytes) {
    if (bytes > maxTextBytes) {
        throw InputError({}, {"The text is larger than 64 MiB. Split it into smaller files."});
    }
}

bool isAscii(std::string_view bytes) {
    unsigned char seen = 0;
    for (const char byte : bytes) {
        seen |= static_cast<unsigned char>(byte);
    }
    return seen < 0x80;
}

std::string decode(std::string_view bytes) {
    requireReadableSize(bytes.size());
    if (isAscii(bytes)) {
        return std::string(bytes);
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return decodeUtf16(bytes, bytes.front() == '\xFE');
    }
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size();) {
        const std::optional<char32_t> code = takeUtf8(bytes, at);
        appendDecoded(text, code ? *code : fromWindows1252(byteAt(bytes, at++)));
    }
    return text;
}

std::string oneBytePerCharacter(std::string_view decoded) {
    std::string plain;
    plain.reserve(decoded.size());
    for (std::size_t at = 0; at < decoded.size();) {
        if (const char32_t code = takeUtf8(decoded, at).value(); !hasNoWidth(code)) {
            plain += lookAlike(code);
        }
    }
    return plain;
}

std::string_view columnsOf(std::string_view decoded, std::size_t skipped, std::size_t count) {
    std::size_t start = 0;
    while (skipped > 0 && start < decoded.size()) {
        skipped -= hasNoWidth(takeUtf8(decoded, start).value()) ? 0 : 1;
    }
    std::size_t end = start;
    for (std::size_t at = start; at < decoded.size(); end = at) {
        if (!hasNoWidth(takeUtf8(decoded, at).value()) && count-- == 0) {
            break;
        }
    }
    return decoded.substr(start, end - start);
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
