#include "ui/runner/languages/c_family.h"

#include "engine/record/tokens.h"
#include "ui/runner/languages/native_build.h"
#include "ui/runner/languages/precompiled_header.h"

namespace chalkgrid::ui {
namespace {

Language::Facts withSharedFacts(Language::Facts facts) {
    facts.family = "C";
    facts.hasBareArrays = true;
    facts.keywords << QString("auto bool break case char const continue default define do double else enum "
                              "false float for if include int long return short sizeof static struct switch "
                              "true typedef unsigned void while")
                          .split(u' ');
    facts.probe += "#include <stdio.h>\n#include <stdlib.h>\nchar* volatile room;\n"
                   "int main(void) { room = (char*)malloc(8 << 20); puts(room ? \"ok\" : \"no room\"); }\n";
    facts.readsInput = R"(cin\b|scanf|getch|\bgets\b|stdin|STDIN|\bread\b|fdopen)";
    facts.opensAFile =
        R"(\b(?:f(?:re)?open(?:_s)?|(?<!\.)open)\s*\(\s*+(?!.{0,2}/dev/std)|\b[io]?fstream\s+\w)";
    facts.crashMessage =
        R"((?|^\s*what\(\):\s*(.+)|^((?:vector|basic_string|array|map|sto\w+)\b.*)|(Assertion .* failed)|^((?:free|malloc|munmap_chunk|double free|corrupted|\*\*\* stack)\b.*)))";
    facts.compileError = R"((?:\berror: |(?=undefined reference))(.+))";
    facts.place = R"(^(?:src/)?([^:\n]+):(\d+):(?:\d+:)? (?:fatal error|error|  required from))";
    return facts;
}

/// Where a function ends.
struct FunctionEnd {
    QString name;
    int line = 0;
    std::size_t offset = 0; ///< Of its last brace.
};

/// That of the function which has this line. Nothing for a lambda.
std::optional<FunctionEnd> endOfFunctionAt(const std::string& text, int wanted) {

    struct Block {
        QString name; ///< Before the brackets that stand before it.
        int line = 0;
    };
    std::vector<Block> blocks;
    QStringList bracketed;
    QString called;
    QString previous;
    const char* counted = text.data();
    int line = 1;
    for (const record::Token& token : record::tokensOf(text, {})) {
        line +=
            static_cast<int>(std::count(std::exchange(counted, token.text.data()), token.text.data(), '\n'));
        if (token.text == "(") {
            bracketed << previous;
        } else if (token.text == ")" && !bracketed.isEmpty()) {
            called = bracketed.takeLast();
        } else if (token.text == ";") {
            called.clear();
        } else if (token.text == "{") {
            blocks.push_back({std::exchange(called, {}), line});
        } else if (token.text == "}" && !blocks.empty()) {
            const Block block = blocks.back();
            blocks.pop_back();
            // Within a function, such a block is a macro's loop.
            const bool isInFunction =
                std::ranges::any_of(blocks, [](const Block& outer) { return !outer.name.isEmpty(); });
            if (block.line <= wanted && wanted <= line &&
                (block.name == u"]" || (!block.name.isEmpty() && !isInFunction))) {
                return block.name == u"]"
                           ? std::nullopt
                           : std::optional(FunctionEnd{block.name, line,
                                                       static_cast<std::size_t>(counted - text.data())});
            }
        }
        previous = QString::fromUtf8(token.text.data(), std::ssize(token.text));
    }
    return std::nullopt;
}

/// The compiler warns of every end that might be reached. A run that leaves there shows which one is.
std::optional<check::Mistake> findMissingReturn(const FailedProgram& program, bool needsEveryReturn) {
    static const QRegularExpression warning = codePattern(
        R"(^([^:\n]+):(\d+):(?:\d+:)? warning: (?:control reaches end|no return statement|non-void \w+ does not return a value))");
    constexpr int sign = 113;
    int triesLeft = 3;
    for (const QRegularExpressionMatch& match : warning.globalMatch(program.warnings)) {
        const auto source = std::ranges::find(program.sources, match.captured(1), &SourceFile::name);

        std::string text = source == program.sources.end() ? std::string() : source->inUtf8().toStdString();
        const std::optional<FunctionEnd> end = endOfFunctionAt(text, match.captured(2).toInt());
        if (!end || end->name == u"main" ||
            (!needsEveryReturn && !program.mentions(R"((?:[-+=(,!&|<>?\[]|\breturn)\s*)" +
                                                    QRegularExpression::escape(end->name) + R"(\s*\()"))) {
            continue;
        }
        if (triesLeft-- == 0) {
            break;
        }

        text.insert(end->offset, " chalkgrid_leave(); ");
        // Last, since a header would not declare _Exit again.
        const std::optional<check::Run> run = program.runWith(
            *source, "static void chalkgrid_leave(void);\n" + QString::fromStdString(text) +
                         QString("\n#ifdef __cplusplus\nextern \"C\"\n#endif\nvoid _Exit(int);\n"
                                 "static void chalkgrid_leave(void) { _Exit(%1); }\n")
                             .arg(sign));
        if (run && run->exitStatus == sign) {
            return missingReturn(end->name, *source, end->line);
        }
    }
    return std::nullopt;
}

} // namespace

ToolKind gnuTool(const QStringList& names, const QString& msysPackage) {
    QStringList places{"%ProgramFiles%/CodeBlocks/MinGW/bin"};
    for (const char* place : {"msys64/ucrt64", "msys64/mingw64", "mingw64", "w64devkit", "TDM-GCC-64",
                              "MinGW", "Qt/Tools/mingw*"}) {
        places << QString("%SystemDrive%/") + place + "/bin";
    }
    return {names,
            names.front(),
            {"Install MSYS2 from msys2.org, and run there: pacman -S mingw-w64-ucrt-x86_64-%1."_tr,
             msysPackage.toStdString()},
            places};
}

CFamily::CFamily(Facts own, Dialect given)
    : Language(withSharedFacts(std::move(own))), dialect(std::move(given)) {}

Outline CFamily::outlineOf(const SourceFile& source) const {
    static const QRegularExpression main(R"(\bmain\s*\([^;{}]*\)\s*(?:->\s*int\s*|try\s*)?\{)");
    static const QRegularExpression call = codePattern(R"(\b(\w++)\s*+\()");
    static const QRegularExpression definition = codePattern(
        R"(\b(?!(?:if|for|while|switch|catch|constexpr|main)\b)(\w++)\s*+\((?:[^;{}()]++|\([^;{}()]*+\))*+\)[\w\s:<>&*-]*+\{)");
    static const QRegularExpression include = codePattern(R"(^\h*#\h*include\h*["<]([^">\n]+)[">])");
    static const QRegularExpression macro =
        codePattern(R"(^\h*#\h*define\h+(\w+)\h+\(?(-?\d{1,9})\)?\h*\r?$)");
    Outline outline{source.code.contains(main), allCaptured(definition, source.code),
                    allCaptured(call, source.code), allCaptured(include, source.text).values()};
    for (const QRegularExpressionMatch& match : macro.globalMatch(source.code)) {
        outline.constants.emplace(match.captured(1), match.captured(2).toInt());
    }
    outline.functions = signaturesInBraces(source.code);
    return outline;
}

bool CFamily::bringsAlong(const SourceFile& user, const SourceFile& file, const Sources& /*held*/) const {
    const bool implementsIt =
        user.isHeader && user.stem() == file.stem() && file.isOfFamily(user) && !file.isHeader;
    return user.includes(file) || implementsIt;
}

Build CFamily::build(const BuildSite& site, const Recipe& recipe) const {
    static const QRegularExpression lacksAHeader("not (?:been )?declared|undeclared|does not name a|unknown "
                                                 "type|no template named|not a member of|incomplete type");
    // With them from the start, a course's file could not use their names for things of its own.
    try {
        return buildNatively(site, recipe);
    } catch (const CheckError& error) {
        if (!recipe.driver || recipe.driver->function.isEmpty() || !recipe.driver->defines.isEmpty() ||
            !error.details.contains(lacksAHeader)) {
            throw;
        }
        Recipe generous = recipe;
        generous.driver->defines << usualHeadersMacro;
        return buildNatively(site, generous);
    }
}

void CFamily::prepare(Toolbox& toolbox, const SourceFile& source) const {
    try {
        if (source.outline.includes.contains(wholeLibrary)) {
            precompileLibrary(toolbox);
        }
    } catch (const CheckError&) {
        return; // The next build will say why.
    }
}

std::optional<check::Mistake> CFamily::explain(const FailedProgram& program) const {
    const std::optional<check::Mistake> missing = findMissingReturn(program, dialect.needsEveryReturn);
    return missing ? missing : Language::explain(program);
}

} // namespace chalkgrid::ui
