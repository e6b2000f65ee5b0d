#pragma once

#include "engine/check/program.h"

#include <QStringList>

#include <atomic>

namespace chalkgrid::ui {

/// Set from any thread to end a check.
using CancelFlag = std::atomic<bool>;

struct Cancelled {};

/// Why a check could not be made, or its results not be written.
struct Obstacle {
    enum class Kind : std::uint8_t { BadInput, MissingTool, CompileError };

    Kind kind = Kind::BadInput;
    QString message;
    QString details; ///< The compiler's own words.
};

/// What an int that was never set reads as, where memory is soiled.
constexpr int unsetMemory = 0x5A5A5A5A;

/// A program and its arguments, which no shell ever sees.
struct Launch {
    QString program;
    QStringList arguments;
    QString folder;    ///< The working one; ours if empty.
    int megabytes = 0; ///< The most memory; 0 for no limit.
    bool soilsMemory =
        false; ///< Whether new memory from the heap holds unsetMemory rather than zeros, given glibc.
    bool hasExitStatus = true; ///< False where it ends with whatever number was lying about.
};

/// Runs it to its end or to a limit, then ends whatever it has started. This is no sandbox.
/// Throws Obstacle if it cannot be started, and Cancelled.
[[nodiscard]] check::Run runProcess(const Launch& launch, const std::string& input, check::Limits limits,
                                    const CancelFlag& cancelled);

} // namespace chalkgrid::ui
