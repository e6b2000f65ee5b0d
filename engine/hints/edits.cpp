#include "engine/hints/edits.h"

#include "engine/hints/variants.h"

namespace chalkgrid::hints {

namespace {

/// Of tests that come in a row, one for each side or name, one is easily left out.
std::vector<std::string> withSibling(const Phrase& phrase, const Scope& scope, record::Syntax syntax) {
    constexpr std::size_t most = 24;
    const std::string whole(textOf(phrase.tokens));
    const int any = phrase.find({0, phrase.size}, {"or", "||"});
    const std::string joint(phrase[any < phrase.size ? any : phrase.find({0, phrase.size}, {"and", "&&"})]);
    std::vector<std::string> found;
    for (const Range term : joint.empty() ? std::vector<Range>() : phrase.split({0, phrase.size}, joint)) {
        for (const Variant& variant :
             variantsOf(Phrase(phrase.tokens.subspan(term.first, term.end - term.first)), scope)) {
            const record::Code sibling("", variant.text, syntax);
            const auto isThere = [&](const Token& token) {
                return record::mentions(phrase.tokens, {token.text});
            };
            if (variant.cost >= 22 && variant.cost <= 26 &&
                std::ssize(sibling.tokens()) == term.end - term.first && found.size() < most &&
                std::ranges::all_of(sibling.tokens(), isThere) &&
                whole.find(variant.text) == std::string::npos) {
                found.push_back(phrase.with(term, phrase[term] + ' ' + joint + ' ' + variant.text));
            }
        }
    }
    return found;
}

} // namespace

Edits editsWithin(const Subject& subject, int site) {
    const Site& place = subject.sites()[site];
    if (place.tokens.empty()) {
        return {};
    }
    const Scope scope = subject.scopeOf(place);
    const Phrase phrase(place.tokens);
    const std::string text(textOf(place.tokens));
    const bool isSize = place.kind == Site::Kind::Fixed && place.tokens.data()[-1].text == "[";
    Edits edits;
    for (Variant& variant : variantsOf(phrase, scope)) {
        // An array's size matters only if it is too small, and the rest are too costly to try at random.
        if (place.kind != Site::Kind::Fixed || (variant.cost <= 24 && !isSize)) {
            edits.push_back(subject.editOf(site, std::move(variant.text), variant.cost));
        }
    }
    if (isSize) {
        edits.push_back(subject.editOf(
            site, phrase.size == 1 && phrase.is(0, Token::Kind::Number) ? text + '0' : text + " + 2", 20));
    }
    if (place.kind == Site::Kind::Condition) {
        edits.push_back(subject.editOf(site, (subject.isPython() ? "not (" : "!(") + text + ')', 30));
        for (std::string& longer : withSibling(phrase, scope, subject.syntax)) {
            edits.push_back(subject.editOf(site, std::move(longer), 30));
        }
        for (const bool value : {true, false}) {
            edits.push_back(subject.editOf(site, scope.truth(value), costOfForcing));
        }
    }
    return edits;
}

Edits editsOfShape(const Subject& subject, bool widens, bool initialises) {
    Edits edits;
    for (int site = 0; site < std::ssize(subject.sites()) && !subject.isPython(); ++site) {
        const int file = subject.sites()[site].file;
        if (site > 0 && subject.sites()[site - 1].file == file) {
            continue;
        }
        const record::Code& code = subject.files()[file];
        const auto add = [&](std::string_view old, std::string text, int cost) {
            const auto from = static_cast<std::size_t>(old.data() - code.text.data());
            edits.push_back(
                {{{site, std::move(text), {{from, from + old.size()}}}}, cost, subject.lineAt(file, from)});
        };
        for (const Statement& statement : code.statements()) {
            if (const Tokens body = statement.inlineBody;
                !body.empty() && body.data() == statement.head.data() + statement.head.size() &&
                body.front().text == ";" && (statement.next >= 0 || statement.kind == Statement::Kind::If)) {
                add(body.front().text, "", 10);
            }
            const Phrase head(statement.kind == Statement::Kind::Plain ? statement.head : Tokens());
            const std::vector<Declarator> declared = declaratorsIn(head, {0, head.size - 1});
            if (const int type = head.find({0, head.size}, {"int"});
                widens && !declared.empty() && type < declared.front().name && head[type - 1] != "long") {
                add(head[type], subject.grammar == Grammar::Java ? "long" : "long long", 20);
            }
            for (const Declarator& one : initialises&& code.functionFrom(&statement) != nullptr
                                             ? declared
                                             : std::vector<Declarator>()) {
                if (one.value.first >= one.value.end) {
                    const std::string_view last = head[one.sizes.end - 1];
                    add(last, std::string(last) + (one.type.rank > 0 ? " = {0}" : " = 0"), 10);
                }
            }
        }
    }
    return edits;
}

Edits editsAfter(const Subject& subject, const Edit& first) {
    const Change& change = first.changes.back();
    const Site& site = subject.sites()[change.site];
    Edits edits;
    if (change.span || site.kind == Site::Kind::Fixed) {
        return edits;
    }
    const record::Code changed("", change.text, subject.syntax);
    const std::string_view own = textOf(changed.tokens());
    for (const Variant& variant : variantsOf(Phrase(changed.tokens()), subject.scopeOf(site))) {
        Edit& edit = edits.emplace_back(first);
        edit.changes.back().text.replace(own.data() - changed.text.data(), own.size(), variant.text);
        edit.cost += variant.cost;
    }
    return edits;
}

Edits editsSometimes(const Subject& subject, const Edit& always) {
    const int site = always.changes.front().site;
    const Site& place = subject.sites()[site];
    const Scope scope = subject.scopeOf(place);
    const Phrase phrase(place.tokens);
    const std::string text(textOf(place.tokens));
    const bool widens = always.changes.front().text == scope.truth(true);
    const std::string joint = subject.isPython() ? (widens ? " or " : " and ") : (widens ? " || " : " && ");
    const std::vector<Range> choices = phrase.split({0, phrase.size}, subject.isPython() ? "or" : "||");
    Edits edits;
    const auto add = [&](std::string changed, int cost) {
        edits.push_back(subject.editOf(site, std::move(changed), cost));
        edits.back().isBold = place.kind == Site::Kind::Statement;
    };
    for (const auto& [clause, cost] : clausesFor(phrase, scope)) {
        if (place.kind == Site::Kind::Statement) {
            if (!subject.isPython()) {
                add(place.isSole ? "{ if (" + clause + ") " + text + " }" : "if (" + clause + ") " + text,
                    26 + cost);
            } else if (!place.isSole) {
                add("if " + clause + ": " + text, 26 + cost);
            }
        } else if (widens || choices.size() == 1) {
            add(text + joint + clause, 16 + cost);
        } else {
            add('(' + text + ')' + joint + clause, 16 + cost);
            for (const Range choice : choices.size() <= 3 ? choices : std::vector<Range>()) {
                add(phrase.with(choice, phrase[choice] + joint + clause), 18 + cost);
            }
        }
    }
    return edits;
}

} // namespace chalkgrid::hints
