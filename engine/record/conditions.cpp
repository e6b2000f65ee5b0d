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

/// The values do not tell their types, nor what a call does to them. So what the line is seen to do must fit.
std::optional<bool> workedOut(const Recording& run, int step, const Statement& test) {
    const std::optional<bool> truth = outcomeOf(test.test, run.scopeOf(step)).truth;
    const int after = run.steps[step].following;
    const auto changes = [&](std::string_view name) {
        return run.valueAt(after, name) && !sameValue(run.valueAt(step, name), run.valueAt(after, name));
    };
    if (!truth || after < 0 || test.isLoop()) {
        return truth;
    }
    if (!run.callees(step).empty() &&
        std::ranges::any_of(run.steps[step].variables, [&](const Variable& one) {
            return one.value->items.empty() && mentions(test.test, {one.name}) && changes(one.name);
        })) {
        return std::nullopt;
    }
    std::vector<Binding> bindings = run.codeOf(step).bindingsOn(test.headEnd);
    std::erase_if(bindings, [&](const Binding& one) {
        return !run.valueAt(step, one.name) || !run.valueAt(after, one.name);
    });
    const bool isSeenToRun = std::ranges::any_of(bindings, changes, &Binding::name);
    return bindings.empty() || isSeenToRun == truth ? truth : std::nullopt;
}

} // namespace

std::optional<bool> conditionAt(const Recording& run, int step) {
    const Code& code = run.codeOf(step);
    const Statement* test = code.testOn(run.steps[step].line);
    if (test == nullptr || test->head.front().text == "do") {
        return std::nullopt;
    }
    // A later line of a comprehension may be a test of its own.
    if (run.syntax.indentsBlocks && run.steps[step].line > test->firstLine && mentions(test->test, {"for"})) {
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
    const bool isCutOff = end.isInterrupted || (after == 0 && !end.endsCall);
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
    return isCutOff || test->test.empty() ? std::nullopt : workedOut(run, step, *test);
}

} // namespace chalkgrid::record
