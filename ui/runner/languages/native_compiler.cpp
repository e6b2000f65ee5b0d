#include "ui/runner/languages/native_compiler.h"

#include "engine/check/parallel.h"
#include "ui/runner/languages/precompiled_header.h"

#include <QDir>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

Compiled compileAs(const QString& standard, const BuildSite& site, const CFamily& language,
                   QStringList arguments, const QString& stem, std::optional<std::size_t> onlyFill = {}) {
    Tool compiler = findCompiler(site.toolbox, language);
    if (const QString folder = folderOfPrecompiled(compiler); !folder.isEmpty()) {
        compiler.readable << folder;
        arguments << "-I" << folder;
    }
    bool fillsTheStack = takes(site.toolbox, language, "-ftrivial-auto-var-init=zero");
    arguments = QStringList{"-std=" + standard, "-c", "-pipe"} + language.dialect.options +
                QStringList{"-x", language.dialect.name} + arguments;
    const auto compile = [&](const Fill& fill, const QStringList& warnings) {
        const QStringList stack =
            fillsTheStack ? QStringList("-ftrivial-auto-var-init=" + fill.name) : QStringList();
        return site.run(compiler,
                        arguments + stack + warnings + QStringList{"-o", stem + u'-' + fill.name + ".o"});
    };
    if (onlyFill) {
        const BuildSite::Outcome outcome = compile(fills[*onlyFill], {"-w", "-fno-diagnostics-show-caret"});
        return {outcome.worked, outcome.words, standard};
    }
    // One of the two gives the errors, with no warnings among them, and the other the warnings.
    std::array<BuildSite::Outcome, fills.size()> outcomes;
    std::atomic<bool> hasFailed = false;
    check::forEachInParallel(fills.size(), site.toolbox.jobs, [&](std::size_t i) {
        if (i == 0) {
            hasFailed = !(outcomes[0] = compile(fills[0], {"-w"})).worked;
        } else if (!hasFailed) {
            outcomes[1] = compile(fills[1], {"-Wreturn-type", "-Wframe-larger-than=2000000"});
        }
    });
    if (!hasFailed && !outcomes[1].worked) {
        outcomes[1] = compile(fills[1], {"-w"});
    }
    // Filling megabytes on every call would make a right program slow.
    if (fillsTheStack && outcomes[1].worked && outcomes[1].words.contains("frame-larger-than")) {
        fillsTheStack = false;
        for (const Fill& fill : fills) {
            outcomes[1].worked = outcomes[1].worked && compile(fill, {"-w"}).worked;
        }
    }
    return {!hasFailed && outcomes[1].worked, outcomes[hasFailed ? 0 : 1].words, standard};
}

QStringList errorsOf(const Compiled& compiled) {
    return compiled.words.split(u'\n').filter("error: ");
}

} // namespace

Tool findCompiler(Toolbox& toolbox, const CFamily& language) {
    return toolbox.find(language.facts.tool, [&](const QString& path) {
        const QString said = toolbox.ask(path, {"-v"});
        const auto value = [&](const QString& key) {
            return codePattern(u'^' + key + R"(([^\r\n]+))").match(said).captured(1);
        };
        const QString gcc = value("COLLECT_GCC=");
        const QString clangsFolder = value("InstalledDir: ");
        const QString real = !clangsFolder.isEmpty()
                                 ? QStandardPaths::findExecutable(
                                       language.facts.tool.names.filter("clang").front(), {clangsFolder})
                             : !gcc.isEmpty() ? QStandardPaths::findExecutable(gcc)
                                              : QString();
        Tool compiler{real.isEmpty() ? path : real};
        const QString prefix = QDir::cleanPath(QFileInfo(compiler.executable).canonicalFilePath() + "/../..");
        compiler.readable << compiler.executable << Toolbox::partsOf(prefix);
        if (const QString target = value("Target: "); !target.isEmpty()) {
            compiler.readable << QDir(prefix).filePath(target);
            compiler.target = target;
        }
        compiler.environment.insert("CCACHE_DISABLE", "1");

        return compiler;
    });
}

Tool findGdb(Toolbox& toolbox) {
    ToolKind gdb = gnuTool({"gdb"}, "gdb");
    gdb.isForStepping = true;
    return toolbox.find(gdb, [&](const QString& path) {
        // Only Linux has this link, and only there does it matter where a shim leads.
        const std::optional<QString> said =
            toolbox.tryAsking(path, {"-nx", "-batch", "-ex",
                                     "python import os; print('at=' + os.path.realpath('/proc/self/exe'))"});
        if (!said) {
            throw CheckError{
                CheckError::Kind::Setup,
                RunnerText::tr(
                    "Stepping through C and C++ needs a gdb with its Python support, which %1 lacks. %2")
                    .arg(path, howToInstall(gdb))};
        }
        const QString real = codePattern("^at=(.+)").match(*said).captured(1);
        const QString prefix = QDir::cleanPath(real + "/../..");
        return Tool{QFile::exists(real) ? real : path, Toolbox::partsOf(prefix) << prefix + "/share/gdb"};
    });
}

bool takes(Toolbox& toolbox, const CFamily& language, const QString& option) {
    return toolbox.once(language.dialect.name + option, [&] {
        return toolbox
            .tryAsking(findCompiler(toolbox, language).executable,
                       {option, "-fsyntax-only", "-x", language.dialect.name, "-"})
            .has_value();
    });
}

Compiled compileUnit(const BuildSite& site, const Recipe& recipe, const CFamily& language,
                     const QStringList& arguments, const QString& stem) {
    if (recipe.trialFill) {
        const bool isOwn = recipe.standard.contains(u'+') == language.dialect.usualStandard.contains(u'+');
        return compileAs(isOwn ? recipe.standard : language.dialect.usualStandard, site, language, arguments,
                         stem, recipe.trialFill);
    }
    static const QRegularExpression ofPunctuation(
        R"(error: (?:expected (?:['‘][;,)}]|primary-expression before ['‘]\W)|stray |missing terminating))");
    Compiled nearest = compileAs(language.dialect.usualStandard, site, language, arguments, stem);
    const QString firstError = errorsOf(nearest).value(0);
    for (const QStringList& names :
         nearest.worked ? std::vector<QStringList>() : language.dialect.otherStandards) {
        const auto standard = std::ranges::find_if(
            names, [&](const QString& name) { return takes(site.toolbox, language, "-std=" + name); });
        if (standard == names.end()) {
            continue;
        }
        const Compiled other = compileAs(*standard, site, language, arguments, stem);
        if (other.worked) {
            return other;
        }
        // A slip of the pen stays one, and whoever made it is waiting to hear.
        if (firstError.contains(ofPunctuation) && errorsOf(other).value(0) == firstError &&
            !nearest.words.contains(QRegularExpression(R"(\d'\d)"))) {
            break;
        }
        if (errorsOf(other).size() < errorsOf(nearest).size() && !errorsOf(other).isEmpty() &&
            !other.words.contains("fatal error")) {
            nearest = other;
        }
    }
    return nearest;
}

} // namespace chalkgrid::ui
