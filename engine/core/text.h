#pragma once

#include "engine/core/encoding.h"
#include "engine/core/text_lines.h"

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace chalkgrid {

/// Any file or pasted text, brought to the one shape that every reader works on.
class Text {
public:
    /// The bytes must outlive it. Throws InputError if they are too many or are not text.
    explicit Text(std::string_view bytes);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;

    [[nodiscard]] TextLines lines() const { return lines_; }

    /// The characters as they were typed, in UTF-8.
    [[nodiscard]] std::string original(TextPosition from, std::size_t length) const;

    /// The same for `rest`, a view of the end of this line, without the spaces that trail it, after `start`.
    [[nodiscard]] std::string originalRest(const TextLine& line, std::string_view rest,
                                           std::string start = {}) const;

    /// The characters as they were typed, cut to a length that suits a message.
    [[nodiscard]] std::string excerpt(TextPosition from, std::size_t length = 1) const;

private:
    struct LineStart {
        int number;
        std::uint32_t offset;
    };

    [[nodiscard]] Decoder decoderAt(int line) const;

    Decoder bytes_;
    std::string plain_;                 ///< Empty when the bytes are ASCII.
    std::vector<LineStart> lineStarts_; ///< Of some lines, from which the others are a short way.
    TextLines lines_;
};

/// A view into `text`, even when it is empty.
[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");
[[nodiscard]] bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase);
[[nodiscard]] bool isDigits(std::string_view text);

/// What stands between words, and between cells that are set apart.
inline constexpr std::string_view separators = " \t,;";

/// Takes the first word off the text; empty when there is none left.
std::string_view takeWord(std::string_view& text, std::string_view between = separators);

/// The first `most` words.
[[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view text, std::size_t most,
                                                    std::string_view between = separators);

/// A whole number with an optional sign; nothing if it is anything else or does not fit.
[[nodiscard]] std::optional<int> integerOf(std::string_view word);

/// The numbers on a line that holds two, in digits, and nothing else.
[[nodiscard]] std::optional<std::pair<int, int>> twoNumbersOf(const TextLine& line);

/// Whether three or more letters are not among the notation's own, given in lower case.
[[nodiscard]] bool looksLikeTitle(std::string_view text, std::string_view ownLetters);

/// `aboveEmptyRow`: the board starts with a row of separators, which may have been meant as a blank line.
[[nodiscard]] Note skippedTitleNote(const Text& text, const TextLine& line, bool aboveEmptyRow = false);

constexpr char lowerCased(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

} // namespace chalkgrid
