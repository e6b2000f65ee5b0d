#include "engine/record/value.h"

#include <algorithm>

namespace chalkgrid::record {
namespace {

using Kind = Value::Kind;

void writeQuoted(std::string& out, std::string_view text, char quote) {
    out += quote;
    for (const char character : text) {
        if (character == '\n' || character == '\t' || character == '\r' || character == '\0') {
            out += character == '\n' ? "\\n" : character == '\t' ? "\\t" : character == '\r' ? "\\r" : "\\0";
        } else {
            out += character > 0 && character < ' ' ? '?' : character;
        }
    }
    out += quote;
}

/// The first item that is the very list at this index.
std::size_t firstPlaceOf(const Value& list, std::size_t index) {
    const std::int64_t identity = list.items[index]->identity;
    return identity == 0 || list.kind != Kind::List
               ? index
               : std::ranges::find(list.items, identity, &Value::identity) - list.items.begin();
}

void writeValue(std::string& out, const Value& value, Syntax syntax, std::size_t most) {
    switch (value.kind) {
    case Kind::Integer: out += std::to_string(*value.number); return;
    case Kind::Character:
        if ((*value.number < ' ' && *value.number != '\n') || *value.number > '~') {
            out += std::to_string(*value.number);
        } else {
            writeQuoted(out, std::string(1, static_cast<char>(*value.number)), '\'');
        }
        return;
    case Kind::Text: writeQuoted(out, value.isCut ? value.text + "…" : value.text, syntax.quote); return;
    case Kind::Other: out += value.text; return;
    case Kind::List:
    case Kind::Record: break;
    }
    const std::string_view brackets = value.text.size() < 2 ? "[]" : std::string_view(value.text);
    out += brackets.substr(0, brackets.size() - 1);
    std::size_t i = 0;
    for (; i < value.items.size() && out.size() < most; ++i) {
        out += i > 0 ? ", " : "";
        if (i < value.keys.size()) {
            out += value.keys[i] + ": ";
        }
        if (const std::size_t first = firstPlaceOf(value, i); first < i) {
            out += "= [" + std::to_string(first) + ']';
        } else {
            writeValue(out, *value.items[i], syntax, most);
        }
    }
    if (i < value.items.size() || value.isCut) {
        out += i > 0 ? ", …" : "…";
    }
    out += brackets.back();
}

} // namespace

int Value::length() const {
    return static_cast<int>(kind == Kind::Text ? text.size() : kind == Kind::List ? items.size() : 0);
}

ValuePtr Value::item(long long index) const {
    if (index < 0 || index >= length()) {
        return nullptr;
    }
    return kind == Kind::Text ? characterValue(text[index]) : items[index];
}

ValuePtr integerValue(long long number) {
    // An ocean is thousands of these, at every step.
    constexpr long long least = -1;
    static const std::vector<ValuePtr> small = [] {
        std::vector<ValuePtr> values;
        for (long long each = least; each < 256; ++each) {
            values.push_back(std::make_shared<Value>(Value{Kind::Integer, {}, each}));
        }
        return values;
    }();
    return number >= least && number < least + std::ssize(small)
               ? small[number - least]
               : std::make_shared<Value>(Value{Kind::Integer, {}, number});
}

ValuePtr characterValue(long long code) {
    return std::make_shared<Value>(Value{Kind::Character, {}, code});
}

ValuePtr valueNamed(const Variables& variables, std::string_view name) {
    if (const auto found = std::ranges::find(variables, name, &Variable::name); found != variables.end()) {
        return found->value;
    }
    const std::size_t dot = name.rfind('.');
    const ValuePtr whole =
        dot == std::string_view::npos ? nullptr : valueNamed(variables, name.substr(0, dot));
    if (!whole) {
        return nullptr;
    }
    const auto key = std::ranges::find(whole->keys, name.substr(dot + 1));
    return key == whole->keys.end() ? nullptr : whole->items[key - whole->keys.begin()];
}

std::string written(const Value& value, Syntax syntax, std::size_t mostBytes) {
    std::string out;
    writeValue(out, value, syntax, mostBytes);
    return out;
}

bool sameValue(const ValuePtr& a, const ValuePtr& b) {
    return a == b || (a && b && a->kind == b->kind && a->text == b->text && a->number == b->number &&
                      a->keys == b->keys && std::ranges::equal(a->items, b->items, sameValue));
}

bool sharesRows(const Value& value) {
    for (std::size_t i = 1; i < std::min<std::size_t>(value.items.size(), 128); ++i) {
        if (firstPlaceOf(value, i) < i) {
            return true;
        }
    }
    return false;
}

} // namespace chalkgrid::record
