#pragma once

#include <QList>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <optional>

namespace chalkgrid::ui {

enum class Language : std::uint8_t { Cpp, C, Java, Python, Header };

/// Nothing for a file that is no source.
[[nodiscard]] std::optional<Language> languageOf(const QString& fileName);

/// Such as "*.cpp", for a file dialog.
[[nodiscard]] QStringList sourcePatterns();

/// For code: its lines start at ^, and its names may be in any script.
[[nodiscard]] QRegularExpression codePattern(const QString& pattern);

/// How a file hangs together with others, as far as can be told without compiling it.
struct Outline {
    bool hasMain = false;
    QSet<QString> defines; ///< The functions, classes or module by which other files get at it.
    QSet<QString> needs;   ///< Names that may be another file's.
    QStringList includes;  ///< As written in its #include lines.
};

struct SourceFile {
    /// The name must be a source file's.
    SourceFile(QString fileName, const QByteArray& saved);

    QString name; ///< From the top of the hand-in.
    Language language;
    bool isShared = false; ///< The teacher's, not the student's.
    QByteArray bytes;      ///< To compile.
    QString whole;
    QString text; ///< Without its comments.
    QString code; ///< Without its strings too.
    Outline outline;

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
    [[nodiscard]] bool saysTheSameAs(const SourceFile& other) const;
};

using Sources = std::vector<SourceFile>;
using SourceRefs = QList<const SourceFile*>;

/// `from`, and all among the sources that it reaches by way of `leadsTo`.
[[nodiscard]] SourceRefs reachedFrom(SourceRefs from, const Sources& sources,
                                     bool (SourceFile::*leadsTo)(const SourceFile&) const);

/// The lower, the likelier it is that `user` means this file rather than a namesake.
[[nodiscard]] int remoteness(const SourceFile& user, const SourceFile& file);

} // namespace chalkgrid::ui
