#include "engine/record/conditions.h"

namespace chalkgrid::record {
namespace {

/// For an if with its body on the same line. `after` is the line that the call went on to, or 0.
std::optional<bool> shownByJump(const Code& code, const Statement& test, int after) {
    if (test.next < 0) {
        return std::nullopt;
    }
    const Statement& next = code.statements()[test.next];
    const Statement* parent = code.parentOf(test);
    if (next.firstLine == test.lastLine) {
        return std::nullopt;
    }
    if (isAnyOf(next.head.front().text, {"else", "elif"})) {
        return !next.covers(after);
    }
    const Tokens body = test.inlineBody;
    const auto jump = std::ranges::find_if(body, [](const Token& one) {
        return isAnyOf(one.text, {"return", "continue", "break", "throw", "raise"});
    });
    if (jump == body.end() || mentions({body.begin(), jump}, {"if", "for", "while"})) {
        return std::nullopt;
    }
    return after <= test.lastLine || (parent != nullptr && after > parent->lastLine) ||
           (parent != nullptr && after == parent->lastLine && code.line(after).size() == 1 &&
            code.line(after).front().text == "}");
}

} // namespace

std::optional<bool> conditionAt(const Recording& run, int step) {
    const Code& code = run.codeOf(step);
    const Statement* test = code.testOn(run.steps[step].line);
    if (test == nullptr || test->head.front().text == "do") {
        return std::nullopt;
    }
    const bool isOneLine = test->lastLine == test->headEnd;
    const bool staysWhileTrue = test->isLoop() && isOneLine;
    // A test may take several lines, and a comprehension in it several steps.
    constexpr int mostSteps = 200;
    int last = step;
    for (int taken = 0; !staysWhileTrue && run.steps[last].following >= 0; ++taken) {
        const int line = run.steps[run.steps[last].following].line;
        if (line < test->firstLine || line > test->headEnd) {
            break;
        }
        if (taken == mostSteps) {
            return std::nullopt;
        }
        last = run.steps[last].following;
    }
    const Step& end = run.steps[last];
    const int after = end.following < 0 ? 0 : run.steps[end.following].line;
    const bool isCutOff = after == 0 && !end.endsCall && run.ending != Ending::Finished;
    if (staysWhileTrue && !test->inlineBody.empty() && test->inlineBody.front().text != ";") {
        // Java has one step for the whole of such a loop.
        const bool repeats =
            test->covers(after) || (end.previous >= 0 && test->covers(run.steps[end.previous].line));
        return repeats && !isCutOff ? std::optional(test->covers(after)) : std::nullopt;
    }
    if (!isCutOff && !isOneLine && test->inlineBody.empty()) {
        return after > test->headEnd && after <= test->lastLine;
    }
    if (const std::optional<bool> jumped =
            isCutOff || test->isLoop() ? std::nullopt : shownByJump(code, *test, after)) {
        return jumped;
    }
    return isCutOff || test->test.empty() ? std::nullopt : outcomeOf(test->test, run.scopeOf(step)).truth;
}

} // namespace chalkgrid::record
