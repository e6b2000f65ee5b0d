#include "engine/record/tokens.h"
#include "ui/base/text.h"
#include "ui/runner/languages/build_site.h"
#include "ui/runner/languages/function.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chalkgrid::ui {
namespace {

const check::Mistake noMain{
    "no-main", "There is no main program: functions are defined, but none is called"_tr,
    "Nothing reads the input or prints an answer. Call your main function at the end of the file."_tr};
const check::Mistake windowsModule{
    "windows-only", "It imports a module that only Windows has"_tr,
    "Do without it: a program that is checked need not wait for a key, or make a sound."_tr};
const check::Mistake recursionLimit{
    "recursion-limit", "The recursion goes deeper than Python allows"_tr,
    "If the failing board is small, the recursion never ends: every call must come closer to the case that "
    "stops it. "
    "If it is large, begin with sys.setrecursionlimit(100000), or use a loop and a list."_tr};
const check::Mistake python2{"python-2", "It is written for Python 2"_tr,
                             "Python 2 is out of use, and programs are run with Python 3. Write input for "
                             "raw_input, range for xrange, and print with brackets."_tr};

Language::Facts factsOfPython() {
    return {
        .name = "Python",
        .family = "Python",
        .suffixes = {"py", "pyw"},
        .notebookSuffixes = {"ipynb"},
        .compiledSuffixes = {"pyc"},
        .syntax = {.lineComment = "#",
                   .hasBlockComments = false,
                   .indentsBlocks = true,
                   .quote = '\'',
                   .hasCastsAndIncrements = false,
                   .roundsDivisionDown = true,
                   .countsBackFromEnd = true,
                   .readsTextWithInt = true,
                   .comparesContents = true},
        .grammar = hints::Grammar::Python,
        .keywords =
            QString(
                "and as assert break class continue def del elif else except False finally for from global "
                "if import in is lambda None nonlocal not or pass raise return True try while with yield")
                .split(u' '),
        .tool = {{"python3", "python", "py"},
                 "python3",
                 "Install Python 3 from python.org."_tr,
                 {"%SystemRoot%", "%LOCALAPPDATA%/Programs/Python/Launcher",
                  "%LOCALAPPDATA%/Programs/Python/Python3*",
                  "%LOCALAPPDATA%/Microsoft/WindowsApps/PythonSoftwareFoundation.*", "%SystemDrive%/Python3*",
                  "%USERPROFILE%/*conda3", "%ProgramFiles%/Python3*"}},
        .probe = "import re\nroom = bytearray(16 << 20)\nprint('ok')\n",
        .searchPaths = {"PYTHONPATH", "PYTHONHOME"},
        .variables = {{"PYTHONUTF8", "1"}},
        // With this, a right program can take ten times as long to print an ocean.
        .harmfulVariables = {"PYTHONUNBUFFERED"},
        .importsWholePrograms = true,
        .startOnAJudge = "main.py",
        .checksTypes = false,
        .telltale = R"(^\h*def\h+\w+\h*\(|^import\h+\w+\h*$|^from\h+\w+\h+import\b|\binput\(\))",
        .readsInput = R"(\b(?:input|stdin|fileinput)\b|\b(?:open|read)\s*\(\s*0\b)",
        .opensAFile = R"((?<!\.)\bopen\s*\(\s*+(?!0\b|.{0,2}/dev/std|sys\.std)|\.read_text\s*\()",
        .lacksAFile = "FileNotFound|Permission|argv",
        .uncaught = R"(^Traceback \(most recent call last\)|^\w*(?:Syntax|Indentation|Tab)Error: )",
        .crashMessage = R"(^(?:\w+\.)*(\w*(?:Error|Exception)\b.*))",
        .compileError = R"(^(\w+Error: .+))",
        .place = R"re(File "(?:src/)?([^"]+)", line (\d+))re",
        .endsWithCause = true};
}

/// A statement such as `%time f()`, `!ls`, `pip install x` or `len?` is for the notebook and not for Python.
QString withoutMagics(const QString& cell, const record::Syntax& syntax) {
    static const QRegularExpression magic(
        R"(\A(\h*)(?=[%!?]|(?:pip|conda|cd|ls|matplotlib)\h+(?!(?:if|in|is|and|or|not)\b)[\w.~]|[\w, ]+=\h*[%!]|[\w.]+\?{1,2}\s*\z)(?:%time\h+(.*))?)");
    QStringList lines = cell.split(u'\n');
    std::string statement;
    for (QString& line : lines) {
        if (const QRegularExpressionMatch match = magic.match(line); statement.empty() && match.hasMatch()) {
            line =
                match.captured(1) + (match.hasCaptured(2) ? match.captured(2) : "pass  # " + line.trimmed());
        }
        statement += line.toStdString() + '\n';
        int depth = 0;
        bool goesOn = false;
        for (const record::Token& token : record::tokensOf(statement, syntax)) {
            depth += token.kind != record::Token::Kind::Sign ? 0
                                                             : QByteArray("([{").contains(token.text[0]) -
                                                                   QByteArray(")]}").contains(token.text[0]);
            goesOn = token.text == "\\" || token.text.ends_with('\n');
        }
        // No statement that a magic could be mistaken for is this long, and reading it again and again is
        // slow.
        if ((depth <= 0 && !goesOn) || statement.size() > 4096) {
            statement.clear();
        }
    }
    return lines.join(u'\n');
}

/// Has each function in turn give, at its end, a None of its own. Where that shows in the place of the None
/// that was printed or complained of, the function is to blame. So is one that says False elsewhere, if a
/// True at its end puts the answer right.
std::optional<check::Mistake> findMissingReturn(const FailedProgram& program) {
    static const QRegularExpression function = codePattern(
        R"(^(\h*)def\h+(?!__)(\w+)[^\n]*:\h*(?:#.*)?\r?\n(?:\h*(?:#.*)?\r?\n)*+(\1\h+)\S.*(?:(?:\n\h*(?:#.*)?\r?(?=\n))*+\n\1\h+\S.*)*+)");
    const QString marked =
        R"(return type("ChalkgridNoneType", (), {"__bool__": lambda _: False, "__repr__": lambda _: "ChalkgridNone"})())";
    const auto symptomOf = [](const check::Run& run) {
        return QString::fromStdString(run.output) +
               QString::fromStdString(run.errors).trimmed().section(u'\n', -1);
    };
    const QString symptom = symptomOf(program.run());
    const bool showsNone = symptom.contains("None");
    const auto firstLine = [](const std::string& text) { return text.substr(0, text.find('\n')); };
    const std::string wanted = firstLine(program.report.smallest->expected);
    int triesLeft = showsNone || (program.run().ending == check::Ending::Finished &&
                                  firstLine(program.run().output) != wanted)
                        ? 16
                        : 0;
    for (const SourceFile& source : program.sources) {
        for (QRegularExpressionMatch match = function.match(source.whole);
             match.hasMatch() && triesLeft-- > 0;
             match = function.match(source.whole, match.capturedEnd(2))) {
            if (!showsNone &&
                (!match.captured().contains("return False") ||
                 match.captured().section(u'\n', -1).startsWith(match.captured(3) + "return"))) {
                continue;
            }
            const std::optional<check::Run> run = program.runWith(
                source, QString(source.whole)
                            .insert(match.capturedEnd(),
                                    u'\n' + match.captured(3) + (showsNone ? marked : "return True")));
            if (run &&
                (showsNone ? symptomOf(*run) != symptom && symptomOf(*run).remove("Chalkgrid") == symptom
                           : firstLine(run->output) == wanted)) {
                return missingReturn(match.captured(2), source,
                                     static_cast<int>(source.whole.left(match.capturedEnd()).count(u'\n')) +
                                         1);
            }
        }
    }
    return std::nullopt;
}

QString adviceOnSyntax(const QString& errors) {
    return errors.contains(QRegularExpression(R"(Missing parentheses in call|\n\h*print\h+[^\s(=].*\n)"))
               ? RunnerText::tr("It is written for Python 2, and is run with Python 3: print needs brackets.")
               : QString();
}

Tool findPython(Toolbox& toolbox, const ToolKind& kind) {
    return toolbox.find(kind, [&](const QString& path) {
        const QString said = toolbox.ask(
            path,
            {"-c",
             "import site, sys\n"
             "assert sys.version_info >= (3,), 'This is Python 2.'\n"
             "print('executable=' + sys.executable)\n"
             "print('user=' + site.getuserbase())\n"
             "for prefix in sys.prefix, sys.base_prefix, sys.base_exec_prefix: print('prefix=' + prefix)\n"
             "for folder in sys.path: print('path=' + folder)\n"});
        const auto values = [&](const QString& key) {
            return allCaptured(codePattern(u'^' + key + R"(=([^\r\n]+))"), said).values();
        };
        Tool python{values("executable").value(0), values("path")};
        if (python.executable.isEmpty()) {
            throw brokenTool(path, said);
        }
        python.readable << python.executable;
        for (const QString& prefix : values("prefix")) {
            python.readable << Toolbox::partsOf(prefix) << QDir(prefix).filePath("pyvenv.cfg");
        }
        python.environment.insert("PYTHONUSERBASE", values("user").value(0));
        python.environment.insert("PYTHONDONTWRITEBYTECODE", "1");
        return python;
    });
}

bool anyHas(const Recipe& recipe, const QString& pattern) {
    return std::ranges::any_of(recipe.sources, [&](const SourceFile& source) {
        return source.isOfFamily(recipe.start) && source.has(pattern);
    });
}

/// Nothing for a program that may tell a fork from a process of its own.
std::optional<Launch> hostOf(const BuildSite& site, const Recipe& recipe, Launch launch) {
    if (recipe.trialFill) {
        launch.environment.insert("CHALKGRID_SOURCES", site.path("src"));
        launch.environment.insert("CHALKGRID_FILES", site.pathsOfOwn(recipe));
        launch.environment.insert("PYTHONHASHSEED", "1");
    } else if (
        recipe.records ||
        anyHas(
            recipe,
            R"(\b(?:__del__|fork|getppid|kill\w*|multiprocessing|concurrent|subprocess|ctypes|signal|_thread|inspect|_getframe)\b)")) {
        return std::nullopt;
    }
    QStringList modules = recipe.driver ? QStringList{"_ast", "collections"} : QStringList();
    for (const QString& name : QString("bisect collections copy dataclasses decimal enum fractions functools "
                                       "heapq itertools math operator queue random re string typing")
                                   .split(u' ')) {
        if (anyHas(recipe,
                   name == "typing" ? R"(\b(?:typing|List|Optional|Tuple)\b)" : R"(\b)" + name + R"(\b)")) {
            modules << name;
        }
    }
    // The program's own file of that name must be the one that it gets.
    if (std::ranges::any_of(recipe.sources, [&](const SourceFile& source) {
            return modules.contains(source.stem()) || modules.contains(source.name.section(u'/', 0, 0));
        })) {
        modules.clear();
    }
    launch.environment.insert("CHALKGRID_MODULES", modules.join(u' '));
    launch.arguments.prepend(site.path(site.putResource(":/drivers/hosts/python_host.py")));
    return launch;
}

class Python : public Language {
public:
    Python() : Language(factsOfPython()) {}

    QString programInNotebook(const QByteArray& saved) const override {
        // With these, the rest of a cell is still Python.
        static const QRegularExpression forAnotherTool(
            R"(\A\s*%%(?!(?:time|timeit|capture|writefile|file|python3?)\b))");
        const QJsonObject notebook = QJsonDocument::fromJson(asText(saved).toUtf8()).object();
        const QJsonValue metadata = notebook["metadata"];
        if (!metadata["language_info"]["name"]
                 .toString(metadata["kernelspec"]["language"].toString("python"))
                 .startsWith("python", Qt::CaseInsensitive)) {
            return {};
        }
        QStringList cells;
        for (const QJsonValue cell : notebook["cells"].toArray()) {
            const QString code = cell["source"].toVariant().toStringList().join(QString());
            if (cell["cell_type"] == "code" && !code.trimmed().isEmpty() && !code.contains(forAnotherTool)) {
                cells << withoutMagics(code, facts.syntax) + u'\n';
            }
        }
        return cells.join(u'\n');
    }

    Outline outlineOf(const SourceFile& source) const override {
        static const QRegularExpression statement =
            codePattern(R"(^(?!(?:def|class|import|from)\b)[^\s@)\]}])");
        static const QRegularExpression imports = codePattern(R"(\b(?:import|from)\h+(\([^()]*\)|[^\n;]*))");
        static const QRegularExpression word = codePattern(R"((\w+))");
        Outline outline{source.code.contains(statement)};
        if (!source.isNotebook) {
            outline.defines << (source.stem() == "__init__" ? source.name.section(u'/', -2, -2)
                                                            : source.stem());
        }
        outline.needs = allCaptured(word, allCaptured(imports, source.code).values().join(u' '));
        outline.functions = signaturesByIndent(source.code);
        return outline;
    }

    QString declarationOf(const Function& function) const override {
        using Kind = Function::Argument::Kind;
        const QString rows = QStringList{"list[list[str]]", "list[list[int]]", "list[list[bool]]",
                                         "list[str]"}[static_cast<int>(function.cell)];
        QStringList parameters = function.owner.isEmpty() ? QStringList() : QStringList("self");
        for (const auto& [name, kind] : function.arguments) {
            parameters << name + ": " +
                              (kind == Kind::Int    ? "int"
                               : kind == Kind::Bool ? "bool"
                               : kind == Kind::Text ? "str"
                                                    : rows);
        }
        const QStringList results{"int", "bool", "str", "list[int]", "list[tuple[int, int]]", rows, "None"};
        return QString("def %1(%2) -> %3:")
            .arg(function.name, parameters.join(", "), results[static_cast<int>(function.result)]);
    }

    QString starterFor(const Function& function) const override {
        const QString result =
            QStringList{"0", "False", "\"\"", "[]", "[]", "board", ""}[static_cast<int>(function.result)];
        const QString text =
            declarationOf(function) + "\n    # " +
            (result.isEmpty() ? "Change the board.\n    pass" : "Your code goes here.\n    return " + result);
        return (function.owner.isEmpty()
                    ? text
                    : QString("class " + function.owner + ":\n" + text).replace("\n", "\n    ")) +
               u'\n';
    }

    Driver driverFor(const SourceFile& /*source*/, const Function& function,
                     const Call& call) const override {
        const Type& board = call.signature.parameters[call.board].type;
        const bool takesStrings = board.base == Type::Base::Text && board.isBoard()
                                      ? board.depth == 1
                                      : function.cell == Function::CellType::Rows;
        const QStringList form =
            function.form({takesStrings ? "strings" : "", call.signature.isStatic ? "static" : ""},
                          call.signature.owners.join(u'.'), call.signature.name);
        return {"function_driver.py",
                readFile(":/drivers/function/function_driver.py")
                    .replace("FORM: list[str] = []", "FORM = [" + asLiterals(form).toUtf8() + ']'),
                {},
                call.signature.name};
    }

    Files withDriver(const SourceFile& source, const Driver& driver) const override {
        return {{"solution.py", bytesToBuild(source)}, {facts.startOnAJudge, driver.text}};
    }

    QByteArray bytesToBuild(const SourceFile& source) const override {
        static const QRegularExpression codePage(R"(\A(?:.*\n)?\h*#.*?coding[:=]\h*(?i:(?!utf)\w))");
        return !source.isNotebook && !QStringConverter::encodingForData(source.saved) &&
                       source.whole.contains(codePage)
                   ? source.saved
                   : source.inUtf8();
    }

    Build build(const BuildSite& site, const Recipe& recipe) const override {
        const Tool python = findPython(site.toolbox, facts.tool);
        const QString start = BuildSite::nameOf(recipe.start);
        const QString mark = "needs-no-site";
        QStringList arguments{"-S", site.putResource(":/drivers/examine_python.py"), mark, start};
        for (const SourceFile& source : recipe.sources) {
            if (source.language == this && &source != &recipe.start) {
                arguments << BuildSite::nameOf(source);
            }
        }
        if (const std::optional<QString> errors =
                recipe.trialFill ? std::nullopt : site.attempt(python, arguments)) {
            throw compileError(*errors, adviceOnSyntax(*errors));
        }
        Launch launch = site.launchOf(python, {site.path(start)});
        launch.limitMemory(site.toolbox.megabytes);
        // Where the main stack has no limit, glibc gives a thread a quarter of the usual one.
        if (std::ranges::any_of(recipe.sources, [](const SourceFile& source) {
                return source.outline.needs.intersects({"threading", "_thread", "concurrent"});
            })) {
            launch.stackMegabytes = 0;
        }
        if (recipe.driver) {
            launch.arguments.prepend(site.path(site.put(recipe.driver->name, recipe.driver->text)));
        }
        if (recipe.records) {
            launch.arguments.prepend(site.path(site.putResource(":/drivers/recorders/record_python.py")));
            launch.environment.insert("CHALKGRID_FILES", site.pathsOfOwn(recipe));
        }

        // What a program in a subfolder imports may be at the top, as shared files are.
        const QString teachers = launch.environment.value("PYTHONPATH");
        launch.environment.insert("PYTHONPATH",
                                  QDir::toNativeSeparators(site.path("src")) +
                                      (teachers.isEmpty() ? QString() : QDir::listSeparator() + teachers));
        Build made{.launches = {launch}, .host = hostOf(site, recipe, launch)};
        if (!recipe.records && QFile::exists(site.path(mark))) {
            made.launches.front().arguments.prepend("-S");
            if (made.host) {
                made.host->arguments.prepend("-S");
            }
        }
        // The order of a set of strings changes from one process to the next.
        made.runsOfAHost = !recipe.trialFill && anyHas(recipe, R"(\b(?:set|frozenset|hash)\b|\{)") ? 32 : 0;
        return made;
    }

    const check::Mistake* mistakeShownBy(const check::Run& run) const override {
        static const QRegularExpression ofPython2(
            R"(name '(?:raw_input|xrange|unichr|basestring)' is not defined|no attribute '(?:has_key|iteritems|iterkeys|itervalues|maxint)'|No module named '(?:Queue|c?StringIO)')");
        static const QRegularExpression ofWindows(
            "No module named '(?:msvcrt|winsound|winreg|_?winapi|win32)");
        const QString errors = QString::fromStdString(run.errors);
        if (errors.contains("\nRecursionError")) {
            return &recursionLimit;
        }
        if (errors.contains(ofPython2)) {
            return &python2;
        }
        return errors.contains(ofWindows) ? &windowsModule : Language::mistakeShownBy(run);
    }

    std::optional<check::Mistake> explain(const FailedProgram& program) const override {
        const SourceFile& start = program.sources.front();
        const bool doesNothing = !program.hasDriver && program.run().ending == check::Ending::Finished &&
                                 program.run().output.empty() && !program.report.answersInForm;
        if (doesNothing && start.has(R"(\bdef\s)") &&
            !start.has(
                R"(^(?!(?:def|class|import|from)\b)(?:(?:if|for|while|with|try)\b(?!\s+__name__)|[\w.]+\()|^if\s+__name__[^(]*\()")) {
            return noMain;
        }
        const std::optional<check::Mistake> missing = findMissingReturn(program);
        return missing ? missing : Language::explain(program);
    }
};

} // namespace

const Language& pythonLanguage() {
    static const Python python;
    return python;
}

} // namespace chalkgrid::ui
