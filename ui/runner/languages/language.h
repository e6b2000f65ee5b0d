#pragma once

#include "engine/check/check.h"
#include "engine/hints/workshop.h"
#include "ui/base/files.h"
#include "ui/runner/languages/source_file.h"
#include "ui/runner/system/system.h"

namespace chalkgrid::ui {

class BuildSite;
class Toolbox;
struct Recipe;

struct Call;
struct Function;

/// Turns a function or a library, which is what a task asks for, into a program.
struct Driver {
    QString name; ///< Of its file.
    QByteArray text;
    QStringList defines; ///< NAME=VALUE, for a language that has macros.
    QString function;    ///< The one that it calls, if there is only one.
};

struct Build {
    /// How to start it. Where memory can be left unset there are two ways: on zeros, and on a pattern.
    std::vector<Launch> launches;
    QString warnings; ///< The compiler's.
    /// For warm runs, where the program allows of them, or for its trial edits.
    std::optional<Launch> host;
    QString standard;    ///< That its first file was compiled by.
    int runsOfAHost = 0; ///< The most, where each process has a chance of its own; 0 for any number.
};

/// A program that has failed its check.
struct FailedProgram {
    const check::Report& report;
    const Sources& sources; ///< The student's own, from the one that it starts in.
    bool hasDriver = false;
    QString warnings;
    /// Its run on the smallest failing input, were this the text of that source. Nothing if that does not
    /// build.
    std::function<std::optional<check::Run>(const SourceFile& source, const QString& text)> runWith;

    [[nodiscard]] const check::Run& run() const { return report.smallest->run; }
    [[nodiscard]] QString errors() const { return QString::fromStdString(run().errors); }
    /// Whether any source has this, outside its comments and what it leaves out on a judge.
    [[nodiscard]] bool mentions(const QString& pattern) const;
};

/// All that Chalkgrid knows of one language. The patterns are for codePattern.
class Language {
public:
    struct Facts {
        QString name;
        QString family; ///< The sources of one family can use each other.
        QStringList suffixes;
        QStringList headerSuffixes;   ///< Of files that others include.
        QStringList notebookSuffixes; ///< Of files that hold a program among other things.
        QStringList compiledSuffixes; ///< Of what its tools make of a source.
        record::Syntax syntax;
        hints::Grammar grammar = hints::Grammar::C;
        QStringList keywords;
        ToolKind tool;
        /// A right program that takes a little memory and prints "ok". If it fails, no student's could work.
        QByteArray probe;
        QStringList searchPaths;              ///< The variables that list folders for its tools.
        std::map<QString, QString> variables; ///< To set for every tool.
        QStringList harmfulVariables;         ///< To unset for every program.
        bool importsWholePrograms = false;    ///< A file with a main can also serve another as a library.
        QString startOnAJudge;                ///< Of several files, the one that a judge runs; empty for any.

        bool checksTypes = true;    ///< Those in a signature are more than a remark.
        bool hasBareArrays = false; ///< They do not know their sizes.

        QString telltale; ///< In its code, and in that of no language earlier in the list.
        QString readsInput;
        QString opensAFile;
        QString lacksAFile;         ///< In a crash's message. Empty where a crash does not say why.
        QString uncaught;           ///< On standard error, where a crash ends with the status 1.
        QString crashMessage;       ///< Its first group.
        QString compileError;       ///< Likewise.
        QString place;              ///< In either: a file's name and a line.
        bool endsWithCause = false; ///< The innermost call of a stack trace, and its message, come last.
    };

    explicit Language(Facts given) : facts(std::move(given)) {}
    virtual ~Language() = default;

    const Facts facts;

    /// Empty unless the notebook is whole, and in this language.
    [[nodiscard]] virtual QString programInNotebook(const QByteArray& /*saved*/) const { return {}; }
    [[nodiscard]] virtual Outline outlineOf(const SourceFile& source) const = 0;
    /// Whether a file beside the first belongs to it, by its name alone. `held` are those that have come
    /// along.
    [[nodiscard]] virtual bool bringsAlong(const SourceFile& user, const SourceFile& file,
                                           const Sources& held) const;

    /// Its first line, as a student would write it.
    [[nodiscard]] virtual QString declarationOf(const Function& function) const = 0;
    /// Where that cannot give a board of another size than it is given, one that can.
    [[nodiscard]] virtual QString declarationForAnySize(const Function& /*function*/) const { return {}; }
    /// A file with the function, and the rules left out.
    [[nodiscard]] virtual QString starterFor(const Function& function) const = 0;
    [[nodiscard]] virtual Driver driverFor(const SourceFile& source, const Function& function,
                                           const Call& call) const = 0;
    /// The two as a whole program, for a judge that knows nothing of drivers.
    [[nodiscard]] virtual Files withDriver(const SourceFile& source, const Driver& driver) const = 0;

    /// As its tools are to get it.
    [[nodiscard]] virtual QByteArray bytesToBuild(const SourceFile& source) const = 0;
    /// Throws CheckError and Cancelled.
    [[nodiscard]] virtual Build build(const BuildSite& site, const Recipe& recipe) const = 0;

    /// For a file that will be built again and again.
    virtual void prepare(Toolbox& /*toolbox*/, const SourceFile& /*source*/) const {}

    /// For a program that has overflowed its stack before, where the system's limit does not reach.
    virtual void shrinkStack(Launch& /*launch*/) const {}

    /// Whether its tools mean this source by that name.
    [[nodiscard]] virtual bool isCalled(const SourceFile& source, const QString& name) const {
        return source.name == name;
    }
    /// The mistake that a crash names by itself; null for none.
    [[nodiscard]] virtual const check::Mistake* mistakeShownBy(const check::Run& run) const;
    /// A mistake that only the source can explain. Each needs a sign in the runs too.
    [[nodiscard]] virtual std::optional<check::Mistake> explain(const FailedProgram& program) const;
};

// Hints that several languages give.
extern const check::Mistake stackOverflow;
[[nodiscard]] check::Mistake missingReturn(const QString& function, const SourceFile& source, int line);

/// The first groups of all the pattern's matches.
[[nodiscard]] QSet<QString> allCaptured(const QRegularExpression& pattern, const QString& text);

} // namespace chalkgrid::ui
