#include "engine/hints/subject.h"

#include <algorithm>

namespace chalkgrid::hints {
namespace {

void addOnce(std::vector<std::string>& list, std::string_view text, std::size_t most) {
    if (list.size() < most && std::ranges::count(list, text) == 0) {
        list.emplace_back(text);
    }
}

/// Takes from a neighbour what would compile in the scope.
void borrow(Scope& scope, const Phrase& phrase, const std::vector<Name>& all) {
    const auto fits = [&](Range range) {
        for (int i = range.first; i < range.end; ++i) {
            if (isAnyOf(phrase[i], {"++", "--", "=", "input", "scanf", "pop", "popleft"}) ||
                phrase[i].starts_with("next") ||
                (phrase.startsOperand(i) && scope.find(phrase[i]) == nullptr &&
                 std::ranges::count(all, phrase[i], &Name::text) > 0)) {
                return false;
            }
        }
        return true;
    };
    for (int i = 0; i < phrase.size; ++i) {
        if (phrase.is(i, Token::Kind::Number) && phrase[i - 1] != "." && phrase[i + 1] != ".") {
            addOnce(scope.numbers, phrase[i], 5);
        } else if (phrase.is(i, Token::Kind::Quoted) && phrase[i].size() < 40 &&
                   phrase[i].find('%') == std::string_view::npos) {
            addOnce(scope.quoted, phrase[i], 8);
        } else if (phrase.isBinary(i) && isComparison(phrase[i])) {
            if (const Range whole{phrase.leftOf(i).first, phrase.rightOf(i).end}; fits(whole)) {
                addOnce(scope.comparisons, phrase[whole], 12);
            }
        } else if (const Range operand = phrase.operandAt(i);
                   phrase.startsOperand(i) && operand.end > i + 1 && scope.operands.size() < 8) {
            const Scope::Operand one{phrase[operand], scope.typeOf(phrase, operand)};
            if (!one.type.base.empty() && one.text.size() < 30 && fits(operand) &&
                std::ranges::count(scope.operands, one.text, &Scope::Operand::text) == 0) {
                scope.operands.push_back(one);
            }
        }
    }
}

} // namespace

Subject::Subject(const Workshop& workshop, std::vector<std::string> answers)
    : grammar(workshop.grammar), syntax(workshop.syntax), answers_(std::move(answers)) {
    for (int file = 0; file < std::ssize(workshop.files); ++file) {
        const record::Code& code = files_.emplace_back("", workshop.files[file], syntax);
        names_.push_back(namesIn(code, grammar));
        std::vector<std::size_t>& starts = lineStarts_.emplace_back(1);
        for (std::size_t at = 0; (at = code.text.find('\n', at)) != std::string::npos;) {
            starts.push_back(++at);
        }
        const int base = file * linesAFile;
        for (Site site : sitesIn(code, grammar)) {
            const Statement* block = code.parentOf(*site.statement);
            site.file = file;
            site.line = site.isLast ? base + site.statement->lastLine : lineAt(file, site.from);
            site.runsWith =
                site.kind == Site::Kind::Fixed || (site.kind == Site::Kind::Gap && block == nullptr)
                    ? std::pair(0, linesAFile * static_cast<int>(mostFiles))
                : site.kind == Site::Kind::Gap
                    ? std::pair(base + std::min(block->headEnd + 1, site.statement->firstLine),
                                base + block->lastLine)
                    : std::pair(isPython() ? base + site.statement->firstLine : site.line,
                                lineAt(file, site.to));
            sites_.push_back(site);
        }
    }
}

int Subject::lineAt(int file, std::size_t offset) const {
    return file * linesAFile +
           static_cast<int>(std::ranges::upper_bound(lineStarts_[file], offset) - lineStarts_[file].begin());
}

Scope Subject::scopeOf(const Site& site) const {
    constexpr std::size_t mostNeighbours = 60;
    const record::Code& code = files_[site.file];
    const char* here = code.text.data() + site.from;
    const Statement* inner = site.kind == Site::Kind::Gap ? code.parentOf(*site.statement) : site.statement;
    const Statement* function = code.functionFrom(inner);
    Scope scope{.grammar = grammar, .answers = answers_};
    for (const Name& name : names_[site.file]) {
        const Statement* block = inner;
        while (block != nullptr && block != name.block) {
            block = code.parentOf(*block);
        }
        const bool isOfOtherPart = function != nullptr && code.functionFrom(name.block) != function &&
                                   (isPython() || grammar == Grammar::Java);
        const bool isItsOwn = name.origin == site.statement && site.kind == Site::Kind::Value &&
                              name.firstValue == textOf(site.tokens);
        if (block == name.block && (name.text.data() <= here || isOfOtherPart) && !isItsOwn) {
            scope.names.push_back(&name);
        }
    }
    std::ranges::stable_sort(scope.names, {}, [&](const Name* name) {
        return std::pair(code.functionFrom(name->block) != function, std::abs(name->text.data() - here));
    });
    std::vector<const Site*> neighbours;
    for (const Site& other : sites_) {
        if (other.file == site.file && !other.tokens.empty() &&
            code.functionFrom(other.statement) == function) {
            neighbours.push_back(&other);
        }
    }
    std::ranges::stable_sort(neighbours, {},
                             [&](const Site* other) { return std::abs(other->line - site.line); });
    for (std::size_t i = 0; i < std::min(neighbours.size(), mostNeighbours); ++i) {
        borrow(scope, Phrase(neighbours[i]->tokens), names_[site.file]);
    }
    return scope;
}

Edit Subject::editOf(int site, std::string text, int cost) const {
    const Site& place = sites_[site];
    const std::string_view own = textOf(place.tokens);
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(own, text).in1 - own.begin());
    // Reading a board the other way round makes up for many a fault, and is seldom the fault itself.
    const bool reads = record::mentions(place.tokens, {"scanf", "cin", "input", "next", "nextInt"});
    return {{{site, std::move(text)}},
            cost + (reads && cost != costOfForcing ? 5 : 0),
            place.kind == Site::Kind::Gap ? place.line : lineAt(place.file, place.from + same)};
}

std::string Subject::edited(const Edit& edit) const {
    std::vector<std::pair<std::pair<std::size_t, std::size_t>, const std::string*>> parts;
    for (const Change& change : edit.changes) {
        parts.emplace_back(change.span.value_or(std::pair(sites_[change.site].from, sites_[change.site].to)),
                           &change.text);
    }
    std::ranges::sort(parts, std::greater());
    std::string text = files_[fileOf(edit)].text;
    for (const auto& [span, replacement] : parts) {
        text.replace(std::min(span.first, text.size()), span.second - span.first, *replacement);
    }
    return text;
}

Texts Subject::allEdited(const Edit& edit) const {
    Texts texts;
    for (const record::Code& code : files_) {
        texts.push_back(std::ssize(texts) == fileOf(edit) ? edited(edit) : code.text);
    }
    return texts;
}

} // namespace chalkgrid::hints
