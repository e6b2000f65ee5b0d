#include "engine/record/recording.h"

#include "engine/check/words.h"
#include "engine/record/conditions.h"
#include "engine/record/touches.h"

#include <set>

namespace chalkgrid::record {
namespace {

void linkCalls(std::vector<Step>& steps) {
    std::vector<int> open; // The latest step of each call in progress.
    for (int i = 0; i < std::ssize(steps); ++i) {
        Step& step = steps[i];
        const auto hasEnded = [&](const Step& other) {
            return other.depth > step.depth ||
                   (other.depth == step.depth && (other.endsCall || other.function != step.function));
        };
        while (!open.empty() && hasEnded(steps[open.back()])) {
            open.pop_back();
        }
        step.start = i;
        if (!open.empty() && steps[open.back()].depth == step.depth) {
            step.previous = open.back();
            step.start = steps[step.previous].start;
            steps[step.previous].following = i;
            open.pop_back();
        }
        step.caller = open.empty() ? -1 : open.back();
        open.push_back(i);
    }
}

/// A board's turn comes once the one before it has its answer.
void divideSteps(Recording& run) {
    const int count = static_cast<int>(run.steps.size());
    std::string_view rest = run.output;
    for (int first = 0; Part & part : run.parts) {
        for (std::size_t word = 0; word < part.answerWords; ++word) {
            check::takeWord(rest);
        }
        const auto next =
            std::ranges::lower_bound(run.steps, run.output.size() - rest.size(), {}, &Step::outputSoFar);
        part.first = first;
        part.end = &part == &run.parts.back() || run.output.empty()
                       ? count
                       : static_cast<int>(next - run.steps.begin());
        // A program that prints all at its end leaves it open.
        if (&part != &run.parts.back() && !check::splitWords(rest).empty() &&
            (next == run.steps.end() || next->outputSoFar == run.output.size())) {
            part.end = first;
            return;
        }
        first = part.end;
    }
}

std::vector<std::string> numericCharsIn(const std::vector<Step>& steps) {
    std::set<std::string> names;
    for (const Step& step : steps) {
        for (const auto& [name, value] : step.variables) {
            if (value->kind == Value::Kind::Character && value->number > 0 && value->number < '\t') {
                names.insert(name);
            }
        }
    }
    return {names.begin(), names.end()};
}

/// Whether a statement of this kind is sure to have a step when it runs.
bool takesAStep(const Statement& statement) {
    const std::string_view first = statement.head.front().text;
    return statement.kind == Statement::Kind::If || statement.isLoop() ||
           (statement.kind == Statement::Kind::Plain &&
            !isAnyOf(first, {"static", "const", "constexpr", "final", "using", "typedef", "@"}) &&
            (isAnyOf(first, {"return", "break", "continue", "cout", "cin", "std", "throw", "raise"}) ||
             std::ranges::any_of(statement.head, [](const Token& one) {
                 return one.text == "(" || isAssignment(one.text);
             })));
}

} // namespace

Cells Step::cells() const {
    Cells found;
    for (const Touch& touch : touches) {
        if (!contains(found, touch.cell)) {
            found.push_back(touch.cell);
        }
    }
    return found;
}

void Recording::study() {
    linkCalls(steps);
    divideSteps(*this);
    numericChars = numericCharsIn(steps);
    for (Step& step : steps) {
        // Only in Python is a value that no line returns worth knowing.
        const Statement* statement =
            step.returned && !syntax.indentsBlocks ? files[step.file]->around(step.line, step.line) : nullptr;
        if (statement != nullptr && !mentions(statement->head, {"return"}) &&
            !mentions(files[step.file]->line(step.line), {"return", "->"})) {
            step.returned = nullptr;
        }
    }
    for (int step = 0; step < std::ssize(steps); ++step) {
        steps[step].condition = conditionAt(*this, step);
    }
    for (Part& part : parts) {
        findTouches(*this, part);
    }
}

bool Recording::isRight() const {
    return ending == Ending::Finished && isAccepted.value_or(check::sameWords(output, expected));
}

const Part* Recording::partOf(int step) const {
    const auto found =
        std::ranges::find_if(parts, [&](const Part& part) { return step >= part.first && step < part.end; });
    return found == parts.end() ? nullptr : &*found;
}

Scope Recording::scopeOf(int step) const {
    const Step& now = steps[step];
    const auto isOnThisLine = [this, &now](int other) { return other >= 0 && steps[other].line == now.line; };
    const auto valueOf = [=, this, &now, bindings = codeOf(step).bindingsOn(now.line)](std::string_view name,
                                                                                       const Token& where) {
        int when = step;
        for (const Binding& binding : bindings) {
            if (binding.name != name || &where < binding.from) {
                continue;
            }
            // What the line has given it by then shows only at the next step. But a step of a loop in braces
            // that is all on one line begins with its body.
            const Statement* head = codeOf(step).testOn(now.line);
            const bool isInBody =
                head != nullptr && !head->inlineBody.empty() && &where >= head->inlineBody.data();
            when = !binding.isOfLoop
                       ? (std::ranges::count(bindings, name, &Binding::name) == 1 ? now.following : -1)
                   : syntax.indentsBlocks
                       ? (isOnThisLine(now.following) &&
                                  (isOnThisLine(now.previous) || (head != nullptr && head->isLoop()))
                              ? now.following
                              : -1)
                       : (isInBody && isOnThisLine(now.previous) ? step : -1);
        }
        const ValuePtr value = when < 0 ? nullptr : valueAt(when, name);
        return value ? value : valueNamed(constants, name);
    };
    const auto resultOf = [this, step](std::string_view function) {
        std::vector<Callee> calls = callees(step);
        std::erase_if(calls, [&](const Callee& call) { return steps[call.first].function != function; });
        return calls.size() == 1 && std::ranges::count(lineOf(step), function, &Token::text) == 1
                   ? steps[calls.front().last].returned
                   : nullptr;
    };
    const Part* part = partOf(step);
    return {syntax, part != nullptr ? part->size.width : 0, valueOf, resultOf, &codeOf(step)};
}

std::vector<int> Recording::callers(int step) const {
    std::vector<int> found;
    for (int i = steps[step].caller; i >= 0; i = steps[i].caller) {
        found.push_back(i);
    }
    std::ranges::reverse(found);
    return found;
}

std::vector<Callee> Recording::callees(int step) const {
    std::vector<Callee> found;
    for (int i = step + 1; i < std::ssize(steps) && steps[i].depth > steps[step].depth;) {
        Callee& call = found.emplace_back(Callee{i, i});
        while (steps[call.last].following >= 0) {
            call.last = steps[call.last].following;
        }
        for (i = call.last + 1; i < std::ssize(steps) && steps[i].depth > steps[call.last].depth;) {
            ++i;
        }
    }
    return found;
}

std::vector<std::string> Recording::parametersOf(int step) const {
    const Step& first = steps[steps[step].start];
    const Code& code = *files[first.file];
    const Statement* function = code.around(first.line, first.line);
    // One inside another, such as a lambda, is no Function.
    while (function != nullptr &&
           (function->kind == Statement::Kind::If || function->isLoop() ||
            !mentions(function->head, {first.function, "lambda"}) ||
            (function->kind != Statement::Kind::Function && function->lastLine == first.line))) {
        function = code.parentOf(*function);
    }
    std::vector<std::string> names;
    for (std::size_t i = 1;
         function != nullptr && first.function != "<module>" && i + 1 < function->head.size(); ++i) {
        const std::string name(function->head[i].text);
        if (isAnyOf(function->head[i + 1].text, {",", ")", "[", ":", "="}) &&
            valueNamed(first.variables, name) && function->head[i - 1].text != "=" &&
            std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    return names;
}

bool Recording::hasChanged(int step, const Variable& variable) const {
    const int earlier = steps[step].previous;
    return earlier >= 0 && !sameValue(valueAt(earlier, variable.name), valueAt(step, variable.name));
}

Variables Recording::shownVariables(int step) const {
    Variables shown = steps[step].variables;
    const std::vector<std::string> parameters = parametersOf(step);
    std::ranges::stable_sort(shown, {}, [&](const Variable& one) {
        const std::string_view name = std::string_view(one.name).substr(one.name.rfind('.') + 1);
        return mentions(lineOf(step), {name}) ? 0 : std::ranges::count(parameters, one.name) > 0 ? 1 : 2;
    });
    const Part* part = partOf(step);
    for (auto& [name, value] : shown) {
        if (value->kind == Value::Kind::Character && std::ranges::binary_search(numericChars, name)) {
            value = integerValue(*value->number);
        } else if (part != nullptr && part->placements.contains(name)) {
            value = cutToBoard(value, part->placements.at(name), part->size);
        }
    }
    return shown;
}

int Recording::stepOver(int step) const {
    int i = step + 1;
    const auto placeOf = [](const Step& one) { return std::tuple(one.depth, one.file, one.line); };
    while (i < std::ssize(steps) &&
           (steps[i].depth > steps[step].depth || placeOf(steps[i]) == placeOf(steps[step]))) {
        ++i;
    }
    return i;
}

std::optional<int> Recording::next(int step, const std::function<bool(const Step&)>& fits) const {
    const int count = static_cast<int>(steps.size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (const int i = (std::min(step, count - 1) + ahead) % count; fits(steps[i])) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<int> Recording::idleLines(int file) const {
    std::set<int> ran;
    for (const Step& step : steps) {
        if (step.file == file) {
            ran.insert(step.line);
        }
    }
    const bool ranTopLevel = !steps.empty() && steps.front().function == "<module>";
    std::set<int> idle;
    for (const Statement& statement : files[file]->statements()) {
        if (const auto nearest = ran.lower_bound(statement.firstLine);
            (nearest == ran.end() || *nearest > statement.lastLine) && takesAStep(statement) &&
            (ranTopLevel || files[file]->functionFrom(&statement) != nullptr)) {
            for (int line = statement.firstLine; line <= statement.lastLine; ++line) {
                idle.insert(line);
            }
        }
    }
    return {idle.begin(), idle.end()};
}

} // namespace chalkgrid::record
