#include "engine/record/code.h"

#include "engine/record/code_parser.h"

#include <algorithm>
#include <utility>

namespace chalkgrid::record {
namespace {

bool joins(const Token& first, const Token& second) {
    if (first.kind != Token::Kind::Sign || second.kind != Token::Kind::Sign ||
        first.text.data() + first.text.size() != second.text.data()) {
        return false;
    }
    return second.text == "=" ? isAnyOf(first.text, {"=", "!", "<", ">", "+", "-", "*", "/", "//", "%", "|",
                                                     "&", "^", "<<", ">>"})
                              : first.text == second.text && isAnyOf(first.text, {"&", "|", "<", ">"});
}

/// The names that a loop's head gives each item: before `in`, or before a colon.
void addItemNames(Tokens line, std::size_t start, std::vector<Binding>& found) {
    const Tokens rest = line.subspan(start);
    const auto end = std::ranges::find_if(rest, [](const Token& one) {
        return isAnyOf(one.text, {"in", ":", ";"});
    });
    for (auto each = rest.begin(); each != end && end != rest.end() && end->text != ";"; ++each) {
        if (each->kind == Token::Kind::Name && isAnyOf(each[1].text, {"in", ":", ",", ")", "]"})) {
            found.push_back({each->text, line.data(), true});
        }
    }
}

} // namespace

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool mentions(Tokens tokens, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return isAnyOf(token.text, words); });
}

bool isAssignment(std::string_view sign) {
    return isAnyOf(sign,
                   {"=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"});
}

Code::Code(std::string fileName, std::string source, Syntax syntax)
    : name(std::move(fileName)), text(std::move(source)), syntax_(syntax), lineStarts_(2) {
    std::vector<int> lines;
    const char* counted = text.data();
    for (const Token& token : tokensOf(text, syntax)) {
        lineStarts_.resize(lineStarts_.size() + std::count(counted, token.text.data(), '\n'), tokens_.size());
        counted = token.text.data();
        if (!tokens_.empty() && joins(tokens_.back(), token)) {
            tokens_.back().text = {tokens_.back().text.data(),
                                   tokens_.back().text.size() + token.text.size()};
        } else if (token.kind != Token::Kind::Comment) {
            tokens_.push_back(token);
            lines.push_back(static_cast<int>(lineStarts_.size()) - 1);
        }
    }
    lineStarts_.push_back(tokens_.size());
    for (std::size_t i = 0; i + 3 < tokens_.size(); ++i) {
        if (tokens_[i].text == "#" && tokens_[i + 1].text == "define" && line(lines[i]).size() == 4 &&
            tokens_[i + 3].kind == Token::Kind::Name) {
            aliases_[tokens_[i + 2].text] = tokens_[i + 3].text;
        }
    }
    statements_ = statementsOf(text, tokens_, lines, syntax);
    tests_.assign(lineStarts_.size(), -1);
    for (int i = static_cast<int>(statements_.size()) - 1; i >= 0; --i) {
        if (const Statement& one = statements_[i]; one.kind == Statement::Kind::If || one.isLoop()) {
            std::fill(tests_.begin() + one.firstLine, tests_.begin() + one.headEnd + 1, i);
        }
    }
}

std::string_view Code::meaningOf(std::string_view word) const {
    const auto alias = aliases_.find(word);
    return alias == aliases_.end() ? word : alias->second;
}

Tokens Code::line(int number) const {
    constexpr std::size_t mostTokens = 400;
    return number < 1 || number + 1 >= std::ssize(lineStarts_)
               ? Tokens()
               : Tokens(tokens_).subspan(lineStarts_[number],
                                         std::min(mostTokens, lineStarts_[number + 1] - lineStarts_[number]));
}

std::vector<Binding> Code::bindingsOn(int number) const {
    const Tokens all = line(number);
    const auto textAt = [&](std::size_t i) { return i < all.size() ? all[i].text : ""; };
    const Statement* test = testOn(number);
    const bool readsInto = mentions(all, {"scanf", "fgets", "gets", "getline"});
    const bool takesFromStream = mentions(all, {"cin"});
    // In a, b = f(), all before the sign are given a value.
    const auto sign = std::ranges::find(all, "=", &Token::text) - all.begin();
    const bool unpacks =
        sign < std::ssize(all) && (syntax_.indentsBlocks ? !mentions(all.first(sign), {"[", ":"})
                                                         : mentions(all.first(sign), {"auto", "tie"}));
    std::vector<Binding> found;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].text == "for") {
            addItemNames(all, i + 1, found);
        }
        const std::string_view before = textAt(i - 1);
        const std::string_view after = textAt(i + 1);
        if (all[i].kind != Token::Kind::Name || isAnyOf(before, {".", "->"}) ||
            isAnyOf(after, {"[", ".", "->", "("})) {
            continue;
        }
        if (isAssignment(after) || isAnyOf(before, {"++", "--"}) || (takesFromStream && before == ">>") ||
            (readsInto && isAnyOf(before, {"&", ",", "("})) || (unpacks && std::cmp_less(i, sign))) {
            std::size_t end = i;
            for (int depth = 0; end < all.size() && textAt(end) != ";" &&
                                (depth > 0 || syntax_.indentsBlocks || textAt(end) != ",");
                 ++end) {
                depth +=
                    (isAnyOf(textAt(end), {"(", "["}) ? 1 : 0) - (isAnyOf(textAt(end), {")", "]"}) ? 1 : 0);
            }
            const bool isOfLoop = test != nullptr && test->isLoop() && test->head.front().text == "for" &&
                                  &all[i] < test->head.data() + test->head.size();
            found.push_back({all[i].text, isOfLoop ? all.data() : all.data() + end, isOfLoop});
        }
    }
    return found;
}

const Statement* Code::testOn(int number) const {
    return number < 0 || number >= std::ssize(tests_) || tests_[number] < 0 ? nullptr
                                                                            : &statements_[tests_[number]];
}

const Statement* Code::around(int first, int last) const {
    auto after = std::ranges::upper_bound(statements_, first, {}, &Statement::firstLine);
    const Statement* found = after == statements_.begin() ? nullptr : &*--after;
    while (found != nullptr && found->lastLine < last) {
        found = parentOf(*found);
    }
    return found;
}

const Statement* Code::parentOf(const Statement& inner) const {
    return inner.parent < 0 ? nullptr : &statements_[inner.parent];
}

const Statement* Code::loopFrom(const Statement* inner) const {
    while (inner != nullptr && !inner->isLoop() && inner->kind != Statement::Kind::Function) {
        inner = parentOf(*inner);
    }
    return inner != nullptr && inner->isLoop() ? inner : nullptr;
}

const Statement* Code::functionFrom(const Statement* inner) const {
    while (inner != nullptr && inner->kind != Statement::Kind::Function) {
        inner = parentOf(*inner);
    }
    return inner;
}

} // namespace chalkgrid::record
