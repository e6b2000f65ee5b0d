#include "engine/hints/names.h"

#include <algorithm>

namespace chalkgrid::hints {
namespace {

bool isQualifier(std::string_view word) {
    return isAnyOf(word, {"const", "constexpr", "static", "final", "public", "private", "protected",
                          "register", "volatile", "struct", "std", "::", "extern", "inline"});
}

bool isInteger(std::string_view word) {
    return isAnyOf(
        word, {"int", "long", "short", "unsigned", "signed", "size_t", "ll", "int64_t", "Integer", "Long"});
}

/// Reads the type at the start of a declaration, and gives the place after it.
int readType(const Phrase& phrase, int at, Type& type) {
    while (isQualifier(phrase[at])) {
        ++at;
    }
    if (!phrase.startsOperand(at) && phrase[at - 1] != "::") {
        return -1;
    }
    while (isInteger(phrase[at]) &&
           (isInteger(phrase[at + 1]) || isAnyOf(phrase[at + 1], {"char", "double"}))) {
        ++at;
    }
    int depth = 0;
    do {
        const std::string_view word = phrase[at++];
        depth += word == "<" ? 1 : word == ">" ? -1 : word == ">>" ? -2 : 0;
        if (isAnyOf(word, {"vector", "string"})) {
            ++type.rank;
            type.base += word == "string" ? "char" : "";
        } else if (word.empty() || isAnyOf(word, {";", "=", "<<"})) {
            return -1;
        } else if (!isQualifier(word) && !isAnyOf(word, {"<", ">", ">>"})) {
            type.base += isInteger(word) ? "int" : word;
        }
    } while (depth > 0 || isAnyOf(phrase[at], {"<", ".", "::"}) || isAnyOf(phrase[at - 1], {".", "::"}));
    for (; phrase[at] == "[" && phrase[at + 1] == "]"; at += 2) {
        ++type.rank;
    }
    return at;
}

void addDeclared(std::vector<Name>& names, const Phrase& phrase, Range range, const Statement* block,
                 const Statement& origin) {
    for (const Declarator& one : declaratorsIn(phrase, range)) {
        names.push_back({phrase[one.name], one.type, block, &origin, phrase[one.value]});
    }
}

void addTypedNames(std::vector<Name>& names, const record::Code& code, const Statement& statement) {
    const Phrase head(statement.head);
    const int open = head.find({0, head.size}, {"("});
    const Range inside{open + 1, head.after(open) - 1};
    if (statement.kind == Statement::Kind::Plain) {
        addDeclared(names, head, {0, head.size - 1}, code.parentOf(statement), statement);
    } else if (statement.kind == Statement::Kind::Function) {
        for (const Range parameter : head.split(inside, ",")) {
            addDeclared(names, head, parameter, &statement, statement);
        }
    } else if (head[0] == "for") {
        addDeclared(names, head, {inside.first, head.find(inside, {";", ":"})}, &statement, statement);
    }
}

/// By the most subscripts that it is given, or else by its first value.
Type typeInPython(const Phrase& all, std::string_view name, std::string_view value) {
    int rank = value.starts_with('[') || value.starts_with('{') || value.starts_with("list(") ||
                       value.starts_with("input(")
                   ? 1
                   : 0;
    for (int i = 0; i < all.size; ++i) {
        if (all[i] == name && all.startsOperand(i)) {
            int subscripts = 0;
            for (int at = i + 1; all[at] == "["; at = all.after(at)) {
                ++subscripts;
            }
            rank = std::max({rank, subscripts, all[i + 1] == "." || all[i - 1] == "in" ? 1 : 0});
        }
    }
    const bool isText = value.starts_with('"') || value.starts_with('\'');
    return {rank > 0 ? "int" : isText ? "text" : isAnyOf(value, {"True", "False"}) ? "bool" : "int", rank};
}

void addPythonNames(std::vector<Name>& names, const record::Code& code, const Phrase& all,
                    const Statement& statement) {
    const Phrase head(statement.head);
    const bool isFunction = statement.kind == Statement::Kind::Function;
    const Statement* function = code.functionFrom(&statement);
    const int sign = head.find({0, head.size}, {statement.kind == Statement::Kind::EachLoop ? "in" : "="});
    const Range targets = isFunction ? Range{3, head.after(2)} : Range{0, sign < head.size ? sign : 0};
    for (int i = targets.first; i < targets.end; ++i) {
        const bool isTarget = head.startsOperand(i) && isAnyOf(head[i - 1], {"", "for", ",", "("}) &&
                              isAnyOf(head[i + 1], {"=", ",", ")", "in", ":"});
        if (isTarget && std::ranges::none_of(names, [&](const Name& known) {
                return known.text == head[i] && known.block == function;
            })) {
            const std::string value = sign == 1 ? head[Range{2, head.size}] : "";
            names.push_back({head[i], typeInPython(all, head[i], value), function, &statement, value});
        }
    }
}

} // namespace

std::vector<Declarator> declaratorsIn(const Phrase& phrase, Range range) {
    Type shared;
    const int start = readType(phrase, range.first, shared);
    std::vector<Declarator> found;
    for (const Range part : start < 0 ? std::vector<Range>() : phrase.split({start, range.end}, ",")) {
        Declarator one{part.first, shared};
        // A structured binding, whose names are mostly a row and a column.
        if (const int open = part.first + (phrase[part.first] == "&" ? 1 : 0);
            shared.base == "auto" && phrase[open] == "[") {
            for (const Range name : phrase.split({open + 1, phrase.after(open) - 1}, ",")) {
                found.push_back({name.first, {"int"}, {name.end, name.end}, {part.end, part.end}});
            }
            return found;
        }
        for (; isAnyOf(phrase[one.name], {"*", "**", "&", "const"}); ++one.name) {
            one.type.rank += static_cast<int>(std::ranges::count(phrase[one.name], '*'));
        }
        if (one.name >= part.end || !phrase.startsOperand(one.name) ||
            (one.name + 1 < part.end && !isAnyOf(phrase[one.name + 1], {"=", "[", "(", "{"}))) {
            return found;
        }
        const int sign = phrase.find(part, {"=", "{"});
        one.sizes = {one.name + 1, sign};
        one.value = {sign + (phrase[sign] == "=" ? 1 : 0), part.end};
        for (int at = one.name + 1; phrase[at] == "["; at = phrase.after(at)) {
            ++one.type.rank;
        }
        found.push_back(one);
    }
    return found;
}

std::vector<Name> namesIn(const record::Code& code, Grammar grammar) {
    std::vector<Name> names;
    const Phrase all(code.tokens());
    for (const Statement& statement : code.statements()) {
        grammar == Grammar::Python ? addPythonNames(names, code, all, statement)
                                   : addTypedNames(names, code, statement);
    }
    for (int i = 0; i < all.size; ++i) {
        if (all[i] == "#" && all[i + 1] == "define" && all.is(i + 3, Token::Kind::Number)) {
            names.push_back({all[i + 2], {"int"}, nullptr, nullptr, std::string(all[i + 3])});
        }
    }
    return names;
}

const Name* Scope::find(std::string_view name) const {
    const auto found = std::ranges::find(names, name, &Name::text);
    return found == names.end() ? nullptr : *found;
}

Type Scope::typeOf(const Phrase& phrase, Range operand) const {
    const int last = operand.end - (phrase[operand.end - 2] == "(" ? 3 : 1);
    if ((isAnyOf(phrase[last], {"size", "length"}) && phrase[last - 1] == ".") ||
        (isAnyOf(phrase[operand.first], {"len", "strlen", "int", "ord", "abs", "max", "min", "sum"}) &&
         phrase[operand.first + 1] == "(")) {
        return {"int"};
    }
    const Name* name = find(phrase[operand.first]);
    Type type = name != nullptr ? name->type : Type();
    int at = operand.first + 1;
    for (; at < operand.end && phrase[at] == "["; at = phrase.after(at)) {
        --type.rank;
    }
    return at >= operand.end && type.rank >= 0 ? type : Type{phrase[at + 1] == "charAt" ? "char" : ""};
}

std::string Scope::truth(bool value) const {
    return grammar == Grammar::Python ? (value ? "True" : "False")
           : grammar == Grammar::C    ? (value ? "1" : "0")
                                      : (value ? "true" : "false");
}

} // namespace chalkgrid::hints
