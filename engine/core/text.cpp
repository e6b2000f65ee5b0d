#include "engine/core/text.h"

#include "engine/core/encoding.h"

#include <algorithm>
#include <charconv>

namespace chalkgrid {
namespace {

constexpr bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

/// Calls visit(offset, line) for every line, whether it ends in LF, CRLF or CR.
template <class Visit>
void forEachLine(std::string_view text, Visit visit) {
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = start;
        while (end < text.size() && !isLineEnd(text[end])) {
            ++end;
        }
        visit(start, text.substr(start, end - start));
        start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
    }
}

void requireNoControlCharacters(std::string_view line, int number) {
    const auto found = std::ranges::find_if(line, [](char c) { return c >= '\0' && c < ' ' && c != '\t'; });
    if (found != line.end()) {
        throw InputError({number, static_cast<int>(found - line.begin()) + 1},
                         {"This is not plain text: it holds the control character %1. Save it as UTF-8 text.",
                          static_cast<int>(*found)});
    }
}

/// For a handful of characters this is several times as fast as find_first_of, which calls memchr for each.
bool isAmong(std::string_view characters, char character) {
    return std::ranges::find(characters, character) != characters.end();
}

/// A first line such as `sep=;` tells Excel the separator, which the rows show anyway.
void dropSeparatorHint(std::vector<TextLine>& lines) {
    if (!lines.empty() && equalsIgnoringCase(trimmed(lines.front().text, " \t,;\""), "sep=")) {
        lines.erase(lines.begin());
    }
}

/// Lines of tabs alone at the top are blank lines, unless they fit the spreadsheet's row below them.
void dropLeadingBlanks(std::vector<TextLine>& lines) {
    const auto firstWritten =
        std::ranges::find_if(lines, [](const TextLine& line) { return !trimmed(line.text).empty(); });
    if (firstWritten != lines.end()) {
        const std::ptrdiff_t tabs = std::ranges::count(firstWritten->text, '\t');
        lines.erase(lines.begin(), std::find_if(lines.begin(), firstWritten, [&](const TextLine& line) {
                        return std::ranges::count(line.text, '\t') == tabs;
                    }));
    }
}

} // namespace

TextPosition TextLine::start() const {
    return positionOf(trimmed(text));
}

Text::Text(std::string_view bytes) : decoded_(decode(bytes)) {
    // DOS tools close a file with Ctrl+Z.
    if (decoded_.ends_with('\x1A')) {
        decoded_.pop_back();
    }
    const bool ascii = isAscii(decoded_);
    forEachLine(decoded_, [&](std::size_t offset, std::string_view line) {
        lineStarts_.push_back(static_cast<std::uint32_t>(offset));
        if (!ascii) {
            plain_.append(oneBytePerCharacter(line)).push_back('\n');
        }
    });
    lines_.reserve(lineStarts_.size());
    int number = 0;
    bool afterGap = true;
    forEachLine(ascii ? decoded_ : plain_, [&](std::size_t, std::string_view line) {
        requireNoControlCharacters(line, ++number);
        const std::string_view content = trimmed(line);
        if (trimmed(line, " ").empty() || content.starts_with("```") || content.starts_with("~~~")) {
            afterGap = true;
        } else {
            lines_.push_back({line, number, afterGap});
            afterGap = false;
        }
    });
    dropSeparatorHint(lines_);
    dropLeadingBlanks(lines_);
}

std::string_view Text::original(TextPosition from, std::size_t length) const {
    return columnsOf(std::string_view(decoded_).substr(lineStarts_.at(from.line - 1)), from.column - 1,
                     length);
}

std::string_view Text::originalRest(const TextLine& line, std::string_view rest) const {
    return withoutTrailingSpaces(original(line.positionOf(rest), rest.size()));
}

std::string Text::excerpt(TextPosition from, std::size_t length) const {
    constexpr std::size_t longest = 40;
    return std::string(original(from, std::min(length, longest))) + (length > longest ? "..." : "");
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
                             "remove that row if it is not."
                           : "Skipped the title \"%1\".",
             text.excerpt(line.positionOf(title), title.size())}};
}

} // namespace chalkgrid
