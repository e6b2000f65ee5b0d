#pragma once

#include "ui/runner/languages/signature.h"

#include <QList>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <map>

namespace chalkgrid::ui {

class Language;

/// For code: its lines start at ^, and its names may be in any script.
[[nodiscard]] QRegularExpression codePattern(const QString& pattern);

/// How a file hangs together with others, as far as can be told without compiling it.
struct Outline {
    bool hasMain = false;
    QSet<QString> defines;            ///< The functions, classes or module by which other files get at it.
    QSet<QString> needs;              ///< Names that may be another file's.
    QStringList includes;             ///< As written in its #include lines.
    std::map<QString, int> constants; ///< Names for numbers that no debugger knows, such as macros.
    std::vector<Signature> functions;
};

struct SourceFile {
    /// The name must be a source file's.
    SourceFile(QString fileName, QByteArray bytes);

    QString name;             ///< From the top of the hand-in.
    const Language* language; ///< Never null.
    bool isHeader;
    bool isNotebook;
    bool isShared = false; ///< The teacher's, not the student's.
    QByteArray saved;
    QString whole;   ///< Of a notebook, its code.
    QString text;    ///< Without its comments.
    QString code;    ///< Without its strings too.
    QString essence; ///< Without the white space that means nothing.
    Outline outline;

    /// As it was saved, but never in UTF-16, which no judge reads.
    [[nodiscard]] QByteArray toKeep() const;
    /// The same file, to be built with another text.
    [[nodiscard]] SourceFile withText(const QString& other) const;
    /// For a tool that takes any code page, but no UTF-16. No half of a character passes for a backslash.
    [[nodiscard]] QByteArray bytewise() const;
    /// The same, for one that minds.
    [[nodiscard]] QByteArray inUtf8() const;
    [[nodiscard]] bool isOfFamily(const SourceFile& other) const;
    [[nodiscard]] bool has(const QString& pattern) const { return code.contains(codePattern(pattern)); }
    /// The pattern's first group, at its first match in the code.
    [[nodiscard]] QString captured(const QString& pattern) const {
        return codePattern(pattern).match(code).captured(1);
    }

    [[nodiscard]] QString fileName() const { return name.section(u'/', -1); }
    [[nodiscard]] QString stem() const { return fileName().section(u'.', 0, -2); }
    /// With a / at its end; empty at the top.
    [[nodiscard]] QString folder() const { return name.left(name.lastIndexOf(u'/') + 1); }
    /// Whether a folder on its path has a name such as "old" or "backup".
    [[nodiscard]] bool isInDraftFolder() const;

    /// In any letter case, as on Windows.
    [[nodiscard]] bool includes(const SourceFile& other) const;
    /// Whether it includes, imports or calls the other.
    [[nodiscard]] bool uses(const SourceFile& other) const;
    /// Comments and white space aside.
    [[nodiscard]] bool saysTheSameAs(const SourceFile& other) const {
        return language == other.language && essence == other.essence;
    }
};

using Sources = std::vector<SourceFile>;
using SourceRefs = QList<const SourceFile*>;

/// `from`, and all among the sources that it reaches by way of `leadsTo`.
[[nodiscard]] SourceRefs reachedFrom(SourceRefs from, const Sources& sources,
                                     bool (SourceFile::*leadsTo)(const SourceFile&) const);

/// The lower, the likelier it is that `user` means this file rather than a namesake.
[[nodiscard]] int remoteness(const SourceFile& user, const SourceFile& file);

} // namespace chalkgrid::ui
