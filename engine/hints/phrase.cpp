#include "engine/hints/phrase.h"

#include <numeric>
#include <utility>

namespace chalkgrid::hints {
namespace {

/// Where the arguments of a template or a generic type end, if they begin here; or else here.
int endOfTypes(Tokens tokens, int open) {
    const std::string_view name = open > 0 ? tokens[open - 1].text : "";
    const bool isType = (name.size() > 2 && name[0] >= 'A' && name[0] <= 'Z' && name[1] >= 'a') ||
                        isAnyOf(name, {"vector", "pair", "tuple", "map", "unordered_map", "set", "queue",
                                       "deque", "stack", "array", "static_cast"});
    for (int i = open, depth = 0; isType && tokens[open].text == "<" && i < std::ssize(tokens); ++i) {
        const std::string_view word = tokens[i].text;
        if ((depth += word == "<" ? 1 : word == ">" ? -1 : word == ">>" ? -2 : 0) <= 0) {
            return i;
        }
        if (tokens[i].kind == Token::Kind::Sign &&
            !isAnyOf(word, {"<", ">", ">>", ",", "::", "[", "]", "?"})) {
            break;
        }
    }
    return open;
}

} // namespace

std::string_view textOf(Tokens tokens) {
    return tokens.empty() ? std::string_view()
                          : std::string_view(tokens.front().text.data(),
                                             tokens.back().text.data() + tokens.back().text.size());
}

bool isComparison(std::string_view sign) {
    return isAnyOf(sign, {"<", "<=", ">", ">=", "==", "!="});
}

int bindingOf(std::string_view sign) {
    return isAnyOf(sign, {"||", "or"})            ? 1
           : isAnyOf(sign, {"&&", "and"})         ? 2
           : isComparison(sign)                   ? 3
           : isAnyOf(sign, {"|", "&", "^"})       ? 4
           : isAnyOf(sign, {"<<", ">>"})          ? 5
           : isAnyOf(sign, {"+", "-"})            ? 6
           : isAnyOf(sign, {"*", "/", "//", "%"}) ? 7
           : sign == "**"                         ? 8
                                                  : 0;
}

Phrase::Phrase(Tokens all) : tokens(all), size(static_cast<int>(all.size())), partners_(all.size()) {
    std::iota(partners_.begin(), partners_.end(), 0);
    std::vector<int> open;
    for (int i = 0; i < size; ++i) {
        if (const int end = endOfTypes(all, i); end > i) {
            std::fill(partners_.begin() + i, partners_.begin() + end, end);
            partners_[end] = std::exchange(i, end);
        } else if (isAnyOf(all[i].text, {"(", "[", "{"})) {
            open.push_back(i);
        } else if (isAnyOf(all[i].text, {")", "]", "}"}) && !open.empty()) {
            std::swap(partners_[i], partners_[open.back()]);
            open.pop_back();
        }
    }
}

std::string Phrase::operator[](Range range) const {
    const int end = std::min(range.end, size);
    return std::string(range.first < end ? textOf(tokens.subspan(range.first, end - range.first)) : "");
}

std::string Phrase::with(Range range, std::string_view text) const {
    const std::string_view whole = textOf(tokens);
    if (range.first >= std::min(range.end, size)) {
        return std::string(whole);
    }
    const std::string_view last = tokens[std::min(range.end, size) - 1].text;
    return std::string(whole.data(), tokens[range.first].text.data())
        .append(text)
        .append(last.data() + last.size(), whole.data() + whole.size());
}

int Phrase::after(int i) const {
    return (i < size ? std::max(i, partners_[i]) : i) + 1;
}

int Phrase::find(Range range, std::initializer_list<std::string_view> words) const {
    int i = range.first;
    while (i < range.end && !isAnyOf((*this)[i], words)) {
        i = after(i);
    }
    return std::min(i, range.end);
}

std::vector<Range> Phrase::split(Range range, std::string_view separator) const {
    std::vector<Range> parts;
    for (; range.first < range.end; range.first = parts.back().end + 1) {
        parts.push_back({range.first, find(range, {separator})});
    }
    return parts;
}

bool Phrase::isKeyword(int i) const {
    // Outside Python these are favourite names, as for a Scanner.
    if (isAnyOf((*this)[i], {"in", "is", "del"})) {
        return !isAnyOf((*this)[i + 1], {".", "=", ")", "]", ";", ",", ">>", "+=", "++", ""});
    }
    return isAnyOf((*this)[i], {"return", "if", "else", "elif", "while", "for", "not", "and", "or", "lambda",
                                "new", "yield", "throw", "raise", "assert", "case", "goto", "delete"});
}

bool Phrase::startsOperand(int i) const {
    return is(i, Token::Kind::Name) && !isKeyword(i) && !isAnyOf((*this)[i - 1], {".", "->", "::"}) &&
           !is(i + 1, Token::Kind::Quoted);
}

Range Phrase::operandAt(int i) const {
    int end = after(i);
    for (; isAnyOf((*this)[end], {"[", "(", ".", "->", "::"}); end = after(end)) {
        end += isAnyOf((*this)[end], {"[", "("}) ? 0 : 1;
    }
    return {i, std::min(end, size)};
}

bool Phrase::isBinary(int i) const {
    const std::string_view before = (*this)[i - 1];
    return bindingOf((*this)[i]) > 0 && i > 0 && i + 1 < size && partners_[i] == i && !isKeyword(i - 1) &&
           (!is(i - 1, Token::Kind::Sign) || isAnyOf(before, {")", "]", "++", "--"}));
}

bool Phrase::endsTerm(int i, int binding) const {
    const std::string_view word = (*this)[i];
    if (isBinary(i)) {
        return bindingOf(word) <= binding;
    }
    if (isKeyword(i) && isAnyOf(word, {"in", "is", "not"})) {
        return binding >= bindingOf("==");
    }
    return word.empty() || isAnyOf(word, {",", ";", ":", "?"}) || (isKeyword(i) && word != "new") ||
           (record::isAssignment(word) && !isAnyOf(word, {"++", "--"}));
}

Range Phrase::leftOf(int i) const {
    int first = i;
    while (!endsTerm(first - 1, bindingOf((*this)[i])) && partners_[first - 1] < first) {
        first = partners_[first - 1];
    }
    return {first, i};
}

Range Phrase::rightOf(int i) const {
    int end = i + 1;
    while (!endsTerm(end, bindingOf((*this)[i])) && partners_[end] >= end) {
        end = after(end);
    }
    return {i + 1, end};
}

} // namespace chalkgrid::hints
