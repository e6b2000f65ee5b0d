#pragma once

#include "engine/record/code.h"

namespace chalkgrid::hints {

using record::isAnyOf;
using record::Token;
using record::Tokens;

/// From the first token to the last, with all that stands between.
[[nodiscard]] std::string_view textOf(Tokens tokens);

/// How tightly an operator between two terms binds; 0 for any other token.
[[nodiscard]] int bindingOf(std::string_view sign);
[[nodiscard]] bool isComparison(std::string_view sign);

/// Of tokens, by their places. It leaves out its end.
struct Range {
    int first = 0;
    int end = 0;
};

/// An expression or a statement, as far as its brackets and operators tell.
class Phrase {
public:
    explicit Phrase(Tokens all);

    const Tokens tokens;
    const int size;

    /// Empty outside it.
    [[nodiscard]] std::string_view operator[](int i) const {
        return i >= 0 && i < size ? tokens[i].text : "";
    }
    [[nodiscard]] std::string operator[](Range range) const;
    [[nodiscard]] bool is(int i, Token::Kind kind) const {
        return i >= 0 && i < size && tokens[i].kind == kind;
    }
    /// The whole, with one part changed.
    [[nodiscard]] std::string with(Range range, std::string_view text) const;
    [[nodiscard]] std::string with(int i, std::string_view text) const { return with({i, i + 1}, text); }

    /// Past the token, or past all in its brackets.
    [[nodiscard]] int after(int i) const;
    /// The first such word in the range, outside any brackets there; its end if there is none.
    [[nodiscard]] int find(Range range, std::initializer_list<std::string_view> words) const;
    [[nodiscard]] std::vector<Range> split(Range range, std::string_view separator) const;

    /// A name that is no keyword, and no member of something else.
    [[nodiscard]] bool startsOperand(int i) const;
    /// With its subscripts, members and calls.
    [[nodiscard]] Range operandAt(int i) const;
    [[nodiscard]] bool isBinary(int i) const;
    /// The terms on either side of a binary operator.
    [[nodiscard]] Range leftOf(int i) const;
    [[nodiscard]] Range rightOf(int i) const;

private:
    [[nodiscard]] bool isKeyword(int i) const;
    [[nodiscard]] bool endsTerm(int i, int binding) const;

    std::vector<int> partners_; ///< Of a bracket; of any other token, itself.
};

} // namespace chalkgrid::hints
