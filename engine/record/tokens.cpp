#include "engine/record/tokens.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>

namespace chalkgrid::record {
namespace {

bool isInName(char c) {
    return isDigit(c) || c == '_' || c == '$' || (c & 0x80) != 0 ||
           (lowerCased(c) >= 'a' && lowerCased(c) <= 'z');
}

std::size_t lengthThrough(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t at = text.find(end, from);
    return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t quotedLength(std::string_view text) {
    if (text.starts_with(std::string(3, text[0]))) {
        return lengthThrough(text, text.substr(0, 3), 3);
    }
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at < text.size() && text[at] == '\n' ? at : std::min(at + 1, text.size());
}

/// With any apostrophes between its digits, as in 1'000.
std::size_t numberLength(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size() &&
           (isInName(text[at]) || (text[at] == '\'' && at + 1 < text.size() && isDigit(text[at + 1])))) {
        ++at;
    }
    return at;
}

Token firstToken(std::string_view text, Syntax syntax) {
    if (text.starts_with(syntax.lineComment)) {
        return {Token::Kind::Comment, text.substr(0, text.find('\n'))};
    }
    if (syntax.hasBlockComments && text.starts_with("/*")) {
        return {Token::Kind::Comment, text.substr(0, lengthThrough(text, "*/", 2))};
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {Token::Kind::Quoted, text.substr(0, quotedLength(text))};
    }
    if (isDigit(text[0])) {
        return {Token::Kind::Number, text.substr(0, numberLength(text))};
    }
    if (isInName(text[0])) {
        return {Token::Kind::Name, {text.begin(), std::ranges::find_if_not(text, isInName)}};
    }
    constexpr std::array pairs{"->", "++", "--", "//", "::", "**"};
    const bool isPair = std::ranges::any_of(pairs, [&](const char* pair) { return text.starts_with(pair); });
    return {Token::Kind::Sign, text.substr(0, isPair ? 2 : 1)};
}

} // namespace

std::vector<Token> tokensOf(std::string_view source, Syntax syntax) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = source.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;) {
        tokens.push_back(firstToken(source.substr(at), syntax));
        at += tokens.back().text.size();
    }
    return tokens;
}

} // namespace chalkgrid::record
