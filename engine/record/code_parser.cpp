#include "engine/record/code_parser.h"

#include <algorithm>

namespace chalkgrid::record {
namespace {

class StatementParser {
    using Kind = Statement::Kind;

public:
    StatementParser(std::string_view source, Tokens tokens, const std::vector<int>& lines)
        : source_(source), tokens_(tokens), lines_(lines), partners_(tokens.size(), tokens.size() - 1) {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (isAnyOf(textAt(i), {"(", "[", "{"})) {
                open.push_back(i);
            } else if (isAnyOf(textAt(i), {")", "]", "}"}) && !open.empty()) {
                partners_[open.back()] = i;
                open.pop_back();
            }
        }
    }

    std::vector<Statement> byBraces() && {
        block(tokens_.size(), -1);
        return linked();
    }

    std::vector<Statement> byIndents() && {
        std::vector<std::pair<std::size_t, int>> open; // The column of each block's head, and its place.
        while (at_ < tokens_.size()) {
            const auto offset = static_cast<std::size_t>(tokens_[at_].text.data() - source_.data());
            const std::size_t column = offset - (source_.rfind('\n', offset) + 1);
            while (!open.empty() && open.back().first >= column) {
                open.pop_back();
            }
            const int index = logicalLine(open.empty() ? -1 : open.back().second);
            for (const auto& outer : open) {
                found_[outer.second].lastLine = found_[index].lastLine;
            }
            if (found_[index].kind != Kind::Plain && open.size() < mostDepth) {
                open.emplace_back(column, index);
            }
        }
        return linked();
    }

private:
    static constexpr std::size_t mostDepth = 100;

    [[nodiscard]] std::string_view textAt(std::size_t i) const {
        return i < tokens_.size() ? tokens_[i].text : "";
    }
    [[nodiscard]] Tokens between(std::size_t first, std::size_t end) const {
        end = std::min(end, tokens_.size());
        return tokens_.subspan(std::min(first, end), end - std::min(first, end));
    }
    /// Past the token, or past all in its brackets.
    [[nodiscard]] std::size_t after(std::size_t i) const {
        return (isAnyOf(textAt(i), {"(", "[", "{"}) ? partners_[i] : i) + 1;
    }
    [[nodiscard]] int lineBefore(std::size_t end) const { return lines_[std::min(end, tokens_.size()) - 1]; }

    int add(Kind kind, int parent, std::size_t first, std::size_t headEnd) {
        const int line = lineBefore(headEnd);
        found_.push_back({kind, parent, -1, lines_[first], line, line, between(first, headEnd)});
        return static_cast<int>(found_.size()) - 1;
    }

    void setInlineBody(int index, std::size_t first, std::size_t end) {
        const int line = found_[index].headEnd;
        const std::size_t lineEnd = std::ranges::upper_bound(lines_, line) - lines_.begin();
        found_[index].inlineBody = between(first + (textAt(first) == "{" ? 1 : 0), std::min(end, lineEnd));
    }

    int logicalLine(int parent) {
        const std::size_t first = at_;
        std::size_t colon = 0;
        do {
            colon = colon == 0 && textAt(at_) == ":" ? at_ : colon;
            at_ = after(at_);
        } while (at_ < tokens_.size() && (lines_[at_] == lines_[at_ - 1] || textAt(at_ - 1) == "\\"));
        const std::string_view word = textAt(first);
        const Kind kind = colon == 0                           ? Kind::Plain
                          : isAnyOf(word, {"if", "elif"})      ? Kind::If
                          : word == "while"                    ? Kind::Loop
                          : word == "for"                      ? Kind::EachLoop
                          : word == "def"                      ? Kind::Function
                          : colon + 1 == at_ || word == "else" ? Kind::Other
                                                               : Kind::Plain;
        const int index = add(kind, parent, first, kind == Kind::Plain ? at_ : colon + 1);
        found_[index].lastLine = lineBefore(at_);
        if (kind != Kind::Plain) {
            found_[index].test =
                kind == Kind::If || kind == Kind::Loop ? between(first + 1, colon) : Tokens();
            setInlineBody(index, colon + 1, at_);
        }
        return index;
    }

    void block(std::size_t end, int parent) {
        while (at_ < end) {
            statement(end, parent);
        }
    }

    void braces(int parent) {
        const std::size_t close = partners_[at_++];
        block(close, parent);
        at_ = close + 1;
    }

    void statement(std::size_t end, int parent) {
        const std::string_view word = textAt(at_);
        if (++depth_ > mostDepth || at_ >= end) {
            at_ = std::max(at_, end);
        } else if (word == "{") {
            braces(parent);
        } else if (word == "#") {
            for (++at_; at_ < end && (lines_[at_] == lines_[at_ - 1] || textAt(at_ - 1) == "\\");) {
                ++at_;
            }
        } else if (isAnyOf(word, {";", ":", "}"}) || textAt(at_ + 1) == ":") {
            ++at_;
        } else if (word == "case" || (word == "default" && textAt(at_ + 1) == "->")) {
            while (at_ < end && !isAnyOf(textAt(at_++), {":", "->"})) {
            }
        } else if (isAnyOf(word, {"else", "do", "try", "finally"}) ||
                   (isAnyOf(word, {"if", "while", "for", "switch", "catch"}) && textAt(at_ + 1) == "(")) {
            compound(end, parent);
        } else {
            plain(end, parent);
        }
        --depth_;
    }

    void compound(std::size_t end, int parent) {
        const std::size_t first = at_;
        const std::string_view word = textAt(first);
        at_ = textAt(first + 1) == "(" && word != "else" && word != "do" ? after(first + 1) : first + 1;
        Tokens test = between(first + 2, at_ - 1);
        const bool counts = word == "for" && mentions(test, {";"});
        const int index = add(word == "if"                               ? Kind::If
                              : counts || isAnyOf(word, {"while", "do"}) ? Kind::Loop
                              : word == "for"                            ? Kind::EachLoop
                                                                         : Kind::Other,
                              parent, first, at_);
        if (counts) {
            const auto start = std::ranges::find(test, ";", &Token::text) + 1;
            test = {start, std::ranges::find(start, test.end(), ";", &Token::text)};
        }
        found_[index].test = test;
        const std::size_t body = at_;
        statement(end, index);
        setInlineBody(index, body, at_);
        if (word == "do" && textAt(at_) == "while") {
            statement(end, index);
        }
        found_[index].lastLine = lineBefore(at_);
        if (word == "if" && textAt(at_) == "else") {
            statement(end, parent);
        }
    }

    /// Also a class or a function, which only the brace after its head shows it to be.
    void plain(std::size_t end, int parent) {
        const std::size_t first = at_;
        const int index = add(Kind::Plain, parent, first, first + 1);
        bool isExpression = false;
        std::size_t headEnd = 0;
        for (std::size_t bracketsEnd = 0; at_ < end && headEnd == 0;) {
            const bool isOutermost = at_ >= bracketsEnd;
            isExpression = isExpression || (isOutermost && isAnyOf(textAt(at_), {"=", "return", "new"}));
            if (textAt(at_) != "{") {
                bracketsEnd = isOutermost ? after(at_) : bracketsEnd;
                headEnd = textAt(at_++) == ";" && isOutermost ? at_ : 0;
                continue;
            }
            const bool isCode = mentions(between(at_, after(at_)), {";"}) || textAt(at_ - 1) == ")";
            if (isCode && isOutermost && !isExpression) {
                headEnd = at_;
                const bool isFunction = mentions(between(first, at_), {"("}) && !isInFunction(parent);
                found_[index].kind = isFunction ? Kind::Function : Kind::Other;
            }
            isCode ? braces(index) : void(at_ = after(at_));
        }
        found_[index].head = between(first, headEnd > 0 ? headEnd : at_);
        found_[index].headEnd = lineBefore(std::max(first + 1, headEnd > 0 ? headEnd : at_));
        found_[index].lastLine = lineBefore(at_);
    }

    [[nodiscard]] bool isInFunction(int index) const {
        return index >= 0 && (found_[index].kind == Kind::Function || isInFunction(found_[index].parent));
    }

    std::vector<Statement> linked() {
        std::vector<int> lastChild(found_.size() + 1, -1);
        for (int i = 0; i < std::ssize(found_); ++i) {
            int& last = lastChild[found_[i].parent + 1];
            if (last >= 0) {
                found_[last].next = i;
            }
            last = i;
        }
        return std::move(found_);
    }

    std::string_view source_;
    Tokens tokens_;
    const std::vector<int>& lines_;
    std::vector<std::size_t> partners_; ///< Of each opening bracket, the one that closes it.
    std::vector<Statement> found_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
};

} // namespace

std::vector<Statement> statementsOf(std::string_view source, Tokens tokens, const std::vector<int>& lines,
                                    Syntax syntax) {
    return syntax.indentsBlocks ? StatementParser(source, tokens, lines).byIndents()
                                : StatementParser(source, tokens, lines).byBraces();
}

} // namespace chalkgrid::record
