#include "engine/record/operators.h"

#include "engine/core/text.h"
#include "engine/record/code.h"
#include "engine/record/table.h"

namespace chalkgrid::record {
namespace {

bool isNothing(const Value& value) {
    return value.kind == Value::Kind::Other && isAnyOf(value.text, {"None", "null"});
}

std::optional<std::string> lettersOf(const Value& value) {
    if (value.kind == Value::Kind::Character) {
        return std::string(1, static_cast<char>(*value.number));
    }
    return value.kind == Value::Kind::Text && !value.isCut ? std::optional(value.text) : std::nullopt;
}

std::optional<bool> areEqual(const ValuePtr& a, const ValuePtr& b, Syntax syntax) {
    const std::optional<std::string> first = lettersOf(*a);
    const std::optional<std::string> second = lettersOf(*b);
    if (syntax.comparesContents && (first || second)) {
        return a->isCut || b->isCut ? std::nullopt : std::optional(first == second);
    }
    if (a->number && b->number) {
        return a->number == b->number;
    }
    if (isNothing(*a) || isNothing(*b)) {
        return isNothing(*a) == isNothing(*b);
    }
    if (syntax.comparesContents && placeOf(a) && placeOf(b) && a->text == b->text) {
        return placeOf(a) == placeOf(b);
    }
    // Equal texts may still be two objects.
    return first && second && first != second ? std::optional(false) : std::nullopt;
}

std::optional<bool> isAmong(const ValuePtr& item, const Value& whole, Syntax syntax) {
    const std::optional<std::string> letters = lettersOf(*item);
    if (const std::optional<std::string> text = lettersOf(whole); text && letters) {
        return text->find(*letters) != std::string::npos;
    }
    if (whole.isCut || (whole.kind != Value::Kind::List && whole.kind != Value::Kind::Record)) {
        return std::nullopt;
    }
    if (whole.kind == Value::Kind::Record) {
        return placeOf(item) || letters || item->kind == Value::Kind::Integer
                   ? std::optional(std::ranges::count(whole.keys, written(*item, syntax)) > 0)
                   : std::nullopt;
    }
    for (const ValuePtr& each : whole.items) {
        if (const std::optional<bool> isIt = areEqual(item, each, syntax); isIt != false) {
            return isIt;
        }
    }
    return false;
}

ValuePtr valueOfTruth(std::optional<bool> truth) {
    return truth ? truthValue(*truth) : nullptr;
}

} // namespace

Number numberOf(const ValuePtr& value) {
    return value && value->number && std::abs(*value->number) < 1LL << 31 ? value->number : std::nullopt;
}

std::optional<bool> truthOf(const ValuePtr& value, Syntax syntax) {
    if (!value) {
        return std::nullopt;
    }
    if (value->number || isNothing(*value)) {
        return value->number.value_or(0) != 0;
    }
    return syntax.comparesContents && value->kind != Value::Kind::Other
               ? std::optional(!value->items.empty() || value->length() > 0)
               : std::nullopt;
}

std::optional<Cell> placeOf(const ValuePtr& value) {
    if (!value || value->items.size() != 2 || !std::ranges::all_of(value->items, [](const ValuePtr& item) {
            return item->kind == Value::Kind::Integer && numberOf(item);
        })) {
        return std::nullopt;
    }
    return Cell{static_cast<int>(*value->items[1]->number), static_cast<int>(*value->items[0]->number)};
}

bool isMap(const ValuePtr& value) {
    return value && value->kind == Value::Kind::Record && (value->keys.empty() || extentOf(*value) != Size{});
}

bool isIntegerType(std::string_view name) {
    return isAnyOf(name, {"int", "long", "size_t", "unsigned"});
}

bool liesOutside(const ValuePtr& list, long long index) {
    const bool isMeasured = list && (list->kind == Value::Kind::Text || list->kind == Value::Kind::List) &&
                            (!list->isCut || list->room > 0);
    return index < 0 || (isMeasured && index >= std::max(list->length(), list->room));
}

ValuePtr truthValue(bool truth) {
    return integerValue(truth ? 1 : 0);
}

ValuePtr literalOf(const Token& token) {
    if (token.kind == Token::Kind::Number) {
        const std::optional<int> number = integerOf(trimmed(token.text, "uUlL"));
        return number ? integerValue(*number) : nullptr;
    }
    if (token.kind == Token::Kind::Name) {
        return isAnyOf(token.text, {"true", "True", "false", "False"}) ? truthValue(token.text.size() == 4)
               : isAnyOf(token.text, {"None", "null", "NULL", "nullptr"})
                   ? std::make_shared<Value>(Value{Value::Kind::Other, "null"})
                   : nullptr;
    }
    const std::string_view inside = token.text.substr(1, token.text.size() - 2);
    if (inside.find('\\') != std::string_view::npos) {
        return inside == "\\0" ? characterValue(0) : inside == "\\n" ? characterValue('\n') : nullptr;
    }
    return inside.size() == 1 && token.text[0] == '\''
               ? characterValue(inside[0])
               : std::make_shared<Value>(Value{Value::Kind::Text, std::string(inside)});
}

ValuePtr negated(const ValuePtr& value, Syntax syntax) {
    const std::optional<bool> truth = truthOf(value, syntax);
    return truth ? truthValue(!*truth) : nullptr;
}

ValuePtr compared(const ValuePtr& a, std::string_view sign, const ValuePtr& b, Syntax syntax) {
    if (!a || !b || (sign == "is" && !isNothing(*b))) {
        return nullptr;
    }
    if (sign == "in") {
        return valueOfTruth(isAmong(a, *b, syntax));
    }
    if (isAnyOf(sign, {"==", "!=", "is"})) {
        const ValuePtr same = valueOfTruth(areEqual(a, b, syntax));
        return sign == "!=" ? negated(same, syntax) : same;
    }
    if (!a->number || !b->number) {
        return nullptr;
    }
    return truthValue(a->number == b->number ? sign.size() == 2
                                             : (a->number < b->number) == (sign[0] == '<'));
}

Number multiplied(long long a, std::string_view sign, long long b, Syntax syntax) {
    if (sign == "*") {
        return a * b;
    }
    if (b == 0 || (sign == "/" && syntax.roundsDivisionDown)) {
        return std::nullopt;
    }
    const bool roundsDown = syntax.roundsDivisionDown && a % b != 0 && (a < 0) != (b < 0);
    const long long quotient = a / b - (roundsDown ? 1 : 0);
    return sign == "%" ? a - quotient * b : quotient;
}

ValuePtr lengthOf(const ValuePtr& whole) {
    if (!whole ||
        (whole->kind != Value::Kind::Text && whole->kind != Value::Kind::List && whole->keys.empty())) {
        return nullptr;
    }
    if (whole->isCut) {
        return whole->room > 0 ? integerValue(whole->room) : nullptr;
    }
    return integerValue(std::max<long long>(whole->length(), std::ssize(whole->keys)));
}

ValuePtr memberOf(const ValuePtr& whole, std::string_view key) {
    if (!whole) {
        return nullptr;
    }
    const auto found = std::ranges::find(whole->keys, key);
    return found == whole->keys.end() ? nullptr : whole->items[found - whole->keys.begin()];
}

ValuePtr indexed(const ValuePtr& whole, const ValuePtr& index, Syntax syntax) {
    if (!whole || !index) {
        return nullptr;
    }
    if (whole->kind == Value::Kind::Record) {
        const std::optional<Cell> place = placeOf(index);
        return place ? itemAt(*whole, *place) : memberOf(whole, written(*index, syntax));
    }
    const Number place = numberOf(index);
    if (place >= whole->length() && place < whole->room && whole->kind == Value::Kind::Text &&
        !whole->isCut) {
        return characterValue(0);
    }
    return !place ? nullptr
                  : whole->item(*place < 0 && syntax.countsBackFromEnd && !whole->isCut
                                    ? *place + whole->length()
                                    : *place);
}

ValuePtr calledBuiltIn(std::string_view name, const ValuePtr& argument, Syntax syntax) {
    if (name == "len" || name == "strlen") {
        return lengthOf(argument);
    }
    if (name == "make_pair") {
        return argument;
    }
    Number number = numberOf(argument);
    if (const auto letters = argument && syntax.readsTextWithInt ? lettersOf(*argument) : std::nullopt) {
        number = name == "int"          ? Number(integerOf(*letters))
                 : letters->size() == 1 ? Number((*letters)[0])
                                        : std::nullopt;
    }
    if (const std::optional<Cell> two = placeOf(argument); two && (name == "min" || name == "max")) {
        return integerValue(name == "min" ? std::min(two->x, two->y) : std::max(two->x, two->y));
    }
    return !number                                ? nullptr
           : name == "abs"                        ? integerValue(std::abs(*number))
           : name == "ord" || isIntegerType(name) ? integerValue(*number)
                                                  : nullptr;
}

ValuePtr calledMethod(const ValuePtr& whole, std::string_view name, const ValuePtr& argument, Syntax syntax) {
    if (!whole) {
        return isAnyOf(name, {"min", "max", "abs"}) ? calledBuiltIn(name, argument, syntax) : nullptr;
    }
    if (isAnyOf(name, {"size", "length", "empty", "isEmpty"})) {
        return name.ends_with("mpty") ? negated(lengthOf(whole), syntax) : lengthOf(whole);
    }
    syntax.comparesContents = true;
    return name == "equals" && argument && lettersOf(*whole) && argument->kind == whole->kind
               ? compared(whole, "==", argument, syntax)
               : nullptr;
}

} // namespace chalkgrid::record
