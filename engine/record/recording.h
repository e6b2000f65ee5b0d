#pragma once

#include "engine/record/value.h"

#include <functional>

namespace chalkgrid::record {

struct Listing {
    std::string name;
    std::string text;
};

/// A line of the student's own files that is about to run.
struct Step {
    int file = 0;
    int line = 0; ///< From 1.
    std::string function;
    int depth = 0; ///< How many of the student's calls are in progress around this one.
    Variables variables;
    std::size_t outputSoFar = 0;
    Cells cells;
};

enum class Ending : std::uint8_t { Finished, Crash, Timeout, StepLimit };

/// A whole run on one board, which makes stepping back free.
struct Recording {
    Syntax syntax;
    Size board;
    std::vector<Listing> files;
    std::vector<Step> steps; ///< After a crash, the last is the line that crashed.
    Ending ending = Ending::Finished;
    std::string output;
    std::string expected;
    std::string errors;             ///< Its standard error.
    std::string cause;              ///< Of a crash.
    std::optional<bool> isAccepted; ///< By the exercise. Without that, words are compared.

    /// Works out every step's cells. `constants` are names that are no variables, such as macros.
    void findCells(const Variables& constants);

    [[nodiscard]] bool isRight() const;
    /// The steps at which the calls in progress were made, outermost first.
    [[nodiscard]] std::vector<int> callers(int step) const;
    /// The step before it in the same call, if there is one.
    [[nodiscard]] std::optional<int> before(int step) const;
    /// Whether this variable of the step is new or has another value, since the step before it in the same
    /// call.
    [[nodiscard]] bool hasChanged(int step, const Variable& variable) const;
    /// The next step on another line, outside any call that this one makes; the number of steps if there is
    /// none.
    [[nodiscard]] int stepOver(int step) const;
    /// The next after `step` that fits, going round at the end.
    [[nodiscard]] std::optional<int> next(int step, const std::function<bool(const Step&)>& fits) const;
    /// The last step before the output parts from the expected one. Nothing if it does not.
    [[nodiscard]] std::optional<int> stepOfFirstDifference() const;
};

} // namespace chalkgrid::record
