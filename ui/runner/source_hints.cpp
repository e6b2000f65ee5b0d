#include "ui/runner/source_hints.h"

#include "engine/check/diagnose.h"

namespace chalkgrid::ui {
namespace {

const check::Mistake readsAFile{
    "reads-a-file", "It uses a file instead of standard input or output",
    "The cases come on standard input, and the answers go to standard output. No file is there to open. "
    "ONLINE_JUDGE is defined, if you want to keep a file for your own tests."};
const check::Mistake severalScanners{"several-scanners", "Standard input is read by several Scanners",
                                     "Each Scanner or BufferedReader reads ahead, and keeps what it has read "
                                     "from the others. Make one, and pass it round."};
const check::Mistake noMain{
    "no-main", "There is no main program: functions are defined, but none is called",
    "Nothing reads the input or prints an answer. Call your main function at the end of the file."};
const check::Mistake windowsModule{
    "windows-only", "It imports a module that only Windows has",
    "Do without it: a program that is checked need not wait for a key, or make a sound."};

bool anyHas(const Sources& sources, const QString& pattern) {
    return std::ranges::any_of(
        sources, [&](const SourceFile& source) { return source.text.contains(codePattern(pattern)); });
}

bool opensAFile(const FoundProgram& program, const check::Run& run, const QString& errors) {
    const bool opens = anyHas(
        program.sources,
        R"(\b(?:f(?:re)?open(?:_s)?|(?<!\.)open)\s*\(\s*+(?!0\b|.{0,2}/dev/std|sys\.std)|\b[io]?fstream\s+\w|)"
        R"(\bnew\s+(?:[\w.]+\.)?File(?:Reader|InputStream|Writer|OutputStream)?\s*\(\s*+(?!FileDescriptor)|\bFiles\s*\.\s*(?:read|lines|newBuffered)|\.read_text\s*\()");
    // Java and Python say why they crash.
    const Language language = program.sources.front().language;
    const bool crashedOfSomethingElse =
        run.ending == check::Ending::Crash && (language == Language::Java || language == Language::Python) &&
        errors.contains(QRegularExpression("Error|Exception")) &&
        !errors.contains(
            QRegularExpression(R"(FileNotFound|NoSuchFile|Permission|AccessDenied|argv|\.main\(.*\n*\z)"));
    return opens && !crashedOfSomethingElse;
}

/// The text before each { that is open at this place, outermost first.
QStringList blocksAround(const QString& code, qsizetype place) {
    static const QRegularExpression brace("[{}]");
    QStringList open;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : brace.globalMatch(code.left(place))) {
        if (match.captured() == "{") {
            open << code.mid(from, match.capturedStart() - from);
        } else if (!open.isEmpty()) {
            open.pop_back();
        }
        from = match.capturedEnd();
    }
    return open << code.mid(from, place - from).section(u'\n', -2);
}

bool isInALoop(const QStringList& blocks) {
    static const QRegularExpression loop(R"(\b(?:for|while|do)\b)");
    return blocks.mid(2).join(u' ').contains(loop);
}

/// How often, at the least, the code at this place runs: once, or twice if it is in a loop or in a method
/// that is.
int timesRun(const QString& code, qsizetype place) {
    const QStringList blocks = blocksAround(code, place);
    const QString method = blocks.size() > 2
                               ? codePattern(R"((\w+)\s*\([^()]*\)[\w\s,.]*\z)").match(blocks[1]).captured(1)
                               : QString();
    int calls = -1; // Its definition is none.
    if (!method.isEmpty()) {
        for (const QRegularExpressionMatch& call :
             codePattern(R"(\b)" + method + R"(\s*\()").globalMatch(code)) {
            calls += isInALoop(blocksAround(code, call.capturedStart())) ? 2 : 1;
        }
    }
    return isInALoop(blocks) || calls > 1 ? 2 : 1;
}

bool makesSeveralScanners(const Sources& sources) {
    static const QRegularExpression reader(
        R"(\b(?:Scanner|InputStreamReader|BufferedInputStream)\s*\(\s*System\s*\.\s*in\b)");
    int made = 0;
    for (const SourceFile& source : sources) {
        for (const QRegularExpressionMatch& match : reader.globalMatch(source.code)) {
            made += made < 2 ? timesRun(source.code, match.capturedStart()) : 0;
        }
    }
    return made > 1;
}

const check::Mistake* hintFor(const check::Report& report, const FoundProgram& program) {
    const check::Run& run = report.smallest->run;
    const QString errors = QString::fromStdString(run.errors);
    const SourceFile& start = program.sources.front();
    if (errors.contains(QRegularExpression("No module named '(?:msvcrt|winsound|winreg|_?winapi|win32)"))) {
        return &windowsModule;
    }
    const bool lostInput = errors.contains(QRegularExpression(
                               "NoSuchElementException|NullPointerException|NumberFormatException")) ||
                           report.remark == check::Remark::OnlyFirstCase || run.output.empty();
    if (!program.hasDriver && lostInput &&
        (run.ending == check::Ending::Finished || !errors.contains("IndexOutOfBounds")) &&
        makesSeveralScanners(program.sources)) {
        return &severalScanners;
    }
    if (start.language == Language::Python && !program.hasDriver && run.ending == check::Ending::Finished &&
        run.output.empty() && !report.answersInForm &&
        !start.has(
            R"(^(?!(?:def|class|import|from)\b)(?:(?:if|for|while|with|try)\b(?!\s+__name__)|[\w.]+\()|^if\s+__name__[^(]*\()") &&
        start.has(R"(\bdef\s)")) {
        return &noMain;
    }
    return !report.answersInForm && opensAFile(program, run, errors) ? &readsAFile : nullptr;
}

} // namespace

void addSourceHints(check::Report& report, const FoundProgram& program) {
    if (const check::Mistake* mistake = hintFor(report, program)) {
        // "File not found" is no answer either, but this says why.
        std::erase_if(report.findings, [](const check::Finding& finding) {
            return finding.mistake.id == check::foreignOutput.id;
        });
        report.findings.insert(report.findings.begin(), {*mistake, report.failed});
    }
}

} // namespace chalkgrid::ui
