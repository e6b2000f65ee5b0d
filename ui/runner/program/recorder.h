#pragma once

#include "engine/record/recording.h"
#include "ui/runner/program/find_program.h"

// Each language's recorder, in resources/drivers/recorders, runs the program and prints a JSON object a line.
//
// A step has f (the file, as its line of CHALKGRID_FILES), l (the line), n (the function), d (the depth of
// calls), v (the variables that differ from when they were last sent) and, when they change, u (the names
// that are there). With `raised`, it is no step but where an exception or a signal arose. `returns` is the
// depth of a call that ends, perhaps with its result r. Any object may have o, what the program has printed
// since the last. `end` is the limit on steps, and `fault` the recorder's own failure.
//
// A value is a number, a text, a list, or an object: c is a character's code; s a text, perhaps in an array
// of n letters; o how it is written, perhaps with its number n; v are items, with the keys k or the member
// names m, in the brackets t, of a list with n items and the identity i. `cut` says that there are more. The
// recorder ends as the program did.
namespace chalkgrid::ui {

inline constexpr int usualStepLimit = 10'000;

/// What to record a program on.
struct RecordingOrder {
    std::vector<check::Case> cases;  ///< In one input: one, unless a failure takes several.
    std::vector<record::Part> parts; ///< Their boards.
    int mostSteps = usualStepLimit;
    /// Hears of the steps so far, soon after the first and then ever more rarely.
    std::function<void(record::Recording)> onSteps;
};

/// A program built again, for recording. Any thread may use it.
class Recorder {
public:
    /// Throws CheckError, also where a tool for recording is missing, and Cancelled.
    Recorder(Toolbox& toolbox, const FoundProgram& program, const StopToken& stop);

    /// `fill` chooses among the program's launches. With `heedsRepeats`, it ends where the variables first
    /// repeat themselves. Throws CheckError and Cancelled.
    [[nodiscard]] record::Recording record(const check::Problem& problem, const RecordingOrder& order,
                                           std::size_t fill, bool heedsRepeats, const StopToken& stop);

    /// What the user should know of how it is confined; mostly empty.
    [[nodiscard]] QString caveat() const { return caveat_; }

private:
    BuiltProgram built_;
    record::Syntax syntax_;
    std::string function_; ///< In which a recording begins; empty for a whole program.
    std::vector<std::shared_ptr<const record::Code>> files_;
    record::Variables constants_;
    QString caveat_;
};

} // namespace chalkgrid::ui
