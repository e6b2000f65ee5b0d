#include "engine/check/words.h"

#include "engine/core/text.h"

#include <algorithm>

namespace chalkgrid::check {
namespace {

constexpr bool isSpace(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

bool sameWord(std::string_view a, std::string_view b, Letters letters) {
    return a == b || (letters == Letters::AnyCase && std::ranges::equal(a, b, {}, lowerCased, lowerCased));
}

} // namespace

std::string_view takeWord(std::string_view& text) {
    const auto first = std::find_if(text.begin(), text.end(), [](char c) { return !isSpace(c); });
    const auto last = std::find_if(first, text.end(), [](char c) { return isSpace(c); });
    text = {last, text.end()};
    return {first, last};
}

bool takeStart(std::string_view& text, std::string_view start) {
    for (std::string_view word = takeWord(start); !word.empty(); word = takeWord(start)) {
        if (!sameWord(word, takeWord(text), Letters::AnyCase)) {
            return false;
        }
    }
    return true;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        words.push_back(word);
    }
    return words;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        if (const std::string_view line = trimmed(text.substr(0, end), " \t\n\v\f\r"); !line.empty()) {
            lines.push_back(line);
        }
        text.remove_prefix(end);
    }
    return lines;
}

bool sameWords(std::string_view a, std::string_view b, Letters letters) {
    // Most right programs print the very same bytes, give or take a last blank line.
    if (trimmed(a, "\n") == trimmed(b, "\n")) {
        return true;
    }
    for (;;) {
        const std::string_view word = takeWord(a);
        if (!sameWord(word, takeWord(b), letters)) {
            return false;
        }
        if (word.empty()) {
            return true;
        }
    }
}

bool isWorded(std::string_view line) {
    return std::ranges::count_if(line, [](char c) {
               return (lowerCased(c) >= 'a' && lowerCased(c) <= 'z') || (c & 0x80) != 0;
           }) >= 3;
}

std::string patternOf(std::string_view line, std::vector<std::string_view>* numbers) {
    std::string pattern;
    for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
        pattern += pattern.empty() ? "" : " ";
        while (!word.empty()) {
            const std::size_t sign = word.front() == '-' ? 1 : 0;
            const std::size_t end = std::min(word.find_first_not_of("0123456789", sign), word.size());
            const bool isNumber = end > sign;
            if (isNumber && numbers != nullptr) {
                numbers->push_back(word.substr(0, end));
            }
            pattern += isNumber ? anyNumber : word.front();
            word.remove_prefix(isNumber ? end : 1);
        }
    }
    return pattern;
}

std::string withoutMiddle(std::string_view text, std::size_t mostBytes) {
    if (text.size() <= mostBytes) {
        return std::string(text);
    }
    std::string_view head = text.substr(0, mostBytes / 2);
    std::string_view tail = text.substr(text.size() - mostBytes / 2);
    head = head.substr(0, head.rfind('\n'));
    if (const std::size_t end = tail.find('\n'); end < tail.size() - 1) {
        tail.remove_prefix(end + 1);
    }
    return std::string(head) + "\n…\n" + std::string(tail);
}

std::size_t lengthOfStart(Words words, std::string_view start) {
    std::size_t length = 0;
    for (std::string_view word = takeWord(start); !word.empty(); word = takeWord(start), ++length) {
        if (length == words.size() || !sameWord(word, words[length], Letters::AnyCase)) {
            return 0;
        }
    }
    return length;
}

} // namespace chalkgrid::check
