#pragma once

#include "ui/runner/languages/language.h"

// The list of languages, and what is asked of all of them at once.
namespace chalkgrid::ui {

[[nodiscard]] const std::vector<const Language*>& allLanguages();

/// Null for a file that is no source.
[[nodiscard]] const Language* languageOf(const QString& fileName);
/// For code that has no file's name yet. Null if nothing in it tells.
[[nodiscard]] const Language* languageOfCode(const QString& code);
[[nodiscard]] bool isHeader(const QString& fileName);
[[nodiscard]] bool isNotebook(const QString& fileName);
/// A source that is neither.
[[nodiscard]] bool isPlainSource(const QString& fileName);

/// For a sentence, with "or" before the last.
[[nodiscard]] QString languageNames();
/// Such as "*.cpp", for a file dialog.
[[nodiscard]] QStringList sourcePatterns();

/// Why a file that may be somebody's program cannot be checked, as a sentence that names it. Empty for a file
/// of any other kind.
[[nodiscard]] QString whyNoSource(const QString& fileName);

/// The user's own, without what would harm a program in any language.
[[nodiscard]] QProcessEnvironment usersEnvironment();

struct SourceLine {
    QString file;
    int line = 0;
};

/// The line of these sources at which a compiler's errors or a stack trace lay the blame.
[[nodiscard]] std::optional<SourceLine> blamedLine(const QString& errors, const Sources& sources);
/// The first error alone, without its place. `program` is the name of the file that it starts from.
[[nodiscard]] QString firstCompileError(const QString& errors, const QString& program);
/// The exception's own message, or else what the signal or the exit status means.
[[nodiscard]] QString causeOfCrash(const std::string& errors, const std::string& cause);

} // namespace chalkgrid::ui
