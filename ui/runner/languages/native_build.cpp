#include "ui/runner/languages/native_build.h"

#include "engine/check/parallel.h"
#include "ui/runner/languages/languages.h"
#include "ui/runner/languages/native_compiler.h"

#include <QFile>

namespace chalkgrid::ui {
namespace {

QString adviceOn(const QString& errors) {
    static const QRegularExpression missing(
        R"(fatal error: '?([^\s:']+)(?:: No such file|' file not found))");
    static const QRegularExpression ofWindows(
        R"(\A(?:conio|windows|winsock2?|tchar|direct|io|dos|process|crtdbg|intrin|targetver|graphics)\.h\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofMicrosoft(
        R"((?:error: |reference to )[^\n]*?\b((?:s?scanf|s?printf|strn?cpy|strcat|gets|fopen|freopen)_s)\b)");
    if (const QString header = missing.match(errors).captured(1); !header.isEmpty()) {
        return header.contains(ofWindows)
                   ? RunnerText::tr("%1 is a header of Windows alone, and no part of standard C or C++. Do "
                                    "without it: a program that is checked need not wait for a key.")
                         .arg(header)
                   : RunnerText::tr("If the course supplies that header, add it to the shared files.");
    }
    const QString function = ofMicrosoft.match(errors).captured(1);
    return function.isEmpty()
               ? QString()
               : RunnerText::tr(
                     "Only compilers for Windows have %1. Use the standard function, without the _s.")
                     .arg(function);
}

bool lacksASymbol(const QString& errors) {
    return errors.contains(QRegularExpression("[Uu]ndefined (?:reference|symbol)"));
}

bool hasASymbolTwice(const QString& errors) {
    return errors.contains(QRegularExpression("multiple definition|duplicate symbol"));
}

/// Starts from one file, and draws in others, the nearest first, for as long as the linker lacks something.
class NativeBuild {
public:
    /// With `allAsCpp`, files named .c are taken for C++.
    NativeBuild(const BuildSite& site, const Recipe& recipe, bool allAsCpp)
        : site_(site), recipe_(recipe), allAsCpp_(allAsCpp) {}

    Build run() {
        putAliases();
        if (recipe_.records) {
            gdb_ = findGdb(site_.toolbox);
            site_.putResource(":/drivers/recorders/record_gdb.py");
            site_.putResource(":/drivers/recorders/unbuffered.c");
            putWithoutOptimising();
        }
        if (recipe_.driver) {
            // The driver includes the work, so it sees types that no header completes, and can set main
            // aside.
            site_.put("work.h", "#include \"" + BuildSite::nameOf(recipe_.start).toUtf8() + "\"\n");
            site_.put(recipe_.driver->name, recipe_.driver->text);
        }
        if (const std::optional<QString> errors = compile(recipe_.start)) {
            throw compileError(*errors, adviceOn(*errors));
        }
        linked_ << &recipe_.start;
        // Most programs are one file, and then neither link need wait for the other.
        const bool linksAtOnce = !recipe_.trialFill && reserves().empty();
        std::array<std::optional<QString>, 2> failures;
        site_.putResource(":/drivers/thread_stack.c");
        linker();
        check::forEachInParallel(linksAtOnce ? 2 : 1, site_.toolbox.jobs, [&](std::size_t i) {
            failures[i] = i == 0 ? linkWithWhatItNeeds() : link(fills[1]);
        });
        if (failures[0]) {
            throw errorOfLinking(*failures[0]);
        }
        if (recipe_.trialFill) {
            return {.host = launchOn(firstFill())};
        }
        if (const std::optional<QString> errors = linksAtOnce ? failures[1] : link(fills[1])) {
            throw compileError(*errors);
        }
        return {{launchOn(fills[0]), launchOn(fills[1])}, warnings_, {}, standard_};
    }

    [[nodiscard]] bool mixesLanguages() const {
        return std::ranges::any_of(compiled_,
                                   [&](const SourceFile* unit) { return isC(*unit) != isC(recipe_.start); });
    }

private:
    [[nodiscard]] bool isC(const SourceFile& unit) const {
        const bool isDriven = recipe_.driver && &unit == &recipe_.start;
        return (isDriven ? languageOf(recipe_.driver->name) : unit.language) == &cOfFamily() && !allAsCpp_;
    }

    [[nodiscard]] const Fill& firstFill() const { return fills[recipe_.trialFill.value_or(0)]; }

    [[nodiscard]] QString stemOf(const SourceFile& unit) const {
        return QString::number(&unit - recipe_.sources.data());
    }
    [[nodiscard]] QString objectOf(const SourceFile& unit, const Fill& fill) const {
        return stemOf(unit) + u'-' + fill.name + ".o";
    }

    /// For what old programs count on.
    [[nodiscard]] QStringList allowancesFor(const SourceFile& unit) const {
        QStringList options;
        // The C library still has gets, though its header does not.
        if (std::ranges::any_of(
                reachedFrom({&unit}, recipe_.sources, &SourceFile::includes),
                [](const SourceFile* file) { return file->outline.needs.contains("gets"); })) {
            options << "-include"
                    << site_.put("gets.h", "#ifdef __cplusplus\nextern \"C\"\n#endif\nchar* gets(char*);\n");
        }
        // By C99, such a function has no code where it is not inlined, which on a judge it mostly is.
        if (isC(unit) && unit.has(R"(^\h*inline\b(?!\s+static))") && !unit.has(R"(\bextern\s+inline\b)")) {
            options << "-fgnu89-inline";
        }
        return options;
    }

    /// Work from Windows names its headers in any letter case, and may name a precompiled one that isn't
    /// there. An IDE finds headers in other folders too.
    void putAliases() const {
        SourceRefs nearestFirst;
        for (const SourceFile& source : recipe_.sources) {
            nearestFirst << &source;
        }
        std::ranges::stable_sort(nearestFirst, {},
                                 [&](const SourceFile* file) { return remoteness(recipe_.start, *file); });
        for (const SourceFile& source : recipe_.sources) {
            for (const QString& wanted : source.outline.includes) {
                const auto real = std::ranges::find_if(nearestFirst, [&](const SourceFile* other) {
                    return (u'/' + other->name)
                        .endsWith(u'/' + QString(wanted).replace(u'\\', u'/'), Qt::CaseInsensitive);
                });
                if (real != nearestFirst.end()) {
                    const QString up = QString("../").repeated(wanted.count(u'/') + 1);
                    site_.put("aliases/" + wanted,
                              QString("#include \"%1\"\n").arg(up + BuildSite::nameOf(**real)).toUtf8());
                } else if (wanted == "stdafx.h" || wanted == "pch.h") {
                    site_.put("aliases/" + wanted, {});
                }
            }
        }
    }

    /// Contest programs often ask for it, and then their lines run out of order and variables vanish.
    void putWithoutOptimising() const {
        static const QRegularExpression pragma(R"((?m)^\h*#\h*pragma\h+GCC\h+optimize\b[^\r\n]*)");
        for (const SourceFile* source : recipe_.ownSources()) {
            if (source->whole.contains(pragma)) {
                site_.put(
                    BuildSite::nameOf(*source),
                    QString::fromLatin1(source->language->bytesToBuild(*source)).remove(pragma).toLatin1());
            }
        }
    }

    /// For both fills at once.
    std::optional<QString> compile(const SourceFile& unit) {
        const bool isStart = &unit == &recipe_.start;
        QStringList arguments = allowancesFor(unit);
        arguments << (recipe_.records ? QStringList{"-O0", "-g", "-gno-column-info", "-fno-stack-protector"}
                      : recipe_.trialFill
                          ? QStringList{"-O0", "-include", site_.putResource(":/drivers/hosts/trials.h")}
                          : QStringList("-O1"));
        arguments << "-DONLINE_JUDGE"
                  << "-iquote"
                  << "aliases"
                  << "-idirafter"
                  << "aliases";
        if (isStart && recipe_.driver) {
            // A library's driver may ask what members a type has, whatever standard the work needs.
            arguments << recipe_.driver->name;
            if (recipe_.driver->function.isEmpty() && takes(site_.toolbox, cppOfFamily(), "-fconcepts")) {
                arguments << "-fconcepts";
            }
            for (const QString& define : recipe_.driver->defines) {
                arguments << "-D" + define;
            }
        } else {
            arguments << BuildSite::nameOf(unit);
        }
        if (!isStart) {
            arguments << QString("-Dmain=chalkgrid_unused_main_%1").arg(compiled_.size());
        }
        const Compiled compiled =
            compileUnit(site_, recipe_, isC(unit) ? cOfFamily() : cppOfFamily(), arguments, stemOf(unit));
        compiled_ << &unit;
        if (!compiled.worked) {
            return compiled.words;
        }
        warnings_ += compiled.words + u'\n';
        standard_ = isStart ? compiled.standard : standard_;
        mainReturnsZero_ = mainReturnsZero_ && !(isStart && compiled.standard.endsWith("89"));
        return std::nullopt;
    }

    /// Kept, since a second thread must not wait for the toolbox, which this one may hold.
    const Tool& linker() const {
        const bool isAllC = std::ranges::all_of(linked_, [&](const SourceFile* unit) { return isC(*unit); });
        std::optional<Tool>& known = linkers_[isAllC ? 0 : 1];
        return known ? *known
                     : known.emplace(findCompiler(site_.toolbox, isAllC ? cOfFamily() : cppOfFamily()));
    }

    [[nodiscard]] bool targetsWindows() const {
        return linker().target.contains(QRegularExpression("mingw|windows"));
    }

    [[nodiscard]] QString programOf(const Fill& fill) const {
        return targetsWindows() ? fill.name + ".exe" : fill.name;
    }

    [[nodiscard]] std::optional<QString> link(const Fill& fill) const {
        QStringList arguments{"-o", programOf(fill)};
        // There the stack's size is the program's own.
        if (targetsWindows()) {
            arguments << "-Wl,--stack,268435456";
        } else if (linker().target.contains("apple")) {
            arguments << "-Wl,-stack_size,0x10000000";
        }
        for (const SourceFile* unit : linked_) {
            arguments << objectOf(*unit, fill);
        }
        if (linker().target.contains("linux-gnu") &&
            std::ranges::any_of(recipe_.sources, [](const SourceFile& file) {
                return file.has(R"(thread|thrd_|\basync\b)");
            })) {
            arguments << "-x"
                      << "c"
                      << "thread_stack.c"
                      << "-pthread";
        }
        if (recipe_.trialFill) {
            arguments << "-pipe"
                      << "-x"
                      << "c" << site_.putResource(":/drivers/hosts/native_host.c");
        }
        if (recipe_.records) {
            // So that its lines have their addresses before it starts.
            arguments << (targetsWindows() ? "-Wl,--disable-dynamicbase" : "-no-pie") << "-x"
                      << "c"
                      << "unbuffered.c";
        }
        std::optional<QString> errors = site_.attempt(linker(), arguments << "-lm");
        for (const SourceFile* unit : errors ? linked_ : SourceRefs()) {
            errors->replace(QRegularExpression(R"(\b)" + QRegularExpression::escape(objectOf(*unit, fill))),
                            unit->name);
        }
        return errors;
    }

    /// The files that could be linked in, in the order to try them. A student's own that are equally near go
    /// together, but for those that nothing seems to call.
    [[nodiscard]] std::vector<SourceRefs> reserves() const {
        SourceRefs includers{&recipe_.start};
        SourceRefs units;
        for (const SourceFile& source : recipe_.sources) {
            if (&source != &recipe_.start && source.isOfFamily(recipe_.start) && !source.isHeader) {
                units << &source;
                if (!recipe_.rivals.contains(&source)) {
                    includers << &source;
                }
            }
        }
        includers = reachedFrom(includers, recipe_.sources, &SourceFile::includes);
        const SourceRefs called = reachedFrom({&recipe_.start}, recipe_.sources, &SourceFile::uses);
        std::map<std::tuple<int, bool, bool, QString>, SourceRefs> byRank;
        for (const SourceFile* unit : std::as_const(units)) {
            const bool isRival = recipe_.rivals.contains(unit);
            if (std::ranges::none_of(includers,
                                     [&](const SourceFile* other) { return other->includes(*unit); }) &&
                !(isRival && (unit->isShared || !called.contains(unit)))) {
                byRank[{std::max(remoteness(recipe_.start, *unit), isRival ? 1 : 0), isRival,
                        !called.contains(unit), isRival || unit->isShared ? unit->name : QString()}]
                    << unit;
            }
        }
        std::vector<SourceRefs> groups;
        for (const auto& [rank, group] : byRank) {
            groups.push_back(group);
        }
        return groups;
    }

    std::optional<QString> linkWithWhatItNeeds() {
        std::optional<QString> errors = link(firstFill());
        QString uncompiled;
        for (const SourceRefs& group : reserves()) {
            if (!errors || !lacksASymbol(*errors)) {
                break;
            }
            const SourceRefs before = linked_;
            for (const SourceFile* unit : group) {
                const std::optional<QString> complaints = compile(*unit);
                if (!complaints) {
                    linked_ << unit;
                } else if (!recipe_.rivals.contains(unit) || definesWhatIsLacking(*unit, *errors)) {
                    uncompiled += *complaints + u'\n';
                    broken_ << unit;
                }
            }
            const std::optional<QString> now = linked_ == before ? errors : link(firstFill());
            // Another version of what the program has already is not for linking.
            if (now && hasASymbolTwice(*now) &&
                (group.front()->isShared || recipe_.rivals.contains(group.front()))) {
                linked_ = before;
            } else {
                errors = now;
            }
            // What the student wrote is not made up for by a draft or by the teacher's files.
            if (errors && std::ranges::any_of(broken_, [&](const SourceFile* unit) {
                    return definesWhatIsLacking(*unit, *errors);
                })) {
                return uncompiled.trimmed();
            }
        }
        return errors ? std::optional(uncompiled + *errors) : std::nullopt;
    }

    static bool definesWhatIsLacking(const SourceFile& unit, const QString& errors) {
        static const QRegularExpression lacking =
            codePattern(R"(ndefined (?:reference to|symbol:) \W?(?:\w+::)*(\w+))");
        return allCaptured(lacking, errors).intersects(unit.outline.defines);
    }

    [[nodiscard]] CheckError errorOfLinking(const QString& errors) const {
        if (errors.contains(
                QRegularExpression(R"(ndefined (?:reference to|symbol:) \W?_?(?:main|WinMain)\b)")) &&
            broken_.isEmpty()) {
            return {CheckError::Kind::CompileError,
                    RunnerText::tr("There is no main function, and nothing such as the exercise asks for.")};
        }
        static const QRegularExpression twice =
            codePattern(R"((?:multiple definition of|duplicate symbol:?) \W?(?:\w+::)*(\w+))");
        const QString name = twice.match(errors).captured(1);
        QStringList versions;
        for (const SourceFile* unit : linked_) {
            if (unit->outline.defines.contains(name)) {
                versions << unit->name;
            }
        }
        if (versions.size() > 1) {
            return {CheckError::Kind::NeedsALook,
                    RunnerText::tr("Both %1 and %2 define %3. Leave one of them out.")
                        .arg(versions[0], versions[1], name),
                    errors};
        }
        return compileError(errors, adviceOn(errors));
    }

    [[nodiscard]] Launch launchOn(const Fill& fill) const {
        Launch launch = site_.launchOf(linker(), {});
        launch.program = site_.path(programOf(fill));
        launch.limitMemory(site_.toolbox.megabytes);
        // A confined linker cannot change a file's mode.
        QFile::setPermissions(launch.program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        launch.hasExitStatus =
            recipe_.driver ||
            (mainReturnsZero_ &&
             std::ranges::none_of(reachedFrom({&recipe_.start}, recipe_.sources, &SourceFile::includes),
                                  [](const SourceFile* file) { return file->has(R"(\bvoid\s+main\s*\()"); }));
        // For glibc, whose cache of small blocks would hand them out unfilled.
        launch.environment.insert("MALLOC_PERTURB_", QString::number(~fill.heapByte & 0xFF));
        launch.environment.insert("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0");
        return recipe_.records ? underGdb(launch) : launch;
    }

    [[nodiscard]] Launch underGdb(Launch launch) const {
        constexpr int gdbsMegabytes = 1024;
        launch.arguments = {"-nx", "-batch", "-x", site_.path("record_gdb.py"), launch.program};
        launch.program = gdb_.executable;
        launch.readable << gdb_.readable;
        launch.megabytes = launch.megabytes > 0 ? std::max(launch.megabytes, gdbsMegabytes) : 0;
        for (const QString name : {"MALLOC_PERTURB_", "GLIBC_TUNABLES"}) {
            launch.environment.insert("CHALKGRID_" + name, launch.environment.value(name));
            launch.environment.remove(name);
        }
        launch.environment.remove("PYTHONHOME");
        launch.environment.insert("SHELL", "/bin/sh");
        launch.environment.insert("CHALKGRID_FILES", site_.pathsOfOwn(recipe_));
        return launch;
    }

    const BuildSite& site_;
    const Recipe& recipe_;
    bool allAsCpp_;
    Tool gdb_;
    mutable std::array<std::optional<Tool>, 2> linkers_;
    QString warnings_;
    QString standard_;
    bool mainReturnsZero_ = true; ///< At its end, without being told to.
    SourceRefs compiled_;
    SourceRefs broken_;
    SourceRefs linked_;
};

} // namespace

Build buildNatively(const BuildSite& site, const Recipe& recipe) {
    NativeBuild asNamed(site, recipe, false);
    try {
        return asNamed.run();
    } catch (const CheckError& error) {
        if (error.kind != CheckError::Kind::CompileError || !asNamed.mixesLanguages()) {
            throw;
        }
        // `g++ *.c*` takes everything for C++, and then no header needs extern "C".
        try {
            return NativeBuild(site, recipe, true).run();
        } catch (const CheckError&) {
            throw error;
        }
    }
}

} // namespace chalkgrid::ui
