#pragma once

#include "engine/check/exercise.h"
#include "ui/board/game.h"
#include "ui/check/sources.h"

#include <mutex>

namespace chalkgrid::ui {

struct Comparison;

/// Turns a class or a library, which is what an exercise asks for, into a program.
struct Driver {
    QString resource;
    QStringList defines; ///< NAME=VALUE, for C++.
};

/// A game as an exercise that students hand in.
struct Course {
    const Game& game; ///< Its id also names its folder in :/drivers.
    const check::Exercise& exercise;
    /// The driver for the file that holds the student's work; nothing for any other, or for a whole program.
    std::function<std::optional<Driver>(const SourceFile&)> driverFor;
    Comparison (*compare)(const check::Case&, const check::Answer&);
    QString accepts;     ///< What a student may hand in.
    std::string samples; ///< For an assignment, where the teacher gives none.

    /// Generated on first use.
    [[nodiscard]] const std::vector<check::Case>& cases() const {
        std::call_once(generating, [this] { generated = exercise.generate(); });
        return generated;
    }

    mutable std::once_flag generating;
    mutable std::vector<check::Case> generated;
};

} // namespace chalkgrid::ui
