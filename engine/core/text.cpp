#include "engine/core/text.h"

#include <algorithm>
#include <charconv>

namespace chalkgrid {
namespace {

constexpr std::size_t bytesBetweenLineStarts = 64;

void requireNoControlCharacter(char32_t code, TextPosition position) {
    if (code < ' ' && code != '\t' && code != '\n') {
        throw InputError(
            position, {"This is not plain text: it holds the control character %1. Save it as UTF-8 text."_tr,
                       static_cast<int>(code)});
    }
}

/// For a handful of characters this is several times as fast as find_first_of, which calls memchr for each.
bool isAmong(std::string_view characters, char character) {
    return std::ranges::find(characters, character) != characters.end();
}

/// A first line such as `sep=;` tells Excel the separator, which the rows show anyway.
TextLines withoutSeparatorHint(TextLines lines) {
    const bool hinted = !lines.empty() && equalsIgnoringCase(trimmed(lines.front().text, " \t,;\""), "sep=");
    return hinted ? lines.next() : lines;
}

/// Lines of tabs alone at the top are blank lines, unless they fit the spreadsheet's row below them.
TextLines withoutLeadingBlanks(TextLines lines) {
    const auto firstWritten =
        std::ranges::find_if(lines, [](const TextLine& line) { return !trimmed(line.text).empty(); });
    if (firstWritten == lines.end()) {
        return lines;
    }
    const auto tabsIn = [](const TextLine& line) { return std::ranges::count(line.text, '\t'); };
    return {std::ranges::find(lines, tabsIn(*firstWritten), tabsIn), lines.end()};
}

} // namespace

Text::Text(std::string_view bytes) : bytes_(bytes), lineStarts_{{1, 0}} {
    requireReadableSize(bytes.size());
    const bool ascii = isAscii(bytes);
    plain_.reserve(ascii ? 0 : bytes.size());
    TextPosition position;
    for (Decoder decoder = bytes_; !decoder.atEnd();) {
        const char32_t code = decoder.takeUnifyingLineEnds();
        // DOS tools close a file with Ctrl+Z.
        if (code == '\x1A' && decoder.atEnd()) {
            bytes.remove_suffix(1);
        } else if (!hasNoWidth(code)) {
            requireNoControlCharacter(code, position);
            ++position.column;
            if (!ascii) {
                plain_ += lookAlike(code);
            }
        }
        if (code == '\n') {
            position = {position.line + 1, 1};
            const std::size_t offset = bytes_.rest().size() - decoder.rest().size();
            if (offset >= lineStarts_.back().offset + bytesBetweenLineStarts) {
                lineStarts_.push_back({position.line, static_cast<std::uint32_t>(offset)});
            }
        }
        const std::string_view run = decoder.takePrintableAscii();
        position.column += static_cast<int>(run.size());
        if (!ascii) {
            plain_ += run;
        }
    }
    lines_ =
        withoutLeadingBlanks(withoutSeparatorHint({LineIterator(ascii ? bytes : plain_), LineIterator()}));
}

Decoder Text::decoderAt(int line) const {
    const LineStart start = *std::prev(std::ranges::upper_bound(lineStarts_, line, {}, &LineStart::number));
    Decoder decoder(bytes_.rest().substr(start.offset), bytes_.encoding());
    for (int number = start.number; number < line;) {
        number += decoder.takeUnifyingLineEnds() == '\n' ? 1 : 0;
    }
    return decoder;
}

std::string Text::original(TextPosition from, std::size_t length) const {
    return decoderAt(from.line).columns(from.column - 1, length).text();
}

std::string Text::originalRest(const TextLine& line, std::string_view rest, std::string start) const {
    std::string typed = std::move(start);
    if (plain_.empty()) {
        typed += rest;
    } else {
        typed = decoderAt(line.number)
                    .columns(line.positionOf(rest).column - 1, rest.size())
                    .text(std::move(typed));
    }
    typed.resize(withoutTrailingSpaces(typed).size());
    return typed;
}

std::string Text::excerpt(TextPosition from, std::size_t length) const {
    constexpr std::size_t longest = 40;
    return original(from, std::min(length, longest)) + (length > longest ? "..." : "");
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    while (!text.empty() && isAmong(unwanted, text.back())) {
        text.remove_suffix(1);
    }
    while (!text.empty() && isAmong(unwanted, text.front())) {
        text.remove_prefix(1);
    }
    return text;
}

bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase) {
    return std::ranges::equal(text, lowerCase, {}, lowerCased);
}

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

std::string_view takeWord(std::string_view& text, std::string_view between) {
    const auto isSeparator = [&](char character) { return isAmong(between, character); };
    const auto first = std::ranges::find_if_not(text, isSeparator);
    const std::string_view word(first, std::find_if(first, text.end(), isSeparator));
    text.remove_prefix(word.data() + word.size() - text.data());
    return word;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::size_t most, std::string_view between) {
    std::vector<std::string_view> words;
    words.reserve(most);
    for (std::string_view word = takeWord(text, between); !word.empty() && words.size() < most;
         word = takeWord(text, between)) {
        words.push_back(word);
    }
    return words;
}

std::optional<int> integerOf(std::string_view word) {
    if (word.starts_with('+') && isDigits(word.substr(1))) {
        word.remove_prefix(1);
    }
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

std::optional<std::pair<int, int>> twoNumbersOf(const TextLine& line) {
    std::string_view rest = line.text;
    const auto takeNumber = [&] {
        const std::string_view word = takeWord(rest);
        return isDigits(word) ? integerOf(word) : std::nullopt;
    };
    const std::optional<int> first = takeNumber();
    const std::optional<int> second = first ? takeNumber() : std::nullopt;
    return second && takeWord(rest).empty() ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

bool looksLikeTitle(std::string_view text, std::string_view ownLetters) {
    return std::ranges::count_if(text, [&](char character) {
               const char letter = lowerCased(character);
               return character == foreignLetter ||
                      (letter >= 'a' && letter <= 'z' && ownLetters.find(letter) == std::string_view::npos);
           }) >= 3;
}

Note skippedTitleNote(const Text& text, const TextLine& line, bool aboveEmptyRow) {
    const std::string_view title = trimmed(line.text, separators);
    return {line.start(),
            {aboveEmptyRow ? "Skipped the title \"%1\". The empty row under it counts as part of the board; "
                             "remove that row if it is not."_tr
                           : "Skipped the title \"%1\"."_tr,
             text.excerpt(line.positionOf(title), title.size())}};
}

} // namespace chalkgrid
