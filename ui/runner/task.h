#pragma once

#include "engine/check/exercise.h"
#include "ui/runner/source_file.h"

#include <mutex>

namespace chalkgrid::ui {

/// Turns a class or a library, which is what an exercise asks for, into a program.
struct Driver {
    QString resource;
    QStringList defines; ///< NAME=VALUE, for C++.
};

/// What students are asked to program, and in which shapes they may hand it in.
struct ProgrammingTask {
    QString id; ///< Names its folder in :/drivers.
    const check::Exercise& exercise;
    /// The driver for the file that holds the student's work; nothing for any other, or for a whole program.
    std::function<std::optional<Driver>(const SourceFile&)> findDriver;
    QString accepts;     ///< What a student may hand in.
    std::string samples; ///< For an assignment, where the teacher gives none.
    QString ownWords;    ///< A regular expression for words that only an attempt at this task would hold.

    [[nodiscard]] std::optional<Driver> driverFor(const SourceFile& source) const {
        return findDriver ? findDriver(source) : std::nullopt;
    }

    /// Whether its words show that it was written for this task.
    [[nodiscard]] bool isAttempt(const SourceFile& source) const {
        return source.text.contains(QRegularExpression(ownWords, QRegularExpression::CaseInsensitiveOption));
    }

    [[nodiscard]] QString packageFolder() const { return ":/drivers/" + id + "/package"; }

    /// Generated on first use.
    [[nodiscard]] const std::vector<check::Case>& cases() const {
        std::call_once(generating, [this] { generated = exercise.generate(); });
        return generated;
    }

    mutable std::once_flag generating;
    mutable std::vector<check::Case> generated;
};

} // namespace chalkgrid::ui
