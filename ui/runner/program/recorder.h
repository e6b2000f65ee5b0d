#pragma once

#include "engine/record/recording.h"
#include "ui/runner/program/find_program.h"

// Each language's recorder, in resources/drivers/recorders, runs the program and prints a JSON object a line.
//
// A step has f (the file, as its line of CHALKGRID_FILES), l (the line), n (the function), d (the depth of
// calls), v (the variables that differ from when they were last sent) and, when they change, u (the names
// that are there). With `raised`, it is no step but where an exception or a signal arose. Any object may have
// o, what the program has printed since the last. `end` is the limit on steps, and `fault` the recorder's own
// failure.
//
// A value is a number, a text, a list, or an object: c is a character's code; s a text, perhaps in an array
// of n letters; o how it is written, perhaps with its number n; v are items, with the keys k or the member
// names m, in the brackets t. `cut` says that there are more. The recorder ends as the program did.
namespace chalkgrid::ui {

inline constexpr int usualStepLimit = 10'000;

/// A program built again, for recording. Any thread may use it.
class Recorder {
public:
    /// Throws CheckError, also where a tool for recording is missing, and Cancelled.
    Recorder(Toolbox& toolbox, const FoundProgram& program, const StopToken& stop);

    /// `fill` chooses among the program's launches. Throws CheckError and Cancelled.
    [[nodiscard]] record::Recording record(const std::string& input, const std::string& expected, Size board,
                                           std::size_t fill, int mostSteps, const StopToken& stop);

    /// What the user should know of how it is confined; mostly empty.
    [[nodiscard]] QString caveat() const { return caveat_; }

private:
    BuiltProgram built_;
    record::Syntax syntax_;
    std::string function_; ///< In which a recording begins; empty for a whole program.
    std::vector<record::Listing> files_;
    record::Variables constants_;
    QString caveat_;
};

} // namespace chalkgrid::ui
