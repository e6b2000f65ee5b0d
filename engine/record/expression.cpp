#include "engine/record/expression.h"

#include "engine/core/text.h"
#include "engine/record/operators.h"
#include "engine/record/table.h"

namespace chalkgrid::record {
namespace {

/// What is known of an expression.
struct Known {
    ValuePtr value;
    std::string path;          ///< The variable or member that it is.
    std::optional<Access> row; ///< It is this item of a container, which may not have it.
    Number timesWidth;         ///< It is this many times the board's width, plus `beyond`.
    long long beyond = 0;
    bool hasBeyond = false;
    bool isUnsigned = false;

    [[nodiscard]] Number number() const { return numberOf(value); }
};

Known knownNumber(Number number) {
    return {number ? integerValue(*number) : nullptr};
}

class Evaluator {
public:
    Evaluator(Tokens line, const Scope& scope) : line_(line), scope_(scope), syntax_(scope.syntax) {}

    /// Whatever statement the line is, each chain of members and subscripts in it can be read by itself.
    std::vector<Access> accesses() && {
        for (std::size_t start = 0; start < line_.size(); ++start) {
            const bool isMember = start > 0 && isAnyOf(line_[start - 1].text, {".", "->"});
            if ((line_[start].kind == Token::Kind::Name && !isMember) || line_[start].text == "(") {
                at_ = start;
                chain();
            }
        }
        std::ranges::sort(accesses_, {}, &Access::end);
        return std::move(accesses_);
    }

    Cells cellNumbers() && {
        Cells numbers;
        for (std::size_t start = 1; start < line_.size(); ++start) {
            if (isAnyOf(line_[start - 1].text, {"(", "[", "{", ",", "=", "return"})) {
                at_ = start;
                if (const Known known = sum(); known.timesWidth && known.hasBeyond &&
                                               std::abs(known.beyond) < 1 << 15 &&
                                               std::abs(*known.timesWidth) < 1 << 15) {
                    numbers.push_back({static_cast<int>(known.beyond), static_cast<int>(*known.timesWidth)});
                }
            }
        }
        return numbers;
    }

    Outcome outcome() && {
        const Known whole = logic(true);
        return at_ == line_.size() ? Outcome{truthOf(whole.value, syntax_), surelyRead_} : Outcome();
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

    /// After an opening bracket. Several items give a list. Anything in it that is not understood makes all
    /// of it unknown.
    Known enclosed(std::string_view closing) {
        std::vector<Known> items;
        for (++depth_; depth_ < mostDepth && (items.empty() || take(","));) {
            items.push_back(logic(true));
        }
        --depth_;
        if (items.empty() || !take(closing)) {
            for (int open = 1; open > 0 && at_ < line_.size(); ++at_) {
                open += isAnyOf(peek(), {"(", "[", "{"}) ? 1 : isAnyOf(peek(), {")", "]", "}"}) ? -1 : 0;
            }
            return {};
        }
        if (items.size() == 1 ||
            !std::ranges::all_of(items, [](const Known& one) { return one.value != nullptr; })) {
            return items.size() == 1 ? items.front() : Known();
        }
        Value list{Value::Kind::List, "()"};
        std::ranges::transform(items, std::back_inserter(list.items), &Known::value);
        return {std::make_shared<Value>(std::move(list))};
    }

    /// A run of `or`, or else of `and`.
    Known logic(bool isOr) {
        const auto operand = [&] { return isOr ? logic(false) : negation(); };
        const bool wasSure = isSure_;
        Known left = operand();
        while (take(isOr ? "||" : "&&") || take(isOr ? "or" : "and")) {
            const std::optional<bool> first = truthOf(left.value, syntax_);
            isSure_ = isSure_ && first == !isOr;
            const Known right = operand();
            const bool decides = truthOf(right.value, syntax_) == isOr;
            left = first == isOr ? left : first ? right : decides ? Known{truthValue(isOr)} : Known();
        }
        isSure_ = wasSure;
        return left;
    }

    Known negation() {
        bool isNegated = false;
        while (take("not")) {
            isNegated = !isNegated;
        }
        const Known operand = comparison();
        return isNegated ? Known{negated(operand.value, syntax_)} : operand;
    }

    Known comparison() {
        Known left = sum();
        std::optional<Known> result;
        while (isAnyOf(peek(), {"==", "!=", "<", "<=", ">", ">=", "in", "is"}) ||
               (peek() == "not" && peek(1) == "in")) {
            bool isNegated = take("not");
            const std::string_view sign = line_[at_++].text;
            isNegated = isNegated || take("not");
            const Known right = sum();
            // C++ makes a negative number a huge one, beside a size.
            const bool wraps =
                (left.isUnsigned && right.number() < 0) || (right.isUnsigned && left.number() < 0);
            ValuePtr truth = wraps ? nullptr : compared(left.value, sign, right.value, syntax_);
            truth = isNegated ? negated(truth, syntax_) : truth;
            if (!result || truthOf(result->value, syntax_) == true) {
                result = {result && !syntax_.comparesContents ? nullptr : truth};
            } else if (!syntax_.comparesContents) {
                result = Known();
            }
            left = right;
        }
        return result.value_or(left);
    }

    Known sum() {
        Known left = product();
        while (peek() == "+" || peek() == "-") {
            const long long sign = line_[at_++].text == "+" ? 1 : -1;
            const Known right = product();
            const Number a = left.number();
            const Number b = right.number();
            Known both = knownNumber(a && b ? Number(*a + sign * *b) : std::nullopt);
            both.isUnsigned = left.isUnsigned || right.isUnsigned;
            if (a && b && left.timesWidth) {
                both.timesWidth = left.timesWidth;
                both.beyond = left.beyond + sign * *b;
            } else if (a && b && right.timesWidth && sign > 0) {
                both.timesWidth = right.timesWidth;
                both.beyond = right.beyond + *a;
            }
            both.hasBeyond = true;
            left = both.isUnsigned && both.number() < 0 ? Known() : both;
        }
        return left;
    }

    Known product() {
        Known left = unary();
        while (isAnyOf(peek(), {"*", "/", "//", "%"})) {
            const std::string_view sign = line_[at_++].text;
            const Number a = left.number();
            const Number b = unary().number();
            left = knownNumber(a && b ? multiplied(*a, sign, *b, syntax_) : std::nullopt);
            if (sign == "*" && left.value) {
                left.timesWidth = b == scope_.width ? a : a == scope_.width ? b : std::nullopt;
            }
        }
        return left;
    }

    Known unary() {
        const std::size_t first = at_;
        while (isAnyOf(peek(), {"-", "+", "!", "*", "++", "--"}) ||
               (syntax_.hasCastsAndIncrements && peek() == "(" && peek(2) == ")" && isIntegerType(peek(1)))) {
            at_ += peek() == "(" ? 3 : 1;
        }
        const Tokens signs = line_.subspan(first, at_ - first);
        Known known = chain();
        for (auto sign = signs.rbegin(); sign != signs.rend(); ++sign) {
            const Number number = known.number();
            if (sign->text == "!") {
                known = {negated(known.value, syntax_)};
            } else if (sign->text == "-" || sign->text == ")") {
                known = knownNumber(number ? Number(sign->text == "-" ? -*number : *number) : std::nullopt);
            } else if (syntax_.hasCastsAndIncrements && isAnyOf(sign->text, {"++", "--"})) {
                known = knownNumber(number ? Number(*number + (sign->text == "++" ? 1 : -1)) : std::nullopt);
            } // A pointer is recorded as what it points at, so * changes nothing.
        }
        return known;
    }

    Known primary() {
        for (const auto& [opening, closing] : {std::pair("(", ")"), std::pair("{", "}")}) {
            if (take(opening)) {
                return enclosed(closing);
            }
        }
        if (at_ == line_.size() || line_[at_].kind == Token::Kind::Sign) {
            return {};
        }
        const Token& token = line_[at_++];
        if (const ValuePtr literal = literalOf(token); literal || token.kind != Token::Kind::Name) {
            return {literal};
        }
        // The members of the function's own object are recorded beside its variables.
        if (isAnyOf(peek(), {".", "->"}) && isAnyOf(token.text, {"self", "this"})) {
            for (const std::string& name :
                 {std::string(token.text) + '.' + std::string(peek(1)), std::string(peek(1))}) {
                if (const ValuePtr value = scope_.valueOf(name, token); value && peek(2) != "(") {
                    at_ += 2;
                    return {value, name};
                }
            }
        }
        if (take("::")) {
            return ++depth_ < mostDepth ? primary() : Known();
        }
        if (take("(")) {
            const Known argument = enclosed(")");
            const ValuePtr result = scope_.resultOf(token.text);
            return {result ? result : calledBuiltIn(token.text, argument.value, syntax_)};
        }
        const std::string_view name = scope_.code->meaningOf(token.text);
        return {scope_.valueOf(name, token), std::string(name)};
    }

    Known member(const Known& whole) {
        const std::string_view name = scope_.code->meaningOf(peek(1));
        at_ += 2;
        const bool isLength = name == "size" || name == "length";
        if (!take("(")) {
            const ValuePtr value = memberOf(whole.value, name);
            return {value || !isLength ? value : lengthOf(whole.value), whole.path + '.' + std::string(name)};
        }
        if (isAnyOf(name, {"charAt", "at", "get"})) {
            return subscript(whole, ")");
        }
        const Known argument = enclosed(")");
        const ValuePtr result = scope_.resultOf(name);
        return {.value = result ? result : calledMethod(whole.value, name, argument.value, syntax_),
                .isUnsigned = isLength};
    }

    Known chain() {
        Known known = primary();
        for (;;) {
            if (take("[")) {
                known = subscript(known, "]");
            } else if (isAnyOf(peek(), {".", "->"}) && !peek(1).empty()) {
                known = member(known);
            } else if (!syntax_.hasCastsAndIncrements || !(take("++") || take("--"))) {
                return known;
            }
        }
    }

    Known subscript(const Known& whole, std::string_view closing) {
        const std::size_t first = at_;
        const Known index = enclosed(closing);
        const Tokens inside = line_.subspan(first, std::max(at_, first + 1) - 1 - first);
        Access access{Access::Form::Item, whole.path, whole.value};
        for (const Token& token : inside) {
            access.spelling += isAnyOf(token.text, {"(", ")", "{", "}", "make_pair"}) ? "" : token.text;
        }
        Known item{indexed(whole.value, index.value, syntax_), whole.path + "[]"};
        Number place = index.number();
        if (syntax_.countsBackFromEnd && inside.size() == 2 && inside[0].text == "-" &&
            inside[1].kind == Token::Kind::Number) {
            // It is meant to count from the end.
            const Number length = numberOf(lengthOf(whole.value));
            place = place && length ? Number(*place + *length) : std::nullopt;
        }
        if (const std::optional<Cell> pair = placeOf(index.value); pair && isMap(whole.value)) {
            access.index = *pair;
            note(Access::Form::Pair, access);
        } else if (place && whole.row) {
            Access both = *whole.row;
            both.index.x = static_cast<int>(*place);
            both.spelling += ',' + access.spelling;
            both.hasFixedColumn = inside.size() == 1 && inside[0].kind == Token::Kind::Number;
            both.isOutside = both.isOutside || liesOutside(whole.value, *place);
            note(Access::Form::Pair, both);
        }
        if (place && whole.value && !whole.path.empty() && whole.value->kind != Value::Kind::Record) {
            access.isOutside = liesOutside(whole.value, *place);
            access.index = {0, static_cast<int>(*place)};
            item.row = access;
            if (!whole.row) {
                const bool isInRows =
                    index.timesWidth && std::abs(index.beyond) < 1 << 30 && isFlat(*whole.value);
                if (isInRows) {
                    access.index = {static_cast<int>(index.beyond), static_cast<int>(*index.timesWidth)};
                }
                note(isInRows ? Access::Form::Flat : Access::Form::Item, access);
            }
        }
        return item;
    }

    void note(Access::Form form, Access access) {
        access.form = form;
        access.end = line_.data() + at_;
        access.isAssigned = isAssignment(peek());
        if (isSure_) {
            surelyRead_.push_back(access.end);
        }
        if (std::ranges::count(accesses_, access.end, &Access::end) == 0) {
            accesses_.push_back(std::move(access));
        }
    }

    Tokens line_;
    const Scope& scope_;
    Syntax syntax_;
    std::size_t at_ = 0;
    int depth_ = 0;
    bool isSure_ = true;
    std::vector<const Token*> surelyRead_;
    std::vector<Access> accesses_;
};

} // namespace

std::vector<Access> accessesOf(Tokens line, const Scope& scope) {
    return mentions(line, {"[", "at", "get", "charAt"}) ? Evaluator(line, scope).accesses()
                                                        : std::vector<Access>();
}

Cells cellNumbersOf(Tokens line, const Scope& scope) {
    return Evaluator(line, scope).cellNumbers();
}

Outcome outcomeOf(Tokens test, const Scope& scope) {
    return Evaluator(test, scope).outcome();
}

} // namespace chalkgrid::record
