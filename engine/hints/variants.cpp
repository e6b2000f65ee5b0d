#include "engine/hints/variants.h"

#include "engine/core/text.h"

#include <algorithm>
#include <set>

namespace chalkgrid::hints {
namespace {

struct Swap {
    std::string_view one;
    std::string_view other;
    int cost;
};

/// Each goes both ways.
constexpr std::array<Swap, 16> operatorSwaps{{{"<", "<=", 10},
                                              {">", ">=", 10},
                                              {"<", ">", 18},
                                              {"<=", ">=", 18},
                                              {"==", "!=", 20},
                                              {"<", ">=", 24},
                                              {">", "<=", 24},
                                              {"==", "<=", 26},
                                              {"==", ">=", 26},
                                              {"!=", "<", 28},
                                              {"!=", ">", 28},
                                              {"+", "-", 18},
                                              {"*", "+", 28},
                                              {"/", "%", 26},
                                              {"&&", "||", 18},
                                              {"and", "or", 18}}};
constexpr std::array<Swap, 18> wordSwaps{{{"+=", "-=", 20},
                                          {"++", "--", 18},
                                          {"true", "false", 20},
                                          {"True", "False", 20},
                                          {"min", "max", 18},
                                          {"break", "continue", 15},
                                          {"any", "all", 18},
                                          {"err", "out", 12},
                                          {"cerr", "cout", 12},
                                          {"print", "println", 15},
                                          {"copy", "deepcopy", 12},
                                          {"pop", "popleft", 15},
                                          {"front", "back", 20},
                                          {"first", "second", 20},
                                          {"poll", "peek", 15},
                                          {"x", "y", 20},
                                          {"append", "extend", 22},
                                          {"r", "c", 20}}};

class Varier {

public:
    Varier(const Phrase& phrase, const Scope& scope) : phrase_(phrase), scope_(scope) {}

    Variants all() && {
        for (int i = 0; i < phrase_.size; ++i) {
            if (phrase_.isBinary(i)) {
                varyOperator(i);
            } else if (phrase_.is(i, Token::Kind::Number)) {
                varyNumber(i);
            } else if (phrase_.is(i, Token::Kind::Quoted)) {
                varyQuoted(i);
            } else {
                varyWord(i);
                varyBrackets(i);
            }
            if (phrase_.startsOperand(i)) {
                varyName(i);
                varyOperand(phrase_.operandAt(i));
            }
        }
        return std::move(found_);
    }

private:
    void add(Range range, std::string_view text, int cost) {
        if (range.first < range.end) {
            found_.push_back({phrase_.with(range, text), cost});
        }
    }
    void add(int i, std::string_view text, int cost) { add({i, i + 1}, text, cost); }

    void swap(int i, std::span<const Swap> swaps) {
        for (const auto& [one, other, cost] : swaps) {
            if (phrase_[i] == one || phrase_[i] == other) {
                add(i, phrase_[i] == one ? other : one, cost);
            }
        }
    }

    void varyOperator(int i) {
        swap(i, operatorSwaps);
        const Range left = phrase_.leftOf(i);
        const Range right = phrase_.rightOf(i);
        const int binding = bindingOf(phrase_[i]);
        if (!isComparison(phrase_[i]) && !isAnyOf(phrase_[i], {"<<", ">>"})) {
            const int cost = binding <= bindingOf("&&") ? 24 : right.end == i + 2 ? 18 : 22;
            add({left.first, right.end}, phrase_[left], cost);
            if (bindingOf(phrase_[left.first - 1]) != binding) {
                add({left.first, right.end}, phrase_[right], 26);
            }
        }
        if (isAnyOf(phrase_[i], {"-", "/", "%", "//"})) {
            add({left.first, right.end}, phrase_[right] + ' ' + std::string(phrase_[i]) + ' ' + phrase_[left],
                26);
        }
        // Brackets that were left out.
        if (bindingOf(phrase_[right.end]) > binding || binding == bindingOf("||") ||
            binding == bindingOf("+")) {
            for (int at = right.first; at < right.end; at = phrase_.after(at)) {
                if (phrase_.isBinary(at) && bindingOf(phrase_[at]) == binding + 1) {
                    add({left.first, at}, '(' + phrase_[Range{left.first, at}] + ')', 24);
                }
            }
        }
    }

    void varyWord(int i) {
        const std::string_view word = phrase_[i];
        if (scope_.find(word) == nullptr || phrase_[i - 1] == ".") {
            const bool isPythonsOwn = scope_.isPython() && word == "print";
            swap(i, isPythonsOwn || (word.size() == 1 && phrase_[i - 1] != ".") ? std::span<const Swap>()
                                                                                : wordSwaps);
        }
        if (isAnyOf(word, {"!", "not", "-"}) && i + 1 < phrase_.size) {
            add({i, i + 2}, phrase_[i + 1], phrase_[i + 1] == phrase_[i - 2] ? 40 : 20);
        } else if (word == "in" && scope_.isPython() && phrase_[i - 1] != "not" && phrase_[i - 2] != "for") {
            add(i, "not in", 20);
        } else if (word == "+=") {
            add(i, "=", 22);
        } else if (word == "=" && i == phrase_.find({0, phrase_.size}, {"="})) {
            add(i, "+=", 22);
        }
    }

    void varyBrackets(int i) {
        const int end = phrase_.after(i);
        if (end == i + 1 || !isAnyOf(phrase_[i], {"(", "[", "{"})) {
            return;
        }
        const Range inside{i + 1, end - 1};
        if (const Range next{end + 1, phrase_.after(end) - 1};
            phrase_[i] == "[" && phrase_[end] == "[" && next.first < next.end) {
            add({inside.first, next.end}, phrase_[next] + "][" + phrase_[inside], 18);
        }
        const std::vector<Range> items = phrase_.split(inside, ",");
        const bool isCall = phrase_.is(i - 1, Token::Kind::Name) && phrase_[i - 1] != "in";
        for (std::size_t k = 0; k + 1 < items.size() && items.size() <= 12; ++k) {
            if (!phrase_.is(items[k].first, Token::Kind::Quoted)) {
                add({items[k].first, items[k + 1].end}, phrase_[items[k + 1]] + ", " + phrase_[items[k]], 24);
            }
            if (scope_.isPython() && (!isCall || isAnyOf(phrase_[i - 1], {"print", "range", "max", "min"}))) {
                add({items[k].first, items[k + 1].end}, phrase_[items[k + 1]], 28);
                add({items[k].first, items[k + 1].end}, phrase_[items[k]], 28);
            }
        }
    }

    void varyNumber(int i) {
        const std::optional<int> digits = integerOf(phrase_[i]);
        if (!digits || phrase_[i - 1] == "." || phrase_[i + 1] == ".") {
            return;
        }
        const bool isNegative = phrase_[i - 1] == "-" && !phrase_.isBinary(i - 1);
        const Range range{isNegative ? i - 1 : i, i + 1};
        const long long value = isNegative ? -*digits : *digits;
        const bool isAdded = phrase_.isBinary(i - 1) && bindingOf(phrase_[i - 1]) == bindingOf("+");
        const bool isIndex = phrase_[i - 1] == "[" && !scope_.isPython();
        const bool isStart = phrase_[range.first - 1] == "=" || range.first == 0;
        std::set<long long> tried{value};
        const auto offer = [&](long long other, int cost) {
            if (tried.insert(other).second && !(isAdded && other <= 0) && !(isIndex && other < 0)) {
                add(range, std::to_string(other), cost);
            }
        };
        offer(value + 1, 16);
        offer(value - 1, 16);
        offer(-value, phrase_.isBinary(range.first - 1) && !isComparison(phrase_[range.first - 1]) ? 40 : 18);
        offer(0, 24);
        offer(value + 2, 30);
        offer(value - 2, 30);
        if (value >= 5 && value < 1'000'000) {
            offer(10 * value, 22);
        }
        if (isStart) {
            offer(1'000'000, 30);
            offer(-1'000'000, 30);
        }
        for (const std::string& number : scope_.numbers) {
            offer(integerOf(number).value_or(0), 32);
        }
        for (int left = 6; const Name* name : scope_.names) {
            if (name->type == Type{"int"} && left-- > 0) {
                add(range, name->text, 32);
            }
        }
    }

    void varyQuoted(int i) {
        const std::string word(phrase_[i]);
        const std::string quote = word.substr(0, 1);
        if (word.size() < 2 || word.size() > 60 || word.starts_with(quote + quote + quote)) {
            return;
        }
        const std::string inner = word.substr(1, word.size() - 2);
        for (const std::string& other : scope_.quoted) {
            if (scope_.isPython() || other[0] == word[0]) {
                add(i, other, 26);
            }
        }
        if (quote == "'" && !scope_.isPython()) {
            return;
        }
        const std::string end = inner.ends_with("\\n") ? "\\n" : "";
        const std::string bare = inner.substr(0, inner.size() - end.size());
        for (const std::string& answer : scope_.answers) {
            // A word that no answer has is likely to be misspelt.
            add(i, quote + answer + end + quote,
                std::ranges::count(scope_.answers, bare) == 0 && bare.size() > 1 ? 14 : 26);
        }
        if (bare.ends_with(' ') || bare.starts_with(' ')) {
            add(i, quote + std::string(trimmed(bare)) + end + quote, 20);
        } else if (end.empty()) {
            add(i, quote + inner + ' ' + quote, 20);
        }
        add(i, quote + (end.empty() ? inner + "\\n" : bare) + quote, 22);
    }

    /// With every such name changed, and `other` too if they change places.
    [[nodiscard]] std::string renamed(std::string_view name, std::string_view other, bool exchanges) const {
        std::string text;
        const char* from = phrase_[0].data();
        for (int i = 0; i < phrase_.size; ++i) {
            if (phrase_.startsOperand(i) && (phrase_[i] == name || (exchanges && phrase_[i] == other))) {
                text.append(from, phrase_[i].data()) += phrase_[i] == name ? other : name;
                from = phrase_[i].data() + phrase_[i].size();
            }
        }
        return text.append(from, phrase_[phrase_.size - 1].data() + phrase_[phrase_.size - 1].size());
    }

    void varyName(int i) {
        const Name* own = scope_.find(phrase_[i]);
        if (own == nullptr || phrase_[i + 1] == "(") {
            return;
        }
        const auto count = [&](std::string_view name) {
            return std::ranges::count(phrase_.tokens, name, &Token::text);
        };
        const bool isFirst = named_.insert(own).second;
        for (int left = 12; const Name* other : scope_.names) {
            const bool fits = other->type == own->type ||
                              (scope_.isPython() && other->type.rank == 0 && own->type.rank == 0);
            // Not a = a, a - a or a < a.
            const bool isBeside =
                (phrase_[i - 2] == other->text &&
                 isAnyOf(phrase_[i - 1], {"=", "-", "<", ">", "==", "!="})) ||
                (phrase_[i + 2] == other->text && isAnyOf(phrase_[i + 1], {"-", "<", ">", "==", "!="}));
            if (other->text == own->text || !fits || left-- <= 0) {
                continue;
            }
            // Those that are declared together, or as long, are the ones that get mixed up.
            const int cost =
                (other->origin == own->origin ? 22 : 25) + (other->text.size() == own->text.size() ? 0 : 3);
            add(i, other->text, isBeside ? 40 : cost);
            if (isFirst && count(own->text) > 1) {
                found_.push_back({renamed(own->text, other->text, false), cost + 1});
            }
            if (isFirst && count(other->text) > 0 && !named_.contains(other)) {
                found_.push_back({renamed(own->text, other->text, true), cost});
            }
        }
    }

    void varyOperand(Range operand) {
        const std::string_view before = phrase_[operand.first - 1];
        const std::string_view after = phrase_[operand.end];
        const Type type = scope_.typeOf(phrase_, operand);
        const std::string text = phrase_[operand];
        if (record::isAssignment(after) || isAnyOf(before, {"++", "--", ">>", "for"}) ||
            (before == "&" && !phrase_.isBinary(operand.first - 1)) || (operand.first == 0 && after == ";")) {
            return;
        }
        for (const Scope::Operand& other : scope_.operands) {
            if (other.type == type) {
                add(operand, other.text, 34);
            }
        }
        for (int left = 6; const Name* name : scope_.names) {
            if (operand.end > operand.first + 1 && name->type == type && left-- > 0) {
                add(operand, name->text, 34);
            }
        }
        if (!type.isCountable()) {
            return;
        }
        const bool needsBrackets = bindingOf(before) > bindingOf("+") || bindingOf(after) > bindingOf("+") ||
                                   before == "-" || before == "!" ||
                                   phrase_.is(operand.end + 1, Token::Kind::Quoted);
        // Elsewhere the same is done to the next term.
        if (needsBrackets || (!isComparison(after) && bindingOf(after) != bindingOf("+"))) {
            for (const char* step : {" + 1", " - 1"}) {
                add(operand, needsBrackets ? '(' + text + step + ')' : text + step, 22);
            }
        }
        if (before == "[" && operand.end == operand.first + 1) {
            add(operand, "0", 32);
        }
    }

    const Phrase& phrase_;
    const Scope& scope_;
    std::set<const Name*> named_;
    Variants found_;
};

} // namespace

Variants variantsOf(const Phrase& phrase, const Scope& scope) {
    Variants all = Varier(phrase, scope).all();
    std::ranges::move(idiomsOf(phrase, scope), std::back_inserter(all));
    std::ranges::stable_sort(all, {}, &Variant::cost);
    std::set<std::string> seen{std::string(textOf(phrase.tokens))};
    std::erase_if(all, [&](const Variant& one) { return !seen.insert(one.text).second; });
    return all;
}

Variants clausesFor(const Phrase& phrase, const Scope& scope) {
    Variants clauses;
    const auto addChanged = [&](const std::string& text, int cost, int mostCost) {
        const record::Code clause("", text, {.lineComment = scope.isPython() ? "#" : "//"});
        for (const Variant& variant : variantsOf(Phrase(clause.tokens()), scope)) {
            if (variant.cost <= mostCost) {
                clauses.push_back({variant.text, cost + variant.cost / 2});
            }
        }
    };
    for (const std::string& comparison : scope.comparisons) {
        clauses.push_back({comparison, 12});
        addChanged(comparison, 8,
                   phrase[Range{0, phrase.size}].find(comparison) == std::string::npos ? 20 : 28);
    }
    std::vector<std::string> terms;
    for (const Name* name : scope.names) {
        if (name->type.isCountable() && terms.size() < 8) {
            terms.emplace_back(name->text);
        } else if (name->type.rank == 0 && isAnyOf(name->type.base, {"bool", "boolean"})) {
            clauses.push_back({std::string(name->text), 12});
            clauses.push_back({(scope.isPython() ? "not " : "!") + std::string(name->text), 12});
        }
    }
    for (const Scope::Operand& operand : scope.operands) {
        if (operand.type.isCountable() && terms.size() < 11) {
            terms.push_back(operand.text);
        }
    }
    for (std::size_t i = 0; i < terms.size(); ++i) {
        for (const char* test :
             {" == 0", " != 0", " > 1", " == 1", " < 0", " >= 0", " % 2 == 0", " % 2 != 0"}) {
            clauses.push_back({terms[i] + test, test[1] == '%' ? 26 : 20});
        }
        for (std::size_t j = 0; j < terms.size(); ++j) {
            for (const char* sign : {" == ", " != ", " < ", " >= "}) {
                if (i < j || (i > j && sign[1] != '=' && sign[1] != '!')) {
                    clauses.push_back({terms[i] + sign + terms[j], 22});
                }
            }
            if (i < 4 && i != j && j < 8) {
                clauses.push_back({terms[i] + " != " + terms[j] + " - 1", 26});
            }
        }
    }
    std::ranges::stable_sort(clauses, {}, &Variant::cost);
    std::set<std::string> seen;
    std::erase_if(clauses, [&](const Variant& one) { return !seen.insert(one.text).second; });
    return clauses;
}

} // namespace chalkgrid::hints
