#pragma once

#include "engine/record/recording.h"

// From a value back to the line that made it.
namespace chalkgrid::record {

/// The last step before this one that gave the variable a value. For an argument, that may be the call.
[[nodiscard]] std::optional<int> lastWrite(const Recording& run, int step, const std::string& name);

/// The step that last wrote this cell of the board that the program prints or returns.
[[nodiscard]] std::optional<int> lastWriteOfOutput(const Recording& run, Cell cell);

/// The last step before the output parts from the expected one. Nothing if it does not.
[[nodiscard]] std::optional<int> stepOfFirstDifference(const Recording& run);

/// What led to the first wrong output.
struct Cause {
    enum class Kind : std::uint8_t { Prints, WritesCell, WritesVariable, Decides };

    Kind kind = Kind::Prints;
    int step = 0;
    int printing = 0; ///< The step that prints or returns it.
    std::string variable;
};

/// `wrongCells` are those of an answer that is a board.
[[nodiscard]] std::optional<Cause> causeOfDifference(const Recording& run, const Cells& wrongCells);

} // namespace chalkgrid::record
