#pragma once

#include "engine/record/tokens.h"

#include <map>
#include <span>

namespace chalkgrid::record {

using Tokens = std::span<const Token>;

/// Lines count from 1.
struct Statement {
    enum class Kind : std::uint8_t {
        Plain,
        If,
        Loop,     ///< It goes on while its test holds.
        EachLoop, ///< It goes through items, and so keeps a place that no variable shows.
        Function,
        Other, ///< A class, an else, or any other block.
    };

    Kind kind = Kind::Plain;
    int parent = -1;
    int next = -1; ///< In the same block.
    int firstLine = 0;
    int headEnd = 0; ///< The last line before its body, or the one that they share.
    int lastLine = 0;
    Tokens head; ///< All of it, if it has no body.
    Tokens test;
    Tokens inlineBody; ///< What follows the head on the same line.

    [[nodiscard]] bool covers(int line) const { return line >= firstLine && line <= lastLine; }
    [[nodiscard]] bool isLoop() const { return kind == Kind::Loop || kind == Kind::EachLoop; }
};

/// A name that a line gives a value.
struct Binding {
    std::string_view name;
    const Token* from = nullptr; ///< The line's tokens from here on see the new value.
    bool isOfLoop = false;
};

/// A source file as lines and statements. Code that it does not understand gives fewer of those, never an
/// error.
class Code {
public:
    Code(std::string fileName, std::string source, Syntax syntax);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    const std::string name;
    const std::string text;

    /// Without comments. A sign such as <= or && is one token.
    [[nodiscard]] Tokens line(int number) const;
    [[nodiscard]] Tokens tokens() const { return tokens_; }
    [[nodiscard]] std::vector<Binding> bindingsOn(int number) const;
    /// What a #define has it stand for, if that is one name, as F for first. Otherwise itself.
    [[nodiscard]] std::string_view meaningOf(std::string_view word) const;
    /// Each before those inside it.
    [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
    /// The outermost if or loop whose head this line is part of; null for none.
    [[nodiscard]] const Statement* testOn(int number) const;
    /// The innermost that covers both lines; null for none.
    [[nodiscard]] const Statement* around(int first, int last) const;
    /// From this one outwards, the first loop in the same function, or the first function; null for none.
    [[nodiscard]] const Statement* loopFrom(const Statement* inner) const;
    [[nodiscard]] const Statement* functionFrom(const Statement* inner) const;
    [[nodiscard]] const Statement* parentOf(const Statement& inner) const;

private:
    Syntax syntax_;
    std::vector<Token> tokens_;
    std::vector<std::size_t> lineStarts_; ///< Among the tokens, and one more for their end.
    std::vector<Statement> statements_;
    std::map<std::string_view, std::string_view> aliases_;
    std::vector<int> tests_; ///< By line.
};

[[nodiscard]] bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words);
[[nodiscard]] bool mentions(Tokens tokens, std::initializer_list<std::string_view> words);
/// Such as = and +=.
[[nodiscard]] bool isAssignment(std::string_view sign);

} // namespace chalkgrid::record
