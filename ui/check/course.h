#pragma once

#include "engine/check/exercise.h"
#include "ui/check/sources.h"

#include <mutex>

namespace chalkgrid::ui {

/// Turns a class or a library, which is what an exercise asks for, into a program.
struct Driver {
    QString resource;
    QStringList defines; ///< NAME=VALUE, for C++.
};

/// A game as an exercise that students hand in.
struct Course {
    QString name; ///< As on the command line, and of its folder in :/drivers.
    QString title;
    const check::Exercise& exercise;
    /// The driver for the file that holds the student's work; nothing for any other, or for a whole program.
    std::function<std::optional<Driver>(const SourceFile&)> driverFor;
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
