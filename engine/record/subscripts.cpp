#include "engine/record/subscripts.h"

#include "engine/core/text.h"

#include <algorithm>

namespace chalkgrid::record {
namespace {

using Number = std::optional<long long>;

/// Small enough that no product of two overflows.
constexpr long long largest = 1LL << 31;

/// What is known of an expression.
struct Known {
    ValuePtr value;
    Number rowOfBoard; ///< It is this row of something of the board's shape, which may not have it.
    Number timesWidth; ///< It is this many times the board's width, plus `beyond`.
    long long beyond = 0;

    [[nodiscard]] Number number() const {
        return value && value->number && std::abs(*value->number) <= largest ? value->number : std::nullopt;
    }
};

Known knownNumber(Number number) {
    return {number ? integerValue(*number) : nullptr};
}

class Evaluator {
public:
    Evaluator(std::span<const Token> line, const Variables& variables, Size board, Syntax syntax)
        : line_(line), variables_(variables), board_(board), syntax_(syntax) {}

    /// Whatever statement the line is, each chain of members and subscripts in it can be read by itself.
    Cells cells() && {
        for (std::size_t start = 0; start < line_.size(); ++start) {
            const bool isMember =
                start > 0 && (line_[start - 1].text == "." || line_[start - 1].text == "->");
            if ((line_[start].kind == Token::Kind::Name && !isMember) || line_[start].text == "(") {
                at_ = start;
                chain();
            }
        }
        return std::move(cells_);
    }

private:
    static constexpr int mostDepth = 24;

    [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const {
        return at_ + ahead < line_.size() ? line_[at_ + ahead].text : "";
    }

    bool take(std::string_view text) {
        const bool found = peek() == text;
        at_ += found ? 1 : 0;
        return found;
    }

    /// After an opening bracket. Anything in it that is not understood makes all of it unknown.
    Known enclosed(std::string_view closing) {
        const Known inside = ++depth_ < mostDepth ? sum() : Known();
        --depth_;
        if (take(closing)) {
            return inside;
        }
        for (int open = 1; open > 0 && at_ < line_.size(); ++at_) {
            open += peek() == "(" || peek() == "[" ? 1 : peek() == ")" || peek() == "]" ? -1 : 0;
        }
        return {};
    }

    Known sum() {
        Known left = product();
        while (peek() == "+" || peek() == "-") {
            const long long sign = line_[at_++].text == "+" ? 1 : -1;
            const Known right = product();
            const Number a = left.number();
            const Number b = right.number();
            Known both = knownNumber(a && b ? Number(*a + sign * *b) : std::nullopt);
            if (both.value && left.timesWidth) {
                both.timesWidth = left.timesWidth;
                both.beyond = left.beyond + sign * *b;
            } else if (both.value && right.timesWidth && sign > 0) {
                both.timesWidth = right.timesWidth;
                both.beyond = right.beyond + *a;
            }
            left = both;
        }
        return left;
    }

    Known product() {
        Known left = unary();
        while (peek() == "*" || peek() == "/" || peek() == "//" || peek() == "%") {
            const std::string_view sign = line_[at_++].text;
            const Number a = left.number();
            const Number b = unary().number();
            if (!a || !b || (sign != "*" && *b == 0) || (sign == "/" && syntax_.roundsDivisionDown)) {
                left = {};
            } else if (sign == "*") {
                left = knownNumber(*a * *b);
                left.timesWidth = *b == board_.width ? a : *a == board_.width ? b : std::nullopt;
            } else {
                const bool roundsDown = syntax_.roundsDivisionDown && *a % *b != 0 && (*a < 0) != (*b < 0);
                const long long quotient = *a / *b - (roundsDown ? 1 : 0);
                left = knownNumber(sign == "%" ? *a - quotient * *b : quotient);
            }
        }
        return left;
    }

    Known unary() {
        long long factor = 1;
        long long added = 0;
        for (;; ++at_) {
            const bool isCast =
                syntax_.hasCastsAndIncrements && peek() == "(" && peek(2) == ")" && isIntegerType(peek(1));
            if (isCast) {
                at_ += 2;
            } else if (peek() == "-") {
                factor = -factor;
            } else if (syntax_.hasCastsAndIncrements && (peek() == "++" || peek() == "--")) {
                added += peek() == "++" ? 1 : -1;
            } else if (peek() != "*" && peek() != "+") { // A pointer is recorded as what it points at.
                break;
            }
        }
        const Known operand = chain();
        return factor == 1 && added == 0
                   ? operand
                   : knownNumber(operand.number() ? Number(factor * (*operand.number() + added))
                                                  : std::nullopt);
    }

    static bool isIntegerType(std::string_view name) {
        return name == "int" || name == "long" || name == "size_t" || name == "unsigned";
    }

    [[nodiscard]] ValuePtr find(std::string_view name) const {
        const auto found = std::ranges::find(variables_, name, &Variable::name);
        return found == variables_.end() ? nullptr : found->value;
    }

    Known literal(const Token& token) const {
        if (token.kind == Token::Kind::Number) {
            return knownNumber(integerOf(trimmed(token.text, "uUlL")));
        }
        const std::string_view inside = token.text.substr(1, token.text.size() - 2);
        return {inside.size() == 1 ? characterValue(inside[0])
                                   : std::make_shared<Value>(Value{Value::Kind::Text, std::string(inside)})};
    }

    Known primary() {
        if (take("(")) {
            return enclosed(")");
        }
        if (at_ == line_.size() || line_[at_].kind == Token::Kind::Sign) {
            return {};
        }
        const Token& token = line_[at_++];
        if (token.kind != Token::Kind::Name) {
            return literal(token);
        }
        // The members of the function's own object are recorded beside its variables.
        if (peek() == "." || peek() == "->") {
            const std::string member(peek(1));
            const ValuePtr qualified = find(std::string(token.text) + '.' + member);
            if (const ValuePtr value = qualified              ? qualified
                                       : token.text == "this" ? find(member)
                                                              : nullptr) {
                at_ += 2;
                return {value};
            }
        }
        if (take("(")) {
            return call(token.text, enclosed(")"));
        }
        return {find(token.text)};
    }

    [[nodiscard]] Known call(std::string_view function, const Known& argument) const {
        const Number number = argument.number();
        if (function == "len" || function == "strlen") {
            return lengthOf(argument);
        }
        if (function == "int" && syntax_.readsTextWithInt && argument.value &&
            argument.value->kind != Value::Kind::Integer) {
            const Value& text = *argument.value;
            return knownNumber(integerOf(text.kind == Value::Kind::Character
                                             ? std::string(1, static_cast<char>(*text.number))
                                             : text.text));
        }
        return !number ? Known()
               : function == "abs"
                   ? knownNumber(std::abs(*number))
                   : knownNumber(function == "ord" || isIntegerType(function) ? number : std::nullopt);
    }

    static Known lengthOf(const Known& whole) {
        if (!whole.value || whole.value->isCut || whole.value->kind == Value::Kind::Other) {
            return {};
        }
        return knownNumber(whole.value->kind == Value::Kind::Text ? std::ssize(whole.value->text)
                                                                  : std::ssize(whole.value->items));
    }

    static Known memberOf(const Known& whole, std::string_view key) {
        if (!whole.value) {
            return {};
        }
        const std::vector<std::string>& keys = whole.value->keys;
        const auto found = std::ranges::find(keys, key);
        return {found == keys.end() ? nullptr : whole.value->items[found - keys.begin()]};
    }

    Known chain() {
        Known known = primary();
        for (;;) {
            if (take("[")) {
                known = itemOf(known, enclosed("]"));
            } else if ((peek() == "." || peek() == "->") && !peek(1).empty()) {
                const std::string_view name = peek(1);
                at_ += 2;
                const bool isLength = name == "size" || name == "length";
                if (!take("(")) {
                    const Known member = memberOf(known, name);
                    known = member.value || !isLength ? member : lengthOf(known);
                } else if (const Known argument = enclosed(")");
                           name == "charAt" || name == "at" || name == "get") {
                    known = itemOf(known, argument);
                } else {
                    known = isLength ? lengthOf(known) : Known();
                }
            } else if (!syntax_.hasCastsAndIncrements || !(take("++") || take("--"))) {
                return known;
            }
        }
    }

    Known itemOf(const Known& whole, const Known& index) {
        const Number place = index.number();
        if (place && whole.rowOfBoard) {
            light(*whole.rowOfBoard, *place);
        } else if (place && whole.value && index.timesWidth && !hasRowsOfBoard(*whole.value, board_) &&
                   mayBeFlatBoard(*whole.value, board_)) {
            light(*index.timesWidth, index.beyond);
        }
        if (!whole.value || !index.value) {
            return {};
        }
        const Value& value = *whole.value;
        if (value.kind == Value::Kind::Record) {
            return memberOf(whole, written(*index.value, syntax_));
        }
        Known item{.rowOfBoard = hasRowsOfBoard(value, board_) ? place : std::nullopt};
        const long long length =
            value.kind == Value::Kind::Text ? std::ssize(value.text) : std::ssize(value.items);
        const long long from = place && *place < 0 && syntax_.countsBackFromEnd && !value.isCut
                                   ? *place + length
                                   : place.value_or(-1);
        if (from >= 0 && from < length) {
            item.value =
                value.kind == Value::Kind::Text ? characterValue(value.text[from]) : value.items[from];
        }
        return item;
    }

    void light(long long row, long long column) {
        const auto fitted = [](long long number) {
            return static_cast<int>(std::clamp(number, 1 - largest, largest - 1));
        };
        if (const Cell cell{fitted(column), fitted(row)}; !contains(cells_, cell)) {
            cells_.push_back(cell);
        }
    }

    std::span<const Token> line_;
    const Variables& variables_;
    Size board_;
    Syntax syntax_;
    std::size_t at_ = 0;
    int depth_ = 0;
    Cells cells_;
};

} // namespace

Cells cellsOf(std::span<const Token> line, const Variables& variables, Size board, Syntax syntax) {
    constexpr std::size_t mostTokens = 400;
    return Evaluator(line.first(std::min(line.size(), mostTokens)), variables, board, syntax).cells();
}

} // namespace chalkgrid::record
