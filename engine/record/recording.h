#pragma once

#include "engine/record/expression.h"
#include "engine/record/table.h"

#include <map>

namespace chalkgrid::record {

/// A cell that a line points at, and through which variable.
struct Touch {
    Cell cell;
    std::string name;
    bool isAssigned = false;
    bool isStray =
        false; ///< The variable has no such item, and nothing in the line keeps it from being read.
};

/// A line of the student's own files that is about to run.
struct Step {
    int file = 0;
    int line = 0; ///< From 1.
    std::string function;
    int depth = 0; ///< How many of the student's calls are in progress around this one.
    Variables variables;
    std::size_t outputSoFar = 0;
    bool isInterrupted = false; ///< An exception arose while it ran.
    bool endsCall = false;
    ValuePtr returned; ///< By the call that it ends.

    // The rest is worked out by Recording::study. Steps are given by their places, and -1 is none.

    int previous = -1; ///< In the same call.
    int following = -1;
    int caller = -1;
    int start = 0; ///< Of its call.
    std::optional<bool> condition;
    std::vector<Touch> touches;

    /// Once each. One may lie off the board.
    [[nodiscard]] Cells cells() const;
};

using Placements = std::map<std::string, Placement, std::less<>>;

/// The steps that are about one of the input's boards.
struct Part {
    Size size;
    std::optional<CellTexts> board; ///< As it is written, if the input has it.
    std::size_t answerWords = 0;    ///< How many its right answer has.
    int first = 0;
    int end = 0;
    Placements placements; ///< Of the variables that hold or mirror it in rows.
    Placements lists;      ///< Of those that do so in one list.
};

/// A call that a line makes of one of the student's own functions.
struct Callee {
    int first = 0;
    int last = 0;
};

enum class Ending : std::uint8_t { Finished, Crash, Timeout, StepLimit, Repeats, NotYet };

/// A whole run, which makes stepping back free.
struct Recording {
    Syntax syntax;
    std::vector<std::shared_ptr<const Code>> files;
    Variables constants;     ///< Names that are no variables, such as macros.
    std::vector<Part> parts; ///< One, unless a failure takes several boards.
    std::vector<Step> steps; ///< After a crash, the last is the line that crashed.
    Ending ending = Ending::Finished;
    int loop =
        -1; ///< Where it repeats itself: the line of the loop's head or of the call, in the last step's file.
    bool repeatsACall = false;
    std::string output;
    std::string expected;
    std::string errors;                    ///< Its standard error.
    std::string cause;                     ///< Of a crash.
    std::optional<bool> isAccepted;        ///< By the exercise. Without that, words are compared.
    std::vector<std::string> numericChars; ///< The variables of type char that hold numbers.

    /// Works out how the steps hang together, their conditions and their cells.
    void study();

    [[nodiscard]] bool isRight() const;
    /// Null where it is not known which board the step is about.
    [[nodiscard]] const Part* partOf(int step) const;
    [[nodiscard]] const Code& codeOf(int step) const { return *files[steps[step].file]; }
    [[nodiscard]] Tokens lineOf(int step) const { return codeOf(step).line(steps[step].line); }
    [[nodiscard]] ValuePtr valueAt(int step, std::string_view name) const {
        return valueNamed(steps[step].variables, name);
    }
    /// For working out the step's line.
    [[nodiscard]] Scope scopeOf(int step) const;

    /// The steps at which the calls in progress were made, outermost first.
    [[nodiscard]] std::vector<int> callers(int step) const;
    [[nodiscard]] std::vector<Callee> callees(int step) const;
    /// The names of the parameters of the step's function, in order.
    [[nodiscard]] std::vector<std::string> parametersOf(int step) const;
    /// Whether this variable of the step is new or has another value, since the step before it in the same
    /// call.
    [[nodiscard]] bool hasChanged(int step, const Variable& variable) const;
    /// Those on its line, then its arguments, then the rest; each as it is best read.
    [[nodiscard]] Variables shownVariables(int step) const;
    /// The next step on another line, outside any call that this one makes; the number of steps if there is
    /// none.
    [[nodiscard]] int stepOver(int step) const;
    /// The next after `step` that fits, going round at the end.
    [[nodiscard]] std::optional<int> next(int step, const std::function<bool(const Step&)>& fits) const;
    /// The lines of this file that could have had a step, and had none.
    [[nodiscard]] std::vector<int> idleLines(int file) const;
};

} // namespace chalkgrid::record
