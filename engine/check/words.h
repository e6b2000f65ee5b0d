#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chalkgrid::check {

using Words = std::span<const std::string_view>;

enum class Letters : std::uint8_t { Exact, AnyCase };

/// Takes the first word off the text; empty at its end.
std::string_view takeWord(std::string_view& text);

/// Takes as many words off the text as `start` has, and tells whether they are the same in any letter case.
[[nodiscard]] bool takeStart(std::string_view& text, std::string_view start);

[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);

/// The lines that hold a word, without the white space around them.
[[nodiscard]] std::vector<std::string_view> splitLines(std::string_view text);

/// The white space between words doesn't count.
[[nodiscard]] bool sameWords(std::string_view a, std::string_view b, Letters letters = Letters::Exact);

/// How many words `start` has, if the words begin with them in any letter case; else 0.
[[nodiscard]] std::size_t lengthOfStart(Words words, std::string_view start);

/// Whether it has letters enough to be words, rather than a row of a board.
[[nodiscard]] bool isWorded(std::string_view line);

inline constexpr char anyNumber = '#';

/// The line's words, a space apart, with anyNumber for each number. Those are added to `numbers`.
[[nodiscard]] std::string patternOf(std::string_view line, std::vector<std::string_view>* numbers = nullptr);

/// Cut to about `mostBytes`, with a line "…" for what is left out. An error's cause may stand at either end.
[[nodiscard]] std::string withoutMiddle(std::string_view text, std::size_t mostBytes);

/// From the start of one view to the end of a later one in the same text.
[[nodiscard]] inline std::string_view spanning(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

} // namespace chalkgrid::check
