// Slips that come of a language's own ways.
#include "engine/hints/variants.h"

namespace chalkgrid::hints {
namespace {

void addPrintingInPython(Variants& found, const Phrase& phrase, int i) {
    const Range inside{i + 2, phrase.after(i + 1) - 1};
    if (inside.first >= inside.end) {
        return;
    }
    const std::string printed = phrase[inside];
    for (const std::string& other :
         {'*' + printed, printed + ", sep=\"\"", '*' + printed + ", sep=\"\"", printed + ", end=\"\"",
          printed + ", end=\" \"", "int(" + printed + ')', "len(" + printed + ')'}) {
        found.push_back({phrase.with(inside, other), 18});
    }
    found.push_back({phrase.with({i, inside.end + 1}, "return " + printed), 16});
}

void addPythonIdioms(Variants& found, const Phrase& phrase, const Scope& scope, int i) {
    const auto add = [&](Range part, const std::string& text, int cost) {
        found.push_back({phrase.with(part, text), cost});
    };
    const Range operand = phrase.operandAt(i);
    if (phrase[i] == "print" && phrase[i + 1] == "(") {
        addPrintingInPython(found, phrase, i);
    } else if (phrase[i] == "[" && phrase[i + 1] == "[" && phrase[phrase.after(i)] == "*") {
        const Range times = phrase.rightOf(phrase.after(i));
        add({i, times.end},
            '[' + phrase[Range{i + 1, phrase.after(i) - 1}] + " for _ in range(" + phrase[times] + ")]", 10);
    } else if (isAnyOf(phrase[i], {"/", "//"})) {
        add({i, i + 1}, phrase[i] == "/" ? "//" : "/", 12);
    } else if (phrase[i] == "is" && phrase[i + 1] != "not") {
        add({i, i + 1}, "==", 12);
    } else if (phrase[i] == "pop" && phrase[i + 1] == "(") {
        add({i + 1, phrase.after(i + 1)}, phrase[i + 2] == ")" ? "(0)" : "()", 15);
    } else if (phrase[i] == "==" && i == phrase.operandAt(0).end) {
        add({i, i + 1}, "=", 10);
    } else if (phrase[i] == "or" && i + 1 < phrase.size) {
        // As in a == 1 or 2.
        const Range left = phrase.leftOf(i);
        if (const int sign = phrase.find(left, {"==", "!="});
            sign < left.end && phrase.find(phrase.rightOf(i), {"==", "!="}) == phrase.rightOf(i).end) {
            add({i, i + 1}, "or " + phrase[Range{left.first, sign + 1}], 10);
        }
    } else if (phrase.startsOperand(i) && isAnyOf(phrase[i - 1], {"=", "(", "return"}) &&
               isAnyOf(phrase[operand.end], {"", ")"})) {
        // One list under two names.
        const Name* name = scope.find(phrase[i]);
        if (name != nullptr && name->type.rank > 0 && (phrase[i - 1] != "(" || phrase[i - 2] == "append")) {
            add(operand, "[row[:] for row in " + std::string(phrase[i]) + ']', 14);
            add(operand, phrase[operand] + "[:]", 14);
        } else if (phrase[i] == "input" || phrase[i] == "sys") {
            for (const std::string& text : {"int(" + phrase[operand] + ')', "list(" + phrase[operand] + ')',
                                            phrase[operand] + ".strip()"}) {
                add(operand, text, 18);
            }
        }
    }
}

void addTypedIdioms(Variants& found, const Phrase& phrase, const Scope& scope, int i) {
    const bool isStatement = phrase[phrase.size - 1] == ";";
    if (phrase[i] == "=" && (!isStatement || i > phrase.find({0, phrase.size}, {"="}))) {
        found.push_back({phrase.with(i, "=="), 10});
    } else if (phrase[i] == "==" && isStatement && i == phrase.operandAt(0).end) {
        found.push_back({phrase.with(i, "="), 10});
    } else if (isAnyOf(phrase[i], {"==", "!="}) && scope.grammar == Grammar::Java && phrase.isBinary(i)) {
        const Range left = phrase.leftOf(i);
        const Range right = phrase.rightOf(i);
        if (phrase[right] != "null" &&
            (phrase[right.first].starts_with('"') || scope.typeOf(phrase, left) == Type{"String"} ||
             phrase[left].find(".get(") != std::string::npos ||
             phrase[left].find(".substring(") != std::string::npos)) {
            found.push_back(
                {phrase.with({left.first, right.end}, (phrase[i] == "==" ? "" : "!") + phrase[left] +
                                                          ".equals(" + phrase[right] + ')'),
                 10});
        }
    } else if (phrase[i].starts_with("\"%c")) {
        found.push_back({phrase.with(i, "\" " + std::string(phrase[i].substr(1))), 12});
    } else if (phrase[i] == "print" && phrase[i + 1] == "(" && phrase.after(i + 1) > i + 3) {
        const Range inside{i + 2, phrase.after(i + 1) - 1};
        found.push_back({phrase.with(inside, phrase[inside] + " + \" \""), 20});
    }
}

/// A place is tested against the far edges alone. In Python, -1 then wraps round without a word.
void addLowerBounds(Variants& found, const Phrase& phrase, const Scope& scope) {
    std::string all;
    int copied = 0;
    for (int i = 0; i < phrase.size; ++i) {
        const Range left =
            phrase.isBinary(i) && isAnyOf(phrase[i], {"<", ">=", ">", "=="}) ? phrase.leftOf(i) : Range();
        if (left.first < copied || left.first == left.end || phrase.is(i + 1, Token::Kind::Quoted) ||
            phrase[i + 1] == "0" || isComparison(phrase[left.first - 1]) ||
            !scope.typeOf(phrase, phrase.operandAt(left.first)).isCountable()) {
            continue;
        }
        const std::string place = phrase[left];
        const std::string both = place +
                                 (phrase[i] == "<" ? (scope.isPython() ? " >= 0 and " : " >= 0 && ")
                                                   : (scope.isPython() ? " < 0 or " : " < 0 || ")) +
                                 place;
        found.push_back({phrase.with(left, both), 28});
        all += phrase[Range{copied, left.first}] +
               (left.first > 0 && phrase[left.first - 1] != "(" ? " " : "") + both + ' ';
        copied = i;
    }
    if (copied > 0) {
        found.push_back({all + phrase[Range{copied, phrase.size}], 28});
    }
}

} // namespace

Variants idiomsOf(const Phrase& phrase, const Scope& scope) {
    Variants found;
    if (record::mentions(phrase.tokens, {"or", "and", "||", "&&"})) {
        addLowerBounds(found, phrase, scope);
    }
    for (int i = 0; i < phrase.size; ++i) {
        scope.isPython() ? addPythonIdioms(found, phrase, scope, i) : addTypedIdioms(found, phrase, scope, i);
        // A digit taken for its number, or the other way round, and a value tested for nothing in particular.
        if (phrase.is(i, Token::Kind::Number) && phrase[i].size() == 1 &&
            isAnyOf(phrase[i - 1], {"==", "!="}) &&
            phrase.operandAt(phrase.leftOf(i - 1).first).end == i - 1) {
            found.push_back({phrase.with(i, '\'' + std::string(phrase[i]) + '\''), 14});
        } else if (phrase.is(i, Token::Kind::Quoted) && phrase[i].size() == 3 && phrase[i][1] >= '0' &&
                   phrase[i][1] <= '9') {
            found.push_back({phrase.with(i, phrase[i].substr(1, 1)), 14});
        } else if (phrase.startsOperand(i) && phrase[i + 1] == "[" && scope.grammar != Grammar::Java) {
            const Range operand = phrase.operandAt(i);
            const auto isLogical = [](std::string_view word) {
                return bindingOf(word) == 1 || bindingOf(word) == 2;
            };
            if (isLogical(phrase[i - 1])
                    ? isLogical(phrase[operand.end]) || isAnyOf(phrase[operand.end], {"", ")"})
                    : i == 0 && (operand.end == phrase.size || isLogical(phrase[operand.end]))) {
                for (const std::string& text : scope.quoted) {
                    found.push_back({phrase.with(operand, phrase[operand] + " == " + text), 20});
                }
                found.push_back({phrase.with(operand, phrase[operand] + " == '1'"), 22});
            }
        } else if (phrase[i] == "-" && phrase.isBinary(i) && !phrase.is(i + 1, Token::Kind::Quoted) &&
                   phrase[i + 1] != "1") {
            const Range whole{phrase.leftOf(i).first, phrase.rightOf(i).end};
            found.push_back({phrase.with(whole, (scope.grammar == Grammar::Java ? "Math.abs(" : "abs(") +
                                                    phrase[whole] + ')'),
                             28});
        }
    }
    return found;
}

} // namespace chalkgrid::hints
