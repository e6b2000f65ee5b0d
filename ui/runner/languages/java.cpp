#include "ui/runner/languages/build_site.h"
#include "ui/runner/languages/function.h"
#include "ui/runner/languages/java_scanners.h"
#include "ui/runner/languages/java_source.h"

#include <QDir>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

const check::Mistake severalScanners{"several-scanners", "Standard input is read by several Scanners"_tr,
                                     "Each Scanner or BufferedReader reads ahead, and keeps what it has read "
                                     "from the others. Make one, and pass it round."_tr};

Language::Facts factsOfJava() {
    return {
        .name = "Java",
        .family = "Java",
        .suffixes = {"java"},
        .compiledSuffixes = {"class", "jar"},
        .grammar = hints::Grammar::Java,
        .keywords = QString("abstract assert boolean break byte case catch char class continue default do "
                            "double else enum extends false final finally float for if implements import "
                            "instanceof int interface long new null package private protected public record "
                            "return short static super switch this throw throws true try var void while")
                        .split(u' '),
        .tool = {{"javac"},
                 "default-jdk-headless",
                 "Install a JDK, such as Temurin from adoptium.net."_tr,
                 {"%USERPROFILE%/.jdks/*/bin", "%JAVA_HOME%/bin", "%ProgramFiles%/Java/jdk*/bin",
                  "%ProgramFiles%/Eclipse Adoptium/jdk*/bin", "%ProgramFiles%/Microsoft/jdk*/bin",
                  "%ProgramFiles%/Amazon Corretto/jdk*/bin"}},
        .probe =
            R"(class Probe { public static void main(String[] a) { byte[] room = new byte[8 << 20]; System.out.println("ok"); } })",
        .telltale =
            R"(\]\s*\[\s*\]\s+\w+\s*[,)]|\bString\s*\[|\bList\s*<|\bpublic\s+(?:static|class)\b|\bSystem\s*\.)",
        .readsInput = R"(\bSystem\s*\.\s*(?:in|console)\b|\breadln\b|\bFileDescriptor\b)",
        .opensAFile =
            R"(\bnew\s+(?:[\w.]+\.)?File(?:Reader|InputStream|Writer|OutputStream)?\s*\(\s*+(?!FileDescriptor)|\bFiles\s*\.\s*(?:read|lines|newBuffered))",
        .lacksAFile = R"(FileNotFound|NoSuchFile|Permission|AccessDenied|\.main\(.*\n*\z)",
        .uncaught = R"(^Exception in thread "|^Error: )",
        .crashMessage = R"re(^(?:Exception in thread "[^"]*" )?(?:\w+\.)*(\w*(?:Error|Exception)\b.*))re",
        .compileError = R"(\berror: (.+))",
        .place = R"((?|\(([^():]+\.java):(\d+)\)|^([^:\n]+):(\d+): error))"};
}

/// It brought files without a class, a main without `static`, and the class IO.
constexpr int compactVersion = 25;

/// These start it sooner.
const QStringList quickStart{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"};
const QString usualStack = "-Xss64m";
/// Windows' usual encoding is another. Each version of Java goes by some of these.
const QStringList inUtf8{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"};
/// What the virtual machine may take beside the heap: mostly the stacks of its threads, and the program's.
constexpr int machineMegabytes = 2048;

QStringList forJavac(QStringList optionsOfJava) {
    for (QString& option : optionsOfJava) {
        option.prepend("-J");
    }
    return optionsOfJava;
}

/// Its executable is the JDK's own javac, with java beside it: another java may be too old for its classes.
Tool findJdk(Toolbox& toolbox, const ToolKind& kind) {
    return toolbox.find(kind, [&](const QString& path) {
        const QString said = toolbox.ask(path, forJavac(quickStart + inUtf8) << "-J-XshowSettings:properties"
                                                                             << "-version");
        QString home =
            QDir::fromNativeSeparators(codePattern(R"(^\s*java\.home = ([^\r\n]+))").match(said).captured(1));
        if (home.endsWith("/jre")) {
            home.chop(4);
        }
        const Tool jdk{.executable = QStandardPaths::findExecutable("javac", {home + "/bin"}),
                       .readable = {home},
                       .version = codePattern(R"(^\s*java\.specification\.version = (?:1\.)?(\d+))")
                                      .match(said)
                                      .captured(1)
                                      .toInt()};
        if (home.isEmpty() || jdk.executable.isEmpty()) {
            throw brokenTool(path, said);
        }
        return jdk;
    });
}

/// The start, and the nearest file for each class that it comes to need. So another exercise beside it, or a
/// test that needs JUnit, is not compiled at all.
SourceRefs javaFilesOf(const Recipe& recipe) {
    SourceRefs files{&recipe.start};
    QSet<QString> defined = recipe.start.outline.defines;
    for (qsizetype i = 0; i < files.size(); ++i) {
        QStringList needed = files[i]->outline.needs.values();
        needed.sort();
        for (const QString& name : std::as_const(needed)) {
            SourceRefs offers;
            for (const SourceFile& source : recipe.sources) {
                if (source.language == recipe.start.language && source.outline.defines.contains(name) &&
                    !defined.contains(name)) {
                    offers << &source;
                }
            }
            const auto rank = [&](const SourceFile* file) {
                return std::tuple(remoteness(*files[i], *file), file->stem() != name,
                                  recipe.rivals.contains(file));
            };
            std::ranges::stable_sort(offers, {}, rank);
            if (offers.size() > 1 && rank(offers[0]) == rank(offers[1]) &&
                !offers[0]->saysTheSameAs(*offers[1])) {
                throw CheckError{CheckError::Kind::NeedsALook,
                                 RunnerText::tr("Both %1 and %2 define %3. Leave one of them out.")
                                     .arg(offers[0]->name, offers[1]->name, name)};
            }
            if (!offers.isEmpty()) {
                files << offers.front();
                defined += offers.front()->outline.defines;
            }
        }
    }
    return files;
}

/// Whether it is right, if at all, only by the rules of `compactVersion`.
bool needsCompactVersion(const Recipe& recipe) {
    const SourceFile& start = recipe.start;
    const bool hasUsualMain = start.has(R"(\bstatic\b[\w\s]*\bvoid\s+main\s*\(\s*\S[^)])") &&
                              start.has(R"(\bpublic\b[\w\s]*\bvoid\s+main\b|\binterface\s)");
    return (!recipe.driver && (std::ranges::any_of(topLevelTypes(start), &JavaType::isImplicit) ||
                               (start.outline.hasMain && !hasUsualMain))) ||
           (start.has(R"(\bIO\s*\.\s*(?:print|readln))") &&
            std::ranges::none_of(recipe.sources, [](const SourceFile& source) {
                return source.has(R"(\b(?:class\s+IO\b|IO\s+IO\b|IO\s*=))");
            }));
}

/// One that reaches past its own classes and streams would leave something behind for the next case.
bool needsHost(const Recipe& recipe) {
    const QString farReaching =
        R"(\b(?:FileDescriptor|ProcessBuilder|ClassLoader|Unsafe|console|halt|addShutdownHook|setProperty|setDefault\w*|forName|Logger|Preferences)\b|getRuntime\W+ex|/dev/std)";
    return recipe.trialFill || (!recipe.records && !needsCompactVersion(recipe) &&
                                std::ranges::none_of(javaFilesOf(recipe), [&](const SourceFile* file) {
                                    return file->text.contains(codePattern(farReaching));
                                }));
}

class Java : public Language {
public:
    Java() : Language(factsOfJava()) {}

    Outline outlineOf(const SourceFile& source) const override {
        static const QRegularExpression word = codePattern(R"(([\w$]+))");
        Outline outline{.needs = allCaptured(word, source.code)};
        for (const JavaType& type : topLevelTypes(source)) {
            outline.hasMain = outline.hasMain || type.hasMain;
            outline.defines << type.name;
        }
        outline.functions = signaturesInBraces(source.code);
        if (outline.defines.isEmpty() && !outline.functions.empty()) {
            outline.defines << usualClass;
        }
        return outline;
    }

    QString declarationOf(const Function& function) const override {
        using Kind = Function::Argument::Kind;
        const QString rows =
            QStringList{"char[][]", "int[][]", "boolean[][]", "String[]"}[static_cast<int>(function.cell)];
        QStringList parameters;
        for (const auto& [name, kind] : function.arguments) {
            parameters << (kind == Kind::Int    ? "int"
                           : kind == Kind::Bool ? "boolean"
                           : kind == Kind::Text ? "String"
                                                : rows) +
                              u' ' + name;
        }
        const QStringList results{"int", "boolean", "String", "int[]", "int[][]", rows, "void"};
        return QString("public %1 %2(%3)")
            .arg(results[static_cast<int>(function.result)], function.name, parameters.join(", "));
    }

    QString starterFor(const Function& function) const override {
        const QString result =
            QStringList{"0", "false", "\"\"", "new int[0]", "new int[0][2]", "board", ""}[static_cast<int>(
                function.result)];
        return QString("class %1 {\n    %2 {\n        // %3\n%4    }\n}\n")
            .arg(function.owner.isEmpty() ? usualClass : function.owner, declarationOf(function),
                 result.isEmpty() ? "Change the board." : "Your code goes here.",
                 result.isEmpty() ? QString() : "        return " + result + ";\n");
    }

    Driver driverFor(const SourceFile& source, const Function& function, const Call& call) const override {
        const QStringList owners =
            (lacksAClass(source) ? QStringList(usualClass) : QStringList()) + call.signature.owners;
        const QStringList form =
            function.form({}, packagePrefixOf(source) + owners.join(u'$'), call.signature.name);
        return {"ChalkgridDriver.java",
                readFile(":/drivers/function/ChalkgridDriver.java")
                    .replace("FORM = {}", "FORM = {" + asLiterals(form).toUtf8() + '}'),
                {},
                call.signature.name};
    }

    Files withDriver(const SourceFile& source, const Driver& driver) const override {
        const QByteArray main = source.outline.defines.contains("Main") ? "ChalkgridDriver" : "Main";
        return {
            {classFileOf(source, true),
             asOnLeetCode(source, source.outline.defines)
                 .replace(usualImports.toUtf8(), QString(usualImports).replace("; ", ";\n").toUtf8() + '\n')},
            {main + ".java", QByteArray(driver.text).replace("ChalkgridDriver", main)}};
    }

    QByteArray bytesToBuild(const SourceFile& source) const override { return source.inUtf8(); }

    Build build(const BuildSite& site, const Recipe& recipe) const override {
        Tool jdk = findJdk(site.toolbox, facts.tool);
        if (jdk.version < compactVersion && needsCompactVersion(recipe)) {
            throw CheckError{
                CheckError::Kind::NeedsALook,
                RunnerText::tr("The program needs Java %1, and this computer has Java %2. Install a newer "
                               "JDK. Or write a class with "
                               "public static void main(String[] args), and print with System.out.")
                    .arg(compactVersion)
                    .arg(jdk.version)};
        }
        compile(site, jdk, recipe);
        const QString main = mainClassOf(recipe.start);
        if (!recipe.driver && main.isEmpty()) {
            throw CheckError{
                CheckError::Kind::CompileError,
                RunnerText::tr("There is no main method, and no class such as the exercise asks for.")};
        }
        const int heap = site.toolbox.megabytes;
        QStringList arguments =
            quickStart + inUtf8 +
            QStringList{usualStack, "-DONLINE_JUDGE=true", "-Djava.io.tmpdir=.", "-cp", site.path("classes")};
        if (heap > 0) {
            arguments << QString("-Xmx%1m").arg(heap) << QString("-Xms%1m").arg(std::min(heap, 32));
        }
        arguments << (recipe.driver ? QFileInfo(recipe.driver->name).baseName()
                                    : packagePrefixOf(recipe.start) + main);
        jdk.executable = QStandardPaths::findExecutable("java", {QFileInfo(jdk.executable).path()});
        Launch launch = site.launchOf(jdk, arguments);
        launch.megabytes = heap > 0 ? heap + machineMegabytes : 0;
        if (recipe.records) {
            return {{underRecorder(site, launch, recipe)}};
        }
        Launch host = launch;
        host.arguments.replaceInStrings(site.path("classes"), site.path("host"));
        host.arguments.insert(host.arguments.size() - 1, "chalkgrid.Host");
        host.arguments.insert(host.arguments.size() - 1, site.path("classes"));
        if (recipe.trialFill) {
            host.arguments =
                QStringList{"-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"} +
                host.arguments;
        }
        return {.launches = {launch}, .host = needsHost(recipe) ? std::optional(host) : std::nullopt};
    }

    void shrinkStack(Launch& launch) const override {
        launch.arguments.replaceInStrings(usualStack, "-Xss8m");
    }

    bool isCalled(const SourceFile& source, const QString& name) const override {
        return source.name == name || source.fileName() == name ||
               source.outline.defines.contains(QFileInfo(name).completeBaseName());
    }

    const check::Mistake* mistakeShownBy(const check::Run& run) const override {
        return run.errors.find("java.lang.StackOverflowError") != std::string::npos ? &stackOverflow
                                                                                    : nullptr;
    }

    std::optional<check::Mistake> explain(const FailedProgram& program) const override {
        const QString errors = program.errors();
        const bool lostInput = errors.contains(QRegularExpression(
                                   "NoSuchElementException|NullPointerException|NumberFormatException")) ||
                               program.report.remark == check::Remark::OnlyFirstCase ||
                               (program.run().output.empty() && errors.isEmpty());
        if (!program.hasDriver && lostInput && makesSeveralScanners(program.sources)) {
            return severalScanners;
        }
        return Language::explain(program);
    }

private:
    static Launch underRecorder(const BuildSite& site, Launch launch, const Recipe& recipe) {
        const SourceRefs compiled = javaFilesOf(recipe);
        QStringList classesOfEach;
        for (const SourceFile* source : recipe.ownSources()) {
            QStringList classes;
            for (const QString& name :
                 compiled.contains(source) ? source->outline.defines : QSet<QString>()) {
                classes << packagePrefixOf(*source) + name;
            }
            if (recipe.driver && source == &recipe.start && lacksAClass(*source)) {
                classes << packagePrefixOf(*source) + usualClass;
            }
            classesOfEach << classes.join(u' ');
        }
        launch.environment.insert("CHALKGRID_FILES", classesOfEach.join(u'\n'));
        launch.arguments = quickStart +
                           QStringList{"-Xms32m",     "-Xmx256m",           "-Djava.net.preferIPv4Stack=true",
                                       "-cp",         site.path("classes"), "ChalkgridRecorder",
                                       launch.program} +
                           launch.arguments;
        launch.usesOnePort = true;
        return launch;
    }

    static void compile(const BuildSite& site, const Tool& jdk, const Recipe& recipe) {
        QStringList arguments{"-nowarn", "-proc:none", "-encoding", "UTF-8",     "-d",
                              "classes", "-cp",        "classes",   "-J-Xms32m", "-J-Xmx512m"};
        // The usual way to join strings takes longer to set up than most cases take to run.
        arguments << forJavac(quickStart + inUtf8) << "-XDstringConcat=inline";
        site.put("classes/.keep", {});
        QList<std::pair<QString, QString>> renamed;
        const SourceRefs files = javaFilesOf(recipe);
        QSet<QString> defined;
        for (const SourceFile* file : files) {
            defined += file->outline.defines;
        }
        for (const SourceFile* file : files) {
            const bool isDriven = recipe.driver && file == &recipe.start;
            renamed.append(
                {site.put(QString("java/%1/%2").arg(renamed.size()).arg(classFileOf(*file, isDriven)),
                          isDriven ? asOnLeetCode(*file, defined) : file->inUtf8()),
                 file->name});
            arguments << renamed.back().first;
        }
        if (recipe.driver) {
            arguments << site.put(recipe.driver->name, recipe.driver->text);
        }
        if (recipe.records) {
            arguments << "-g" << site.putResource(":/drivers/recorders/ChalkgridRecorder.java");
        }
        if (needsHost(recipe)) {
            arguments << site.putResource(":/drivers/hosts/Host.java");
        }
        if (recipe.trialFill) {
            arguments << "-Xmaxerrs"
                      << "5000"
                      << "-J-Xss16m";
        }
        if (std::optional<QString> errors = site.attempt(jdk, arguments)) {
            for (const auto& [ours, students] : std::as_const(renamed)) {
                errors->replace(ours, students).replace(QDir::toNativeSeparators(ours), students);
            }
            throw compileError(errors->remove(usualImports));
        }
        // Apart from the program's classes, which the host alone is to load.
        site.put("host/chalkgrid/.keep", {});
        for (const QString& name : QDir(site.path("classes/chalkgrid")).entryList({"Host*.class"})) {
            QFile::rename(site.path("classes/chalkgrid/" + name), site.path("host/chalkgrid/" + name));
        }
    }
};

} // namespace

const Language& javaLanguage() {
    static const Java java;
    return java;
}

} // namespace chalkgrid::ui
