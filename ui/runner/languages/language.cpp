#include "ui/runner/languages/language.h"

#include "ui/runner/system/check_error.h"

namespace chalkgrid::ui {
namespace {

const check::Mistake readsAFile{
    "reads-a-file", "It uses a file instead of standard input or output"_tr,
    "The cases come on standard input, and the answers go to standard output. No file is there to open. "
    "ONLINE_JUDGE is defined, if you want to keep a file for your own tests."_tr};

} // namespace

const check::Mistake stackOverflow{
    "stack-overflow", "The stack overflows"_tr,
    "Most likely a recursion never ends. Does every call come closer to the case that stops it? In a search, "
    "mark a cell as visited before going on to its neighbours."_tr};

check::Mistake missingReturn(const QString& function, const SourceFile& source, int line) {
    return {"missing-return", "A function ends without returning its value"_tr,
            QCoreApplication::translate(
                "Runner",
                "On the failing input, “%1” gets to its end, at line %2 of %3, and meets no return. "
                "Every way through it must return a value.")
                .arg(function, QString::number(line), source.name)
                .toStdString()};
}

bool FailedProgram::mentions(const QString& pattern) const {
    static const QRegularExpression atHome = codePattern(
        R"(^\h*#\h*(?:ifndef\h+ONLINE_JUDGE|if\h+!\h*defined\W+ONLINE_JUDGE|ifdef\h+(?!ONLINE_JUDGE)\w*(?:LOCAL|DEBUG)\w*)[\s\S]*?^\h*#\h*(?:else|endif))");
    return std::ranges::any_of(sources, [&](const SourceFile& source) {
        return QString(source.text).remove(atHome).contains(codePattern(pattern));
    });
}

bool Language::bringsAlong(const SourceFile& user, const SourceFile& file, const Sources& held) const {
    return file.language == user.language && !file.isNotebook && user.outline.needs.contains(file.stem()) &&
           std::ranges::none_of(
               held, [&](const SourceFile& one) { return one.outline.defines.contains(file.stem()); });
}

const check::Mistake* Language::mistakeShownBy(const check::Run& run) const {
    return run.excess == check::Excess::Stack ? &stackOverflow : nullptr;
}

std::optional<check::Mistake> Language::explain(const FailedProgram& program) const {
    const QString errors = program.errors();
    const bool crashedOfSomethingElse =
        program.run().excess != check::Excess::None ||
        (program.run().ending == check::Ending::Crash && !facts.lacksAFile.isEmpty() &&
         errors.contains(codePattern(facts.crashMessage)) && !errors.contains(codePattern(facts.lacksAFile)));
    if (!program.report.answersInForm && !crashedOfSomethingElse && program.mentions(facts.opensAFile)) {
        return readsAFile;
    }
    return std::nullopt;
}

QSet<QString> allCaptured(const QRegularExpression& pattern, const QString& text) {
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace chalkgrid::ui
