#include "engine/hints/trial_build.h"

#include "engine/check/parallel.h"

#include <numeric>

namespace chalkgrid::hints {
namespace {

const Statement* functionOf(const Subject& subject, int site) {
    const Site& place = subject.sites()[site];
    return subject.files()[place.file].functionFrom(place.statement);
}

/// A source in which each site counts its line, and chooses among its edits. Each edit has a line to itself,
/// so that an error tells which it is about.
class Schema {
public:
    struct Owner {
        int site = -1;
        int edit = -1;
    };

    Schema(const Subject& subject, const Edits& edits, const std::vector<int>& chosen,
           const std::set<int>& avoided)
        : subject_(subject), prefix_(subject.grammar == Grammar::Java ? "chalkgrid.Host." : "chalkgrid_"),
          choices_(subject.sites().size()) {
        for (const int edit : chosen) {
            for (const Change& change : edits[edit].changes) {
                choices_[change.site].emplace_back(edit, &change.text);
            }
        }
        for (int file = 0; file < std::ssize(subject.files()); ++file) {
            const std::string_view source = subject.files()[file].text;
            texts.emplace_back();
            owners_.emplace_back(2);
            std::size_t at = 0;
            for (int site = 0; site < std::ssize(subject.sites()); ++site) {
                const Site& place = subject.sites()[site];
                if (place.file == file && place.from >= at && place.kind != Site::Kind::Fixed &&
                    !avoided.contains(site) && (place.kind != Site::Kind::Gap || !choices_[site].empty())) {
                    write(source.substr(at, place.from - at), {});
                    writeSite(site);
                    at = place.to;
                }
            }
            write(source.substr(at), {});
        }
    }

    Texts texts;

    [[nodiscard]] Owner ownerOf(int file, int line) const {
        return line < std::ssize(owners_[file]) ? owners_[file][line] : Owner();
    }

    /// That of the last site before the line; null for none.
    [[nodiscard]] const Statement* functionAt(int file, int line) const {
        while (line > 0 && ownerOf(file, line).site < 0) {
            --line;
        }
        return line > 0 ? functionOf(subject_, ownerOf(file, line).site) : nullptr;
    }

private:
    void write(std::string_view text, Owner owner) {
        texts.back() += text;
        owners_.back().resize(owners_.back().size() + std::ranges::count(text, '\n'), owner);
    }
    void writeLine(const std::string& text, Owner owner) { write('\n' + text, owner); }

    [[nodiscard]] std::string onOneLine(std::string_view text) const {
        std::string line;
        const char* end = nullptr;
        for (const Token& token : record::tokensOf(text, subject_.syntax)) {
            if (token.kind != Token::Kind::Comment) {
                line.append(token.text.data() == end ? "" : " ").append(token.text);
                end = token.text.data() + token.text.size();
            }
        }
        return line;
    }

    void writeSite(int site) {
        const Site& place = subject_.sites()[site];
        const auto& choices = choices_[site];
        const std::string own = onOneLine(textOf(place.tokens));
        const std::string counted = prefix_ + "at(" + std::to_string(place.line) + ')';
        const std::string current = prefix_ + "edit";
        const auto isChosen = [&](int edit) { return current + " == " + std::to_string(edit + 1); };
        const std::string first = std::to_string(choices.empty() ? 1 << 30 : choices.front().first + 1);
        const std::string isAfter =
            choices.empty() ? "" : " || " + current + " > " + std::to_string(choices.back().first + 1);
        const std::string isOther =
            (place.kind == Site::Kind::Gap ? current : counted) + " < " + first + isAfter;
        if (place.kind == Site::Kind::Statement || place.kind == Site::Kind::Gap) {
            writeLine(choices.empty() ? "{ " + counted + ';' : "{ if (" + isOther + ") {" + own + "} else",
                      {site});
            for (const auto& [edit, text] : choices) {
                writeLine("if (" + isChosen(edit) + ") {" + onOneLine(*text) + "} else", {site, edit});
            }
            writeLine('{' + own + "} }", {site});
        } else {
            const std::string open = place.kind == Site::Kind::Condition ? "!!(" : "(";
            writeLine((place.kind == Site::Kind::Step ? prefix_ + "keep(" : "(") + isOther + " ? " + open +
                          own + ") :",
                      {site});
            for (const auto& [edit, text] : choices) {
                writeLine(isChosen(edit) + " ? " + open + onOneLine(*text) + ") :", {site, edit});
            }
            writeLine(open + own + "))", {site});
        }
        writeLine({}, {});
    }

    const Subject& subject_;
    std::string prefix_;
    std::vector<std::vector<std::pair<int, const std::string*>>> choices_; ///< By site.
    std::vector<std::vector<Owner>> owners_;                               ///< By file and line.
};

/// Java refuses a whole method if any choice in it can miss a return, or leave a variable without a value.
bool keepsJavasFlow(const Subject& subject, const Change& change) {
    const Site& site = subject.sites()[change.site];
    if (subject.grammar != Grammar::Java || site.kind != Site::Kind::Statement || site.tokens.size() < 2) {
        return true;
    }
    const record::Code& code = subject.files()[site.file];
    const record::Code changed("", change.text, subject.syntax);
    const Phrase phrase(changed.tokens());
    const int first = phrase[0] == "{" ? 1 : 0;
    const std::string_view word = site.tokens.front().text;
    if (isAnyOf(word, {"return", "throw"})) {
        const Statement& block = *code.parentOf(*site.statement);
        const bool mayBePassed =
            block.kind == Statement::Kind::If &&
            (block.next < 0 || code.statements()[block.next].head.front().text != "else");
        return mayBePassed || site.tokens.size() == 2 || phrase[first] == word;
    }
    if (site.tokens[1].text != "=" || (phrase[first] == word && phrase[first + 1] == "=")) {
        return true;
    }
    const Name* name = subject.scopeOf(site).find(word);
    return name == nullptr || !name->firstValue.empty() || name->origin->kind != Statement::Kind::Plain ||
           code.functionFrom(name->origin) == nullptr;
}

/// So that no method passes Java's 64 KiB, and no chain of choices the compiler's stack.
std::vector<std::vector<int>> partsOf(const Subject& subject, const Edits& edits,
                                      const std::vector<int>& chosen) {
    constexpr int mostOfASite = 600;
    const std::size_t mostOfAFunction = subject.grammar == Grammar::Java ? 44'000 : 150'000;
    struct Part {
        std::vector<int> edits;
        std::map<const Statement*, std::size_t> bytes;
        std::map<int, int> choices;
    };
    std::vector<Part> parts;
    for (const int edit : chosen) {
        const Change& change = edits[edit].changes.back();
        const Statement* function = functionOf(subject, change.site);
        auto part = std::ranges::find_if(parts, [&](Part& one) {
            return one.bytes[function] < mostOfAFunction && one.choices[change.site] < mostOfASite;
        });
        part = part != parts.end() ? part : parts.emplace(part);
        part->edits.push_back(edit);
        part->bytes[function] += 14 + 2 * record::tokensOf(change.text, subject.syntax).size();
        ++part->choices[change.site];
    }
    std::vector<std::vector<int>> lists;
    for (Part& part : parts) {
        lists.push_back(std::move(part.edits));
    }
    return lists;
}

} // namespace

Runner TrialBuilder::compile(const Workshop& workshop, const Subject& subject, const Edits& edits,
                             std::vector<int>& chosen, std::set<int>& avoided) {
    constexpr int mostRounds = 6;
    for (int round = 0; round < mostRounds; ++round) {
        const Schema schema(subject, edits, chosen, avoided);
        const Built built = workshop.buildTrials(schema.texts);
        if (built.run) {
            return built.run;
        }
        std::set<int> faulty;
        std::set<int> sites;
        std::set<const Statement*> spoilt;
        for (const auto& [file, line] : built.errors) {
            const Schema::Owner owner = schema.ownerOf(file, line);
            owner.edit >= 0 ? faulty.insert(owner.edit) : sites.insert(owner.site);
            if (owner.site < 0) {
                spoilt.insert(schema.functionAt(file, line));
            }
        }
        const std::size_t before = chosen.size() - avoided.size();
        const bool isElsewhere = faulty.empty() && (sites.empty() || sites.contains(-1));
        // One error brings others about, so a site is blamed only once its edits are in order.
        if (faulty.empty()) {
            sites.erase(-1);
            avoided.merge(sites);
        }
        std::erase_if(chosen, [&](int edit) {
            return faulty.contains(edit) ||
                   (isElsewhere && edits[edit].isBold &&
                    (spoilt.empty() ||
                     spoilt.contains(functionOf(subject, edits[edit].changes.front().site)))) ||
                   std::ranges::any_of(edits[edit].changes,
                                       [&](const Change& change) { return avoided.contains(change.site); });
        });
        if (chosen.size() - avoided.size() == before) {
            break;
        }
    }
    return nullptr;
}

EditedProgram TrialBuilder::buildUnedited() {
    std::vector<int> none;
    unedited_ = subject_.isPython() ? workshop_.buildTrials(workshop_.files).run
                                    : compile(workshop_, subject_, {}, none, avoided_);
    return unedited_;
}

bool TrialBuilder::needsOwnBuild(const Edit& edit) const {
    return !subject_.isPython() && std::ranges::any_of(edit.changes, [&](const Change& change) {
        return change.span || subject_.sites()[change.site].kind == Site::Kind::Fixed;
    });
}

EditedProgram TrialBuilder::buildAlone(const Edit& edit) const {
    Workshop other = workshop_;
    other.files = subject_.allEdited(edit);
    std::vector<int> none;
    std::set<int> avoided = avoided_;
    const Runner run = compile(other, Subject(other, {}), {}, none, avoided);
    return !run ? EditedProgram() : [run](Request request) {
        request.edit = 1;
        return run(request);
    };
}

std::vector<EditedProgram> TrialBuilder::build(const Edits& edits) {
    std::vector<EditedProgram> programs(edits.size());
    std::vector<int> all;
    for (int i = 0; i < std::ssize(edits); ++i) {
        if (subject_.isPython()) {
            programs[i] = [this, &edit = edits[i]](Request request) {
                const std::string text = subject_.edited(edit);
                request.edit = 1;
                request.file = subject_.fileOf(edit);
                request.text = text;
                return unedited_(request);
            };
        } else if (!needsOwnBuild(edits[i]) &&
                   std::ranges::none_of(edits[i].changes, [&](const Change& change) {
                       return avoided_.contains(change.site) || !keepsJavasFlow(subject_, change);
                   })) {
            all.push_back(i);
        }
    }
    std::vector<std::vector<int>> parts = partsOf(subject_, edits, all);
    check::forEachInParallel(parts.size(), workshop_.workers, [&](std::size_t part) {
        std::set<int> avoided = avoided_;
        const Runner run = compile(workshop_, subject_, edits, parts[part], avoided);
        for (const int edit : run ? parts[part] : std::vector<int>()) {
            programs[edit] = [run, edit](Request request) {
                request.edit = edit + 1;
                return run(request);
            };
        }
    });
    return programs;
}

} // namespace chalkgrid::hints
