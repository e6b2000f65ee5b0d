#pragma once

#include "engine/core/input_error.h"

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace chalkgrid {

/// A line that is not blank, one byte a character. A line of tabs alone is kept: it may be a row.
struct TextLine {
    std::string_view text;
    int number = 1;
    bool afterGap = false; ///< A blank line or a code fence stands before it.

    /// Where `part`, a view into `text`, starts.
    [[nodiscard]] TextPosition positionOf(std::string_view part) const {
        return {number, static_cast<int>(part.data() - text.data()) + 1};
    }
    [[nodiscard]] TextPosition start() const;
};

using TextLines = std::span<const TextLine>;

/// Any file or pasted text, brought to the one shape that every reader works on.
class Text {
public:
    /// Throws InputError if the bytes are too many or are not text.
    explicit Text(std::string_view bytes);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;

    [[nodiscard]] TextLines lines() const { return lines_; }

    /// The characters as they were typed, in UTF-8.
    [[nodiscard]] std::string_view original(TextPosition from, std::size_t length) const;

    /// The same for `rest`, a view of the end of this line, without the spaces that trail it.
    [[nodiscard]] std::string_view originalRest(const TextLine& line, std::string_view rest) const;

    /// The characters as they were typed, cut to a length that suits a message.
    [[nodiscard]] std::string excerpt(TextPosition from, std::size_t length = 1) const;

private:
    std::string decoded_;
    std::string plain_; ///< Empty when decoded_ is ASCII.
    std::vector<std::uint32_t> lineStarts_;
    std::vector<TextLine> lines_;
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
