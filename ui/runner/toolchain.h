#pragma once

#include "ui/runner/task.h"
#include "ui/runner/toolbox.h"
#include "ui/runner/workspace.h"

namespace chalkgrid::ui {

/// One way to make a program of a hand-in.
struct Recipe {
    const Sources& sources;  ///< All that it may draw on.
    const SourceFile& start; ///< One of them: the file with main, or the one that the driver is for.
    std::optional<Driver> driver;
    SourceRefs
        rivals; ///< Those that could be the program themselves, and are drawn on only as a last resort.
    bool records = false; ///< Its launches run the recorder.

    [[nodiscard]] SourceRefs ownSources() const;
};

/// The folder in which one program is built. The sources are in src/ and all else beside it, so no name of
/// the student's can clash or pass for an option.
class BuildSite {
public:
    BuildSite(Toolbox& tools, const Workspace& workspace, Launcher& launcher, StopToken stop);

    Toolbox& toolbox;

    [[nodiscard]] QString path(const QString& name = {}) const;
    /// Each gives the file's name from this folder.
    QString put(const QString& name, const QByteArray& bytes) const;
    QString putResource(const QString& resource) const;
    [[nodiscard]] static QString nameOf(const SourceFile& source) { return "src/" + source.name; }

    /// Runs a tool here. Gives its complaints if it fails.
    [[nodiscard]] std::optional<QString> attempt(const Tool& tool, const QStringList& arguments) const;
    /// A tool's or a program's complaints, with the files named as the student knows them.
    [[nodiscard]] QString withoutOwnFolders(QString text) const;
    /// Those of the student's sources, a line each.
    [[nodiscard]] QString pathsOfOwn(const Recipe& recipe) const;
    /// The start of a launch of the built program.
    [[nodiscard]] Launch launchOf(const Tool& tool, const QStringList& arguments) const;

private:
    const Workspace& workspace_;
    Launcher& launcher_;
    StopToken stop_;
};

[[nodiscard]] CheckError compileError(const QString& details, const QString& advice = {});

/// All that is particular to a language.
class Toolchain {
public:
    virtual ~Toolchain() = default;

    [[nodiscard]] virtual Outline outlineOf(const SourceFile& source) const = 0;
    /// How to start the program. Where memory can be left unset there are two ways: on zeros, and on a
    /// pattern. Throws CheckError and Cancelled.
    [[nodiscard]] virtual std::vector<Launch> build(const BuildSite& site, const Recipe& recipe) const = 0;
    /// A right program that takes a little memory and prints "ok". If it fails, no student's could work.
    [[nodiscard]] virtual SourceFile probe(Language language) const = 0;
};

[[nodiscard]] const Toolchain& nativeToolchain();
[[nodiscard]] const Toolchain& javaToolchain();
[[nodiscard]] const Toolchain& pythonToolchain();
[[nodiscard]] const Toolchain& toolchainFor(Language language);

/// The first groups of all the pattern's matches.
[[nodiscard]] QSet<QString> allCaptured(const QRegularExpression& pattern, const QString& text);

/// What an int on the heap that was never set reads as, on the pattern.
inline constexpr int heapPattern = 0x5A5A5A5A;

} // namespace chalkgrid::ui
