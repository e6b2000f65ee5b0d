#pragma once

#include "engine/hints/names.h"

#include <deque>

namespace chalkgrid::hints {

/// A piece of a program that an edit can replace.
struct Site {
    enum class Kind : std::uint8_t {
        Statement,
        Condition,
        Value,
        Step,  ///< The last part of a for's head.
        Gap,   ///< Between statements, with no text.
        Fixed, ///< The compiler must know it, so each edit takes a build.
    };

    Kind kind = Kind::Statement;
    int file = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    Tokens tokens;
    /// That it is part of. Of a gap, the one after it or, at the end of a block, the one before.
    const Statement* statement = nullptr;
    bool isSole = false; ///< A body without braces, or on its head's line.
    bool isLast = false; ///< A gap at the end of a block.
    int line = 0;
    std::pair<int, int> runsWith; ///< It counts as run where any of these lines is.
};

struct Change {
    int site = 0;
    std::string text;
    /// In place of the site's own text, where edits are not built in.
    std::optional<std::pair<std::size_t, std::size_t>> span;
};

/// A change that may put a program right. All of it is in one file.
struct Edit {
    std::vector<Change> changes;
    int cost = 0; ///< The lower, the more often people make the mistake that it undoes. From 10 to 45, each.
    int line = 0; ///< That it blames.
    Deed deed = Deed::Changes;
    bool isBold = false; ///< It may keep a line elsewhere from compiling.
    int otherLine = 0;   ///< Where it is two edits.
};

/// What a condition costs that is made always true, or always false.
inline constexpr int costOfForcing = 45;

/// A program, taken apart for editing.
class Subject {
public:
    /// `answers` are lines that it should print.
    Subject(const Workshop& workshop, std::vector<std::string> answers);

    const Grammar grammar;
    const record::Syntax syntax;

    [[nodiscard]] bool isPython() const { return grammar == Grammar::Python; }
    [[nodiscard]] const std::deque<record::Code>& files() const { return files_; }
    /// In the order of the text.
    [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
    [[nodiscard]] Scope scopeOf(const Site& site) const;
    [[nodiscard]] int lineAt(int file, std::size_t offset) const;
    [[nodiscard]] int fileOf(const Edit& edit) const { return sites_[edit.changes.front().site].file; }

    /// Blames the line on which the text first differs.
    [[nodiscard]] Edit editOf(int site, std::string text, int cost) const;
    /// The text of its file.
    [[nodiscard]] std::string edited(const Edit& edit) const;
    [[nodiscard]] Texts allEdited(const Edit& edit) const;

private:
    std::deque<record::Code> files_;
    std::vector<std::vector<Name>> names_;
    std::vector<std::vector<std::size_t>> lineStarts_;
    std::vector<Site> sites_;
    std::vector<std::string> answers_;
};

/// In sites.cpp. Without their files and lines.
[[nodiscard]] std::vector<Site> sitesIn(const record::Code& code, Grammar grammar);

} // namespace chalkgrid::hints
