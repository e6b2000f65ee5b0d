// Edits of whole statements: one too many, one too few, or one in the wrong place.
#include "engine/hints/edits.h"

#include <algorithm>
#include <set>

namespace chalkgrid::hints {
namespace {

bool isPrinting(Tokens tokens) {
    return record::mentions(tokens, {"print", "println", "printf", "puts", "putchar", "cout", "freopen"});
}

class StatementEditor {
public:
    StatementEditor(const Subject& subject, int site)
        : subject_(subject), index_(site), site_(subject.sites()[site]), code_(subject.files()[site_.file]),
          statement_(*site_.statement), block_(code_.parentOf(statement_)), scope_(subject.scopeOf(site_)),
          end_(subject.isPython() ? "" : ";") {}

    Edits all() && {
        if (site_.kind == Site::Kind::Gap) {
            addResets();
            addJumps();
            addProgress();
            addCopies();
            addUndoing();
            subject_.isPython() ? addIndentation() : addMoveAcrossBrace();
        } else if (site_.kind == Site::Kind::Statement) {
            addForStatement();
        }
        if (subject_.isPython() && site_.kind == Site::Kind::Condition) {
            addForPythonsTest();
        }
        return std::move(edits_);
    }

private:
    [[nodiscard]] std::size_t offsetOf(const Statement& one) const {
        return one.head.front().text.data() - code_.text.data();
    }
    [[nodiscard]] std::size_t startOfLine(std::size_t offset) const {
        return offset == 0 ? 0 : code_.text.rfind('\n', offset - 1) + 1;
    }
    [[nodiscard]] std::string indentAt(std::size_t offset) const {
        const std::size_t start = startOfLine(offset);
        return code_.text.substr(start, code_.text.find_first_not_of(" \t", start) - start);
    }
    [[nodiscard]] std::string indentOf(const Statement& one) const { return indentAt(offsetOf(one)); }
    [[nodiscard]] int lineOf(const Statement& one) const { return site_.file * linesAFile + one.firstLine; }
    [[nodiscard]] bool isFirst() const {
        return !site_.isLast && block_ != nullptr && block_ + 1 == &statement_;
    }
    [[nodiscard]] const Statement* previous() const {
        const auto found =
            std::ranges::find(code_.statements(), &statement_ - code_.statements().data(), &Statement::next);
        return found == code_.statements().end() ? nullptr : &*found;
    }
    /// -1 if it has none.
    [[nodiscard]] int siteOf(const Statement* one, Site::Kind kind, bool isLast = false) const {
        const auto found = std::ranges::find_if(subject_.sites(), [&](const Site& site) {
            return site.statement == one && site.kind == kind && site.isLast == isLast;
        });
        return found == subject_.sites().end() ? -1 : static_cast<int>(found - subject_.sites().begin());
    }
    /// The sites in a block or, for null, in the file.
    [[nodiscard]] std::vector<const Site*> sitesWithin(const Statement* outer, Site::Kind kind) const {
        std::vector<const Site*> found;
        for (const Site& site : subject_.sites()) {
            if (site.file == site_.file && site.kind == kind &&
                (outer == nullptr || outer->covers(site.statement->firstLine))) {
                found.push_back(&site);
            }
        }
        std::ranges::stable_sort(found, {},
                                 [&](const Site* site) { return std::abs(site->line - site_.line); });
        return found;
    }
    [[nodiscard]] bool compilesHere(const Site& other) const {
        const Scope theirs = subject_.scopeOf(other);
        return std::ranges::all_of(other.tokens, [&](const Token& token) {
            return theirs.find(token.text) == nullptr || scope_.find(token.text) != nullptr;
        });
    }

    /// What a gap becomes with a statement in it.
    [[nodiscard]] std::string filled(const std::string& text) const {
        const std::string indent = indentOf(statement_);
        if (!site_.isLast) {
            return text + '\n' + indent;
        }
        const std::string outer = indentAt(site_.from);
        return subject_.isPython()
                   ? '\n' + indent + text
                   : indent.substr(std::min(outer.size(), indent.size())) + text + '\n' + outer;
    }

    Edit* insert(const std::string& text, int cost) {
        if (!inserted_.insert(text).second) {
            return nullptr;
        }
        Edit& edit = edits_.emplace_back(subject_.editOf(index_, filled(text), cost));
        edit.deed = Deed::AddsBeside;
        edit.isBold = true;
        return &edit;
    }

    void addResets() {
        const Statement* loop = isFirst() && block_->isLoop() ? block_ : nullptr;
        const bool isBeforeLoop =
            !site_.isLast && statement_.isLoop() && code_.functionFrom(block_) != block_;
        const Statement* changing = loop != nullptr                                          ? loop
                                    : isBeforeLoop                                           ? &statement_
                                    : isFirst() && block_->kind == Statement::Kind::Function ? block_
                                                                                             : nullptr;
        std::set<std::string_view> changed;
        for (const Site* site : changing == nullptr ? std::vector<const Site*>()
                                                    : sitesWithin(changing, Site::Kind::Statement)) {
            changed.insert(
                site->tokens[isAnyOf(site->tokens.front().text, {"++", "--"}) && site->tokens.size() > 1 ? 1
                                                                                                         : 0]
                    .text);
        }
        for (const Name* name : scope_.names) {
            if (!changed.contains(name->text) || name->origin == nullptr || name->origin == changing) {
                continue;
            }
            const std::string text(name->text);
            if (subject_.isPython() && changing->kind == Statement::Kind::Function) {
                insert("global " + text, 14);
                continue;
            }
            const bool isPlain = !name->firstValue.empty() && !name->firstValue.starts_with('{') &&
                                 name->firstValue.find("input") == std::string::npos;
            Edit* edit = insert(
                isPlain || subject_.isPython() ? text + " = " + (isPlain ? name->firstValue : "0") + end_
                : name->type.isCountable()     ? text + " = 0;"
                : name->type.rank == 0 && name->type.base.starts_with("bool")
                    ? text + " = " + scope_.truth(false) + ';'
                : subject_.grammar == Grammar::C ? "memset(" + text + ", 0, sizeof " + text + ");"
                                                 : text + ".clear();",
                18);
            // Where nothing else needs it, it is the first value that stands in the wrong place.
            if (edit != nullptr && isPlain && loop != nullptr &&
                std::ranges::all_of(code_.tokens(), [&](const Token& token) {
                    return token.text != name->text || token.text.data() == name->text.data() ||
                           loop->covers(subject_.lineAt(site_.file, token.text.data() - code_.text.data()) %
                                        linesAFile);
                })) {
                *edit = {edit->changes, 14, lineOf(*name->origin), Deed::Moves, true};
            }
        }
    }

    void addJumps() {
        if (!site_.isLast || block_ == nullptr) {
            return;
        }
        if (block_->kind != Statement::Kind::Function && code_.loopFrom(block_) != nullptr) {
            insert("break" + end_, 26);
            insert("continue" + end_, 28);
        }
        const Statement* function = code_.functionFrom(block_);
        if (function == nullptr) {
            insert("exit()", 26);
            return;
        }
        const bool isVoid = record::mentions(function->head, {"void"});
        if (block_ != function && (isVoid || subject_.isPython())) {
            insert("return" + end_, 24);
        }
        if (isVoid || (block_ == function && subject_.grammar == Grammar::Java)) {
            return;
        }
        for (const Site* site : sitesWithin(function, Site::Kind::Statement)) {
            if (site->tokens.front().text == "return" && compilesHere(*site)) {
                insert(std::string(textOf(site->tokens)), 24);
            }
        }
        if (block_ == function) {
            insert("return " + scope_.truth(true) + end_, 18);
            insert("return " + scope_.truth(false) + end_, 18);
            for (int left = 5; const Name* name : scope_.names) {
                if (left-- > 0) {
                    insert("return " + std::string(name->text) + end_, 18);
                }
            }
        }
    }

    /// What brings a loop or a search nearer to its end.
    void addProgress() {
        const Statement* loop = code_.loopFrom(block_);
        for (const Token& token : loop != nullptr && loop == block_ && loop->head.front().text == "while"
                                      ? loop->test
                                      : Tokens()) {
            const Name* name = scope_.find(token.text);
            const std::string text(token.text);
            if (name != nullptr && name->type.isCountable() && site_.isLast) {
                insert(text + (subject_.isPython() ? " += 1" : "++;"), 16);
                insert(text + (subject_.isPython() ? " -= 1" : "--;"), 18);
            } else if (name != nullptr && !name->type.isCountable()) {
                insert(text + (subject_.grammar == Grammar::Java ? ".remove();" : ".pop()" + end_), 16);
                if (subject_.isPython()) {
                    insert(text + ".pop(0)", 16);
                }
            }
        }
        // A cell that is tested, and never marked.
        for (int left = 2; const Scope::Operand& operand : scope_.operands) {
            if (operand.type.rank == 0 && operand.text.ends_with(']') &&
                (isFirst() || statement_.isLoop() || site_.isLast) && left-- > 0) {
                const bool isNumber = subject_.grammar == Grammar::Java && operand.type.base == "int";
                insert(operand.text + " = " + (isNumber ? "1" : scope_.truth(true)) + end_, 34);
                for (int pieces = 2; const std::string& text : scope_.quoted) {
                    if (text.size() == 3 && pieces-- > 0) {
                        insert(operand.text + " = " + text + end_, 36);
                    }
                }
            }
        }
        if (site_.isLast && block_ != nullptr && block_->isLoop() && statement_.isLoop()) {
            constexpr std::array lineEnds{"printf(\"\\n\");", "std::cout << \"\\n\";",
                                          "System.out.println();", "print()"};
            insert(lineEnds[static_cast<int>(subject_.grammar)], 20);
        }
    }

    /// A search that tries a cell must give it back.
    void addUndoing() {
        const Statement* function = code_.functionFrom(block_);
        if (function == nullptr || !(site_.isLast || statement_.head.front().text == "return")) {
            return;
        }
        for (int left = 2; const Site* site : sitesWithin(function, Site::Kind::Statement)) {
            const Phrase phrase(site->tokens);
            const Range cell = phrase.operandAt(0);
            if (site->from < site_.from && phrase[1] == "[" && phrase[cell.end] == "=" && left > 0 &&
                compilesHere(*site)) {
                --left;
                const auto kept = std::ranges::find(scope_.names, phrase[cell], &Name::firstValue);
                insert(phrase[cell] + " = " +
                           (kept != scope_.names.end() ? std::string((*kept)->text) : scope_.truth(false)) +
                           end_,
                       20);
            }
        }
    }

    void addCopies() {
        if (!isFirst() && !site_.isLast) {
            return;
        }
        for (int left = 6;
             const Site* site : sitesWithin(code_.functionFrom(block_), Site::Kind::Statement)) {
            if (site->statement->parent != statement_.parent && site->tokens.size() < 30 &&
                !isAnyOf(site->tokens.front().text,
                         {"return", "break", "continue", "pass", "scanf", "cin"}) &&
                left > 0 && compilesHere(*site)) {
                left -= insert(std::string(textOf(site->tokens)), 36) != nullptr ? 1 : 0;
            }
        }
    }

    [[nodiscard]] std::string nothing(const Site& site) const {
        return subject_.isPython() ? "pass" : site.isSole ? "{}" : "";
    }

    void moveHere(const Statement* moved, int cost) {
        const int from = siteOf(moved, Site::Kind::Statement);
        if (from >= 0 && moved->kind == Statement::Kind::Plain && compilesHere(subject_.sites()[from])) {
            edits_.push_back({{{from, nothing(subject_.sites()[from])},
                               {index_, filled(std::string(textOf(moved->head)))}},
                              cost,
                              lineOf(*moved),
                              Deed::Moves,
                              true});
        }
    }

    /// The gap takes the statement from the other side of a neighbouring brace.
    void addMoveAcrossBrace() {
        if (site_.isLast && block_ != nullptr && block_->kind != Statement::Kind::Function &&
            block_->next >= 0) {
            moveHere(&code_.statements()[block_->next], 22);
        }
        const Statement* before = site_.isLast ? &statement_ : previous();
        for (const Statement& inner : code_.statements()) {
            if (before != nullptr && code_.parentOf(inner) == before && inner.next < 0) {
                moveHere(&inner, 22);
            }
        }
        addMoveOfNeighbour();
    }

    void addMoveOfNeighbour() {
        for (int left = 5; const Site* other : sitesWithin(block_, Site::Kind::Statement)) {
            const Statement* moved = other->statement;
            const bool isBeside = moved == &statement_ || (!site_.isLast && moved == previous());
            if (moved->parent == statement_.parent && !isBeside &&
                !isAnyOf(other->tokens.front().text, {"return", "break", "continue"}) && left-- > 0) {
                moveHere(moved, 32);
            }
        }
        if (isFirst() && block_->isLoop()) {
            for (const Statement& other : code_.statements()) {
                if (other.next >= 0 && &code_.statements()[other.next] == block_) {
                    moveHere(&other, 22);
                }
            }
        }
    }

    /// All its lines, with the branches that follow an if.
    void reindent(const std::string& indent, int cost) {
        const Statement* last = &statement_;
        while (last->next >= 0 &&
               isAnyOf(code_.statements()[last->next].head.front().text, {"elif", "else"})) {
            last = &code_.statements()[last->next];
        }
        const std::string own = indentOf(statement_);
        const std::size_t from = startOfLine(site_.from);
        std::size_t at = from;
        std::string text;
        for (int line = statement_.firstLine; line <= last->lastLine && at < code_.text.size(); ++line) {
            const std::size_t end = std::min(code_.text.find('\n', at), code_.text.size() - 1) + 1;
            const std::string_view old = std::string_view(code_.text).substr(at, end - at);
            text += old.starts_with(own) ? indent + std::string(old.substr(own.size())) : std::string(old);
            at = end;
        }
        edits_.push_back({{{index_, text, {{from, at}}}}, cost, lineOf(statement_)});
    }

    void addIndentation() {
        const Statement* before = site_.isLast ? &statement_ : previous();
        if (before != nullptr && before->kind == Statement::Kind::If) {
            for (const std::string& answer : scope_.answers) {
                insert("else:\n" + indentOf(statement_) + "    print(\"" + answer + "\")", 26);
            }
        }
        if (site_.isLast) {
            return;
        }
        int cost = 14;
        for (const Statement* outer = block_; outer != nullptr && outer->kind != Statement::Kind::Function &&
                                              !isFirst() && outer->lastLine == statement_.lastLine;
             outer = code_.parentOf(*outer)) {
            reindent(indentOf(*outer), cost += 2);
        }
        cost = 14;
        for (const Statement& inner : code_.statements()) {
            if (before != nullptr && &inner > before && &inner < &statement_ && inner.next < 0 &&
                inner.lastLine == before->lastLine) {
                reindent(indentOf(inner), cost += 2);
            }
        }
        addMoveOfNeighbour();
    }

    void addForPythonsTest() {
        const std::string_view word = statement_.head.front().text;
        const Statement* before = previous();
        const auto rename = [&](const char* other, int cost) {
            edits_.push_back({{{index_, other, {{offsetOf(statement_), offsetOf(statement_) + word.size()}}}},
                              cost,
                              lineOf(statement_)});
        };
        if (word != "if") {
            rename("if", word == "elif" ? 18 : 26);
            return;
        }
        rename("while", 26);
        if (before != nullptr && before->kind == Statement::Kind::If) {
            rename("elif", 18);
        }
    }

    void addForStatement() {
        const Phrase phrase(site_.tokens);
        const std::string text(textOf(site_.tokens));
        const auto add = [&](std::string changed, int cost) {
            edits_.push_back(subject_.editOf(index_, std::move(changed), cost));
            edits_.back().line = site_.line;
            edits_.back().isBold = true;
        };
        add(nothing(site_), isPrinting(site_.tokens) ? 12 : 24);
        const bool isJump =
            isAnyOf(phrase[0], {"return", "break", "continue", "pass", "throw", "raise", "goto"});
        const Statement* function = code_.functionFrom(&statement_);
        if (function != nullptr && !isJump && !record::mentions(function->head, {"void"}) &&
            !isPrinting(site_.tokens) &&
            phrase.find({0, phrase.size}, {"=", "+=", "-=", "++", "--", ">>"}) == phrase.size) {
            add("return " + text, 12);
        }
        if (!site_.isSole || isJump) {
            return;
        }
        const Statement* head = subject_.isPython() ? &statement_ : block_;
        const auto followedBy = [&](std::string_view next) {
            return subject_.isPython() ? text + "; " + std::string(next)
                                       : "{ " + text + ' ' + std::string(next) + " }";
        };
        if (code_.loopFrom(head) != nullptr) {
            add(followedBy("break" + end_), 28);
        }
        // Braces that were left out.
        const Statement* next =
            head->next < 0 || subject_.isPython() ? nullptr : &code_.statements()[head->next];
        if (const int site = siteOf(next, Site::Kind::Statement); site >= 0) {
            add(followedBy(textOf(next->head)),
                indentOf(*next).size() > indentOf(*head).size() || next->firstLine == statement_.lastLine
                    ? 10
                    : 26);
            edits_.back().changes.push_back({site, ""});
            edits_.back().line = lineOf(*next);
            edits_.back().deed = Deed::Moves;
        }
    }

    const Subject& subject_;
    int index_;
    const Site& site_;
    const record::Code& code_;
    const Statement& statement_;
    const Statement* block_;
    Scope scope_;
    std::string end_; ///< Of a statement.
    std::set<std::string> inserted_;
    Edits edits_;
};

} // namespace

Edits statementEditsAt(const Subject& subject, int site) {
    return StatementEditor(subject, site).all();
}

} // namespace chalkgrid::hints
