#pragma once

#include <QFileInfo>
#include <QList>
#include <QStringList>

#include <optional>

namespace chalkgrid::ui {

enum class Language : std::uint8_t { Cpp, C, Java, Python, Header };

/// Nothing for a file that is no source.
[[nodiscard]] std::optional<Language> languageOf(const QString& fileName);

/// Such as "*.cpp", for a file dialog.
[[nodiscard]] QStringList sourcePatterns();

struct SourceFile {
    QString name; ///< From the top of the submission.
    Language language = Language::Cpp;
    QByteArray bytes; ///< To compile.
    QString text;
    QString code; ///< The text with its comments and strings blanked out.

    [[nodiscard]] bool has(const QString& pattern) const;
    /// The pattern's first group, at its first match in the code.
    [[nodiscard]] QString captured(const QString& pattern) const;
    /// The names in its #include "…" lines.
    [[nodiscard]] QStringList includes() const;
};

using Sources = QList<SourceFile>;

/// What the teacher adds to every submission, and takes from it.
struct Extras {
    QStringList shared;  ///< Files, or folders of them. A student's file of the same name comes first.
    QStringList leftOut; ///< File names in any letter case, with * and ? as wildcards.

    [[nodiscard]] bool leavesOut(const QFileInfo& file) const;
};

/// The source files in a folder, or one file with those beside it that it names. Throws Obstacle.
[[nodiscard]] Sources gatherSources(const QString& path, const Extras& extras);

/// Throws Obstacle.
[[nodiscard]] QByteArray loadFile(const QString& path);
/// Makes its folder, and leaves an old file as it was if writing fails. Throws Obstacle.
void storeFile(const QString& path, const QByteArray& bytes);

} // namespace chalkgrid::ui
