#include "engine/record/writes.h"

#include "engine/check/words.h"

#include <set>

namespace chalkgrid::record {
namespace {

/// The place in the output of its first wrong word.
std::size_t firstWrongByte(const Recording& run) {
    std::string_view got = run.output;
    std::string_view wanted = run.expected;
    std::string_view word = check::takeWord(got);
    while (!word.empty() && word == check::takeWord(wanted)) {
        word = check::takeWord(got);
    }
    return word.empty() ? run.output.size() : word.data() - run.output.data();
}

/// Follows one variable, or one cell of it, back through the calls that were given it or can see it.
class WriteFinder {
public:
    WriteFinder(const Recording& run, std::string name, std::optional<Cell> cell = {},
                Placement placement = {})
        : run_(run), name_(std::move(name)), cell_(cell), placement_(placement) {}

    std::optional<int> before(int step) {
        whole_ = run_.valueAt(step, name_);
        for (int now = step; whole_;) {
            const Step& one = run_.steps[now];
            if (one.previous < 0) {
                const bool isArgument = std::ranges::count(run_.parametersOf(now), name_) > 0;
                const Variable* outer = one.caller < 0 ? nullptr : sameIn(one.caller, !isArgument);
                if (const std::optional<int> inner =
                        outer != nullptr ? inCalls(one.caller, now) : std::nullopt) {
                    return inner;
                }
                if (outer == nullptr || !isAsWanted(outer->value)) {
                    return one.caller < 0 ? std::nullopt : std::optional(one.caller);
                }
                name_ = outer->name;
                now = one.caller;
            } else if (!isAsWanted(run_.valueAt(one.previous, name_)) || assigns(one.previous)) {
                return assigns(one.previous) ? one.previous
                                             : inCalls(one.previous, now).value_or(one.previous);
            } else {
                now = one.previous;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool assigns(int step) const {
        const Step& one = run_.steps[step];
        const Statement* test = run_.codeOf(step).testOn(one.line);
        if (test != nullptr && one.condition != true) {
            return false;
        }
        if (cell_) {
            return std::ranges::any_of(one.touches, [&](const Touch& touch) {
                return touch.isAssigned && touch.cell == cell_ && touch.name == name_;
            });
        }
        return std::ranges::count(run_.codeOf(step).bindingsOn(one.line), name_, &Binding::name) > 0;
    }

private:
    [[nodiscard]] ValuePtr partOf(const ValuePtr& value) const {
        return cell_ && value ? itemAt(*value, placement_.indexOf(*cell_)) : value;
    }

    [[nodiscard]] bool isAsWanted(const ValuePtr& value) const {
        return value == whole_ || sameValue(partOf(value), partOf(whole_));
    }

    /// The very list or, `byName`, a global.
    [[nodiscard]] const Variable* sameIn(int step, bool byName) const {
        const Variables& all = run_.steps[step].variables;
        const auto found = std::ranges::find_if(all, [&](const Variable& one) {
            return whole_->identity != 0 ? one.value->identity == whole_->identity
                                         : byName && one.name == name_;
        });
        return found == all.end() ? nullptr : &*found;
    }

    /// The step that changed it, in the calls between these two.
    [[nodiscard]] std::optional<int> inCalls(int from, int to) const {
        for (int step = to - 1; step > from; --step) {
            const Variable* seen = sameIn(step, true);
            if (seen != nullptr && !isAsWanted(seen->value) &&
                (whole_->identity != 0 || std::ranges::count(run_.parametersOf(step), name_) == 0)) {
                return step;
            }
        }
        return std::nullopt;
    }

    const Recording& run_;
    std::string name_;
    std::optional<Cell> cell_;
    Placement placement_;
    ValuePtr whole_;
};

/// The variable on the line whose value is the wrong word, or is what the line returns.
const Variable* printedBy(const Recording& run, int step) {
    std::string_view rest = std::string_view(run.output).substr(firstWrongByte(run));
    const std::string_view word = check::takeWord(rest);
    const Variables& all = run.steps[step].variables;
    const auto found = std::ranges::find_if(all, [&](const Variable& one) {
        const std::string text = cellText(one.value);
        const std::string_view name = std::string_view(one.name).substr(one.name.rfind('.') + 1);
        return mentions(run.lineOf(step), {name}) &&
               (sameValue(one.value, run.steps[step].returned) ||
                (one.value->items.empty() && !word.empty() &&
                 std::ranges::count(check::splitWords(text), word) > 0));
    });
    return found == all.end() ? nullptr : &*found;
}

/// Where the line only passes on what a call returns, the line that returned it.
int throughReturns(const Recording& run, int step) {
    for (std::vector<Callee> calls; !(calls = run.callees(step)).empty() &&
                                    run.steps[calls.back().last].returned &&
                                    run.codeOf(step).testOn(run.steps[step].line) == nullptr;) {
        step = calls.back().last;
    }
    return step;
}

} // namespace

std::optional<int> lastWrite(const Recording& run, int step, const std::string& name) {
    return WriteFinder(run, name).before(step);
}

std::optional<int> lastWriteOfOutput(const Recording& run, Cell cell) {
    if (run.steps.empty()) {
        return std::nullopt;
    }
    const int printing = stepOfFirstDifference(run).value_or(static_cast<int>(run.steps.size()) - 1);
    const Part* part = run.partOf(printing);
    const std::optional<CellTexts> printed =
        part != nullptr ? boardIn(run.output, part->size, firstWrongByte(run)) : std::nullopt;
    if (!printed || !printed->contains(cell)) {
        return std::nullopt;
    }
    // The board may have been made in a call that has returned, or turned into lines since.
    constexpr int mostStepsBack = 2000;
    std::set<std::string> tried;
    for (int step = printing; step >= std::max(part->first, printing - mostStepsBack); --step) {
        std::optional<int> found;
        for (const auto& [name, placement] : part->placements) {
            const ValuePtr table = run.valueAt(step, name);
            CellTexts soon = *printed;
            for (const Touch& touch : table ? run.steps[step].touches : std::vector<Touch>()) {
                if (touch.isAssigned && touch.name == name && soon.contains(touch.cell)) {
                    soon[touch.cell] = cellText(itemAt(*table, placement.indexOf(touch.cell)));
                }
            }
            if (WriteFinder finder(run, name, cell, placement);
                table && !tried.contains(name) && holds(*table, placement, soon)) {
                tried.insert(name);
                found = std::max(found, finder.assigns(step) ? step : finder.before(step));
            }
        }
        if (found) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<int> stepOfFirstDifference(const Recording& run) {
    if (run.steps.empty() || run.isRight() || check::sameWords(run.output, run.expected)) {
        return std::nullopt;
    }
    const auto later = std::ranges::upper_bound(run.steps, firstWrongByte(run), {}, &Step::outputSoFar);
    int step = std::max(0, static_cast<int>(later - run.steps.begin()) - 1);
    // What comes out after a call has ended is its caller's doing.
    while (run.steps[step].endsCall && run.steps[step].caller >= 0 && run.steps[step].returned &&
           run.lineOf(step).size() > 1 && mentions(run.lineOf(step), {"return"})) {
        step = run.steps[step].caller;
    }
    return step;
}

std::optional<Cause> causeOfDifference(const Recording& run, const Cells& wrongCells) {
    const std::optional<int> printing = stepOfFirstDifference(run);
    if (!printing) {
        return std::nullopt;
    }
    std::optional<int> latest;
    for (const Cell cell : std::span(wrongCells).first(std::min<std::size_t>(wrongCells.size(), 8))) {
        latest = std::max(latest, lastWriteOfOutput(run, cell));
    }
    if (latest) {
        return Cause{Cause::Kind::WritesCell, *latest, *printing};
    }
    int source = throughReturns(run, *printing);
    if (const Variable* printed = printedBy(run, source)) {
        const std::optional<int> write = lastWrite(run, source, printed->name);
        if (write && throughReturns(run, *write) == *write) {
            return Cause{Cause::Kind::WritesVariable, *write, *printing, printed->name};
        }
        source = write ? throughReturns(run, *write) : source;
    }
    // A fixed answer, which a test has led to.
    for (int step = source; step >= 0; step = run.steps[step].previous) {
        const Statement* test = run.codeOf(step).testOn(run.steps[step].line);
        if (test != nullptr && test->kind == Statement::Kind::If) {
            return Cause{Cause::Kind::Decides, step, *printing};
        }
        if (test != nullptr) {
            break;
        }
    }
    return Cause{Cause::Kind::Prints, source, *printing};
}

} // namespace chalkgrid::record
