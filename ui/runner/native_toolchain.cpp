// C and C++.
#include "engine/check/parallel.h"
#include "ui/runner/toolchain.h"

#include <QDir>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

/// What new memory holds.
struct Fill {
    QString name; ///< As -ftrivial-auto-var-init has it, for the stack.
    int heapByte;
};

const std::array<Fill, 2> fills{{{"zero", 0}, {"pattern", heapPattern & 0xFF}}};

Tool findCompiler(Toolbox& toolbox, bool forC) {
    return toolbox.find(forC ? ToolKind::CCompiler : ToolKind::CppCompiler, [&](const QString& path) {
        const QString said = toolbox.ask(path, {"-v"});
        const auto value = [&](const QString& key) {
            return codePattern(u'^' + key + R"(([^\r\n]+))").match(said).captured(1);
        };
        const QString gcc = value("COLLECT_GCC=");
        const QString clangsFolder = value("InstalledDir: ");
        const QString real = !clangsFolder.isEmpty()
                                 ? QStandardPaths::findExecutable(forC ? "clang" : "clang++", {clangsFolder})
                             : !gcc.isEmpty() ? QStandardPaths::findExecutable(gcc)
                                              : QString();
        Tool compiler{real.isEmpty() ? path : real};
        const QString prefix = QDir::cleanPath(QFileInfo(compiler.executable).canonicalFilePath() + "/../..");
        compiler.readable << compiler.executable << Toolbox::partsOf(prefix);
        if (const QString target = value("Target: "); !target.isEmpty()) {
            compiler.readable << QDir(prefix).filePath(target);
            compiler.targetsWindows = target.contains(QRegularExpression("mingw|windows"));
        }
        compiler.environment.insert("CCACHE_DISABLE", "1");
        compiler.fillsTheStack =
            toolbox.tryAsking(path, {"-ftrivial-auto-var-init=zero", "-fsyntax-only", "-x", "c", "-"})
                .has_value();
        return compiler;
    });
}

Tool findGdb(Toolbox& toolbox) {
    return toolbox.find(ToolKind::Debugger, [&](const QString& path) {
        // Only Linux has this link, and only there does it matter where a shim leads.
        const std::optional<QString> said =
            toolbox.tryAsking(path, {"-nx", "-batch", "-ex",
                                     "python import os; print('at=' + os.path.realpath('/proc/self/exe'))"});
        if (!said) {
            throw CheckError{
                CheckError::Kind::Setup,
                RunnerText::tr(
                    "Stepping through C and C++ needs a gdb with its Python support, which %1 lacks. %2")
                    .arg(path, howToInstall(ToolKind::Debugger))};
        }
        const QString real = codePattern("^at=(.+)").match(*said).captured(1);
        const QString prefix = QDir::cleanPath(real + "/../..");
        return Tool{QFile::exists(real) ? real : path, Toolbox::partsOf(prefix) << prefix + "/share/gdb"};
    });
}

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

    std::vector<Launch> run() {
        putAliases();
        if (recipe_.records) {
            gdb_ = findGdb(site_.toolbox);
            site_.putResource(":/drivers/recorders/record_gdb.py");
            site_.putResource(":/drivers/recorders/unbuffered.c");
        }
        if (recipe_.driver) {
            // The driver includes the work, so it sees types that no header completes, and can set main
            // aside.
            site_.put("work.h", "#include \"" + BuildSite::nameOf(recipe_.start).toUtf8() + "\"\n");
            site_.putResource(recipe_.driver->resource);
        }
        if (const std::optional<QString> errors = compile(recipe_.start)) {
            throw compileError(*errors, adviceOn(*errors));
        }
        linked_ << &recipe_.start;
        if (const std::optional<QString> errors = linkWithWhatItNeeds()) {
            throw errorOfLinking(*errors);
        }
        if (const std::optional<QString> errors = link(fills[1])) {
            throw compileError(*errors);
        }
        return {launchOn(fills[0]), launchOn(fills[1])};
    }

    [[nodiscard]] bool mixesLanguages() const {
        return std::ranges::any_of(compiled_,
                                   [&](const SourceFile* unit) { return isC(*unit) != isC(recipe_.start); });
    }

private:
    [[nodiscard]] bool isC(const SourceFile& unit) const {
        return unit.language == Language::C && !allAsCpp_ && !(recipe_.driver && &unit == &recipe_.start);
    }

    [[nodiscard]] QString objectOf(const SourceFile& unit, const Fill& fill) const {
        return QString("%1-%2.o").arg(&unit - recipe_.sources.data()).arg(fill.name);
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

    /// For both fills at once.
    std::optional<QString> compile(const SourceFile& unit) {
        const bool isStart = &unit == &recipe_.start;
        const Tool compiler = findCompiler(site_.toolbox, isC(unit));
        QStringList arguments = isC(unit) ? QStringList{"-std=gnu17", "-x", "c"}
                                          : QStringList{"-std=gnu++20", "-fno-lifetime-dse", "-x", "c++"};
        arguments << (recipe_.records ? QStringList{"-O0", "-g", "-gno-column-info", "-fno-stack-protector"}
                                      : QStringList("-O1"));
        arguments << "-c"
                  << "-w"
                  << "-pipe"
                  << "-DONLINE_JUDGE"
                  << "-iquote"
                  << "aliases"
                  << "-idirafter"
                  << "aliases";
        if (isStart && recipe_.driver) {
            arguments << QFileInfo(recipe_.driver->resource).fileName();
            for (const QString& define : recipe_.driver->defines) {
                arguments << "-D" + define;
            }
        } else {
            arguments << BuildSite::nameOf(unit);
        }
        if (!isStart) {
            arguments << QString("-Dmain=chalkgrid_unused_main_%1").arg(compiled_.size());
        }
        std::array<std::optional<QString>, fills.size()> errors;
        check::forEachInParallel(fills.size(), fills.size(), [&](std::size_t i) {
            const QStringList stack = compiler.fillsTheStack
                                          ? QStringList("-ftrivial-auto-var-init=" + fills[i].name)
                                          : QStringList();
            errors[i] =
                site_.attempt(compiler, arguments + stack + QStringList{"-o", objectOf(unit, fills[i])});
        });
        compiled_ << &unit;
        return errors[0] ? errors[0] : errors[1];
    }

    [[nodiscard]] Tool linker() const {
        return findCompiler(site_.toolbox,
                            std::ranges::all_of(linked_, [&](const SourceFile* unit) { return isC(*unit); }));
    }

    [[nodiscard]] QString programOf(const Fill& fill) const {
        return linker().targetsWindows ? fill.name + ".exe" : fill.name;
    }

    [[nodiscard]] std::optional<QString> link(const Fill& fill) const {
        QStringList arguments{"-o", programOf(fill)};
        if (linker().targetsWindows) {
            // The usual stack there is a quarter of Linux's, or less.
            arguments << "-Wl,--stack,16777216";
        }
        for (const SourceFile* unit : linked_) {
            arguments << objectOf(*unit, fill);
        }
        if (recipe_.records) {
            // So that its lines have their addresses before it starts.
            arguments << (linker().targetsWindows ? "-Wl,--disable-dynamicbase" : "-no-pie") << "-x"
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
    /// together.
    [[nodiscard]] std::vector<SourceRefs> reserves() const {
        SourceRefs includers{&recipe_.start};
        SourceRefs units;
        for (const SourceFile& source : recipe_.sources) {
            if (&source != &recipe_.start &&
                (source.language == Language::C || source.language == Language::Cpp)) {
                units << &source;
                if (!recipe_.rivals.contains(&source)) {
                    includers << &source;
                }
            }
        }
        includers = reachedFrom(includers, recipe_.sources, &SourceFile::includes);
        std::map<std::tuple<int, bool, QString>, SourceRefs> byRank;
        for (const SourceFile* unit : std::as_const(units)) {
            const bool isRival = recipe_.rivals.contains(unit);
            if (std::ranges::none_of(includers,
                                     [&](const SourceFile* other) { return other->includes(*unit); }) &&
                !(isRival && unit->isShared)) {
                byRank[{std::max(remoteness(recipe_.start, *unit), isRival ? 1 : 0), isRival,
                        isRival || unit->isShared ? unit->name : QString()}]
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
        std::optional<QString> errors = link(fills[0]);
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
            const std::optional<QString> now = linked_ == before ? errors : link(fills[0]);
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
        // A confined linker cannot change a file's mode.
        QFile::setPermissions(launch.program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        launch.hasExitStatus =
            recipe_.driver ||
            std::ranges::none_of(reachedFrom({&recipe_.start}, recipe_.sources, &SourceFile::includes),
                                 [](const SourceFile* file) { return file->has(R"(\bvoid\s+main\s*\()"); });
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
    SourceRefs compiled_;
    SourceRefs broken_;
    SourceRefs linked_;
};

class NativeToolchain : public Toolchain {
public:
    Outline outlineOf(const SourceFile& source) const override {
        static const QRegularExpression main(R"(\bmain\s*\([^;{}]*\)\s*(?:->\s*int\s*|try\s*)?\{)");
        static const QRegularExpression call = codePattern(R"(\b(\w++)\s*+\()");
        static const QRegularExpression definition = codePattern(
            R"(\b(?!(?:if|for|while|switch|catch|constexpr|main)\b)(\w++)\s*+\((?:[^;{}()]++|\([^;{}()]*+\))*+\)[\w\s:<>&*-]*+\{)");
        static const QRegularExpression include = codePattern(R"(^\h*#\h*include\h*["<]([^">\n]+)[">])");
        return {source.code.contains(main), allCaptured(definition, source.code),
                allCaptured(call, source.code), allCaptured(include, source.text).values()};
    }

    std::vector<Launch> build(const BuildSite& site, const Recipe& recipe) const override {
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

    SourceFile probe(Language language) const override {
        const QByteArray body =
            "#include <stdio.h>\n#include <stdlib.h>\nchar* volatile room;\n"
            "int main(void) { room = (char*)malloc(8 << 20); puts(room ? \"ok\" : \"no room\"); }\n";
        return language == Language::C ? SourceFile("probe.c", body)
                                       : SourceFile("probe.cpp", "#include <new>\n" + body);
    }
};

} // namespace

const Toolchain& nativeToolchain() {
    static const NativeToolchain toolchain;
    return toolchain;
}

} // namespace chalkgrid::ui
