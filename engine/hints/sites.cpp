// Where in a file edits can go.
#include "engine/hints/subject.h"

#include <algorithm>

namespace chalkgrid::hints {
namespace {

class SiteFinder {
    using Kind = Site::Kind;

public:
    SiteFinder(const record::Code& code, Grammar grammar)
        : code_(code), grammar_(grammar), all_(code.tokens()) {}

    std::vector<Site> find() && {
        for (const Statement& statement : code_.statements()) {
            statement_ = &statement;
            const auto first = static_cast<int>(statement.head.data() - all_.tokens.data());
            head_ = {first, first + static_cast<int>(statement.head.size())};
            grammar_ == Grammar::Python ? addIndented() : addBraced();
        }
        for (int i = 0; i < all_.size && statement_ != nullptr; ++i) {
            if (all_[i] == "#" && all_[i + 1] == "define" && all_.is(i + 3, Token::Kind::Number)) {
                statement_ = &code_.statements().front();
                add(Kind::Fixed, {i + 3, i + 4});
            }
        }
        std::ranges::stable_sort(sites_, {}, [](const Site& site) { return std::pair(site.from, site.to); });
        return std::move(sites_);
    }

private:
    [[nodiscard]] std::size_t offsetOf(int token) const { return all_[token].data() - code_.text.data(); }
    [[nodiscard]] Range rangeOf(Tokens tokens) const {
        const auto first = static_cast<int>(tokens.empty() ? 0 : tokens.data() - all_.tokens.data());
        return {first, first + static_cast<int>(tokens.size())};
    }
    [[nodiscard]] bool mentions(Range range, std::initializer_list<std::string_view> words) const {
        return record::mentions(all_.tokens.subspan(range.first, range.end - range.first), words);
    }

    void add(Kind kind, Range range, bool isSole = false) {
        constexpr int mostTokens = 300;
        if (range.first < range.end && range.end - range.first <= mostTokens && !mentions(range, {"#"})) {
            sites_.push_back({.kind = kind,
                              .from = offsetOf(range.first),
                              .to = offsetOf(range.end - 1) + all_[range.end - 1].size(),
                              .tokens = all_.tokens.subspan(range.first, range.end - range.first),
                              .statement = statement_,
                              .isSole = isSole});
        }
    }

    void addGap(std::size_t offset, bool isLast) {
        sites_.push_back(
            {.kind = Kind::Gap, .from = offset, .to = offset, .statement = statement_, .isLast = isLast});
    }

    [[nodiscard]] bool isJump() const {
        return isAnyOf(all_[head_.first], {"return", "break", "continue", "throw", "goto", "raise"});
    }

    void addIndented() {
        const std::string_view word = all_[head_.first];
        if (isAnyOf(word, {"import", "from", "@", "def", "class", "global", "nonlocal"})) {
            return;
        }
        if (!isAnyOf(word, {"else", "elif", "except", "finally"})) {
            addGap(offsetOf(head_.first), false);
        }
        if (statement_->kind == Statement::Kind::Plain) {
            add(Kind::Statement, head_);
        } else if (statement_->kind == Statement::Kind::EachLoop) {
            add(Kind::Value, {all_.find(head_, {"in"}) + 1, head_.end - 1});
        }
        add(Kind::Condition, rangeOf(statement_->test));
        add(Kind::Statement, rangeOf(statement_->inlineBody), true);
        if (statement_->next < 0 && !isJump()) {
            const Tokens last = code_.line(statement_->lastLine);
            const std::size_t end =
                last.empty() ? 0 : offsetOf(rangeOf(last).end - 1) + last.back().text.size();
            if (end > 0) {
                addGap(std::min(code_.text.find_first_of("\r\n", end), code_.text.size()), true);
            }
        }
    }

    void addValue(Kind kind, Range value) {
        const int brace = all_.find(value, {"{"});
        if (brace < value.end && !mentions(value, {";", "->"})) {
            for (const Range item : all_.split({brace + 1, all_.after(brace) - 1}, ",")) {
                addValue(kind, item);
            }
        } else if (brace == value.end && !mentions(value, {"->", "{"})) {
            add(kind, value);
        }
    }

    /// Whether it is a declaration.
    bool addDeclaration(Range range, bool isLocal) {
        const std::vector<Declarator> declared = declaratorsIn(all_, range);
        for (const Declarator& one : declared) {
            const bool isLiteral =
                one.value.end - one.value.first == 1 && !all_.is(one.value.first, Token::Kind::Name);
            const bool isFixed =
                (grammar_ == Grammar::C && (!isLocal || all_[range.first] == "static")) ||
                mentions(range, {"constexpr"}) ||
                (isLiteral && (mentions(range, {"const", "final"}) || all_[one.sizes.first] == "["));
            addValue(isFixed ? Kind::Fixed : Kind::Value, one.value);
            for (int at = one.sizes.first; at < one.sizes.end; at = all_.after(at)) {
                for (const Range size : all_.split({at + 1, all_.after(at) - 1}, ",")) {
                    if (all_[at] == "[" || (isLocal && grammar_ == Grammar::Cpp)) {
                        addValue(all_[at] == "[" ? Kind::Fixed : Kind::Value, size);
                    }
                }
            }
        }
        return !declared.empty() || isAnyOf(all_[range.first], {"auto", "decltype", "const", "static",
                                                                "struct", "int", "char", "bool", "long"});
    }

    void addHeadOfFor() {
        const Range inside{head_.first + 2, head_.end - 1};
        const std::vector<Range> parts = all_.split(inside, ";");
        if (statement_->kind != Statement::Kind::Loop || parts.empty()) {
            return;
        }
        if (!addDeclaration(parts.front(), true)) {
            for (const Range part : all_.split(parts.front(), ",")) {
                addValue(Kind::Value, {all_.find(part, {"="}) + 1, part.end});
            }
        }
        for (const Range part : parts.size() == 3 ? all_.split(parts[2], ",") : std::vector<Range>()) {
            add(Kind::Step, part);
        }
    }

    void addGapsInBraces(const Statement& block) {
        const int open = rangeOf(block.head).end;
        const bool endsDo = block.head.front().text == "do" && statement_->next < 0;
        if (all_[open] != "{" || block.head.front().text == "switch" ||
            block.kind == Statement::Kind::Plain || endsDo) {
            return;
        }
        if (isAnyOf(all_[head_.first - 1], {"{", "}", ";"}) &&
            !isAnyOf(all_[head_.first], {"else", "catch", "finally", "super", "this"})) {
            addGap(offsetOf(head_.first), false);
        }
        if (statement_->next < 0 && !isJump() && all_[all_.after(open) - 1] == "}") {
            addGap(offsetOf(all_.after(open) - 1), true);
        }
    }

    void addBraced() {
        const Statement* block = code_.parentOf(*statement_);
        const bool isLocal = code_.functionFrom(block) != nullptr;
        if (isLocal) {
            addGapsInBraces(*block);
        }
        if (statement_->kind == Statement::Kind::Plain) {
            const bool isSimple = all_[head_.end - 1] == ";" &&
                                  !mentions({head_.first, head_.end - 1}, {";"}) &&
                                  !mentions(head_, {"if", "for", "while", "typedef", "using", "import",
                                                    "package", "class", "enum", "super"}) &&
                                  !(all_[head_.first] == "this" && all_[head_.first + 1] == "(");
            if (isSimple && !addDeclaration({head_.first, head_.end - 1}, isLocal) && isLocal) {
                add(Kind::Statement, head_, isAnyOf(all_[head_.first - 1], {")", "else", "do", "->"}));
            }
            return;
        }
        if (!isLocal) {
            return;
        }
        if (all_[head_.first] == "for") {
            addHeadOfFor();
        }
        // Java knows which variables these set, and that the first never ends.
        const Range test = rangeOf(statement_->test);
        if ((statement_->kind == Statement::Kind::If || statement_->kind == Statement::Kind::Loop) &&
            all_[head_.first] != "do" &&
            !(grammar_ == Grammar::Java && (all_[test] == "true" || mentions(test, {"instanceof"})))) {
            add(Kind::Condition, test);
        }
    }

    const record::Code& code_;
    Grammar grammar_;
    Phrase all_;
    const Statement* statement_ = nullptr;
    Range head_;
    std::vector<Site> sites_;
};

} // namespace

std::vector<Site> sitesIn(const record::Code& code, Grammar grammar) {
    return SiteFinder(code, grammar).find();
}

} // namespace chalkgrid::hints
