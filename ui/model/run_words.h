#pragma once

#include "ui/runner/source_file.h"

#include <QCoreApplication>

namespace chalkgrid::ui {

struct SourceLine {
    QString file;
    int line = 0;
};

/// Reads what compilers and crashing programs say.
class RunWords {
    Q_DECLARE_TR_FUNCTIONS(RunWords)

public:
    /// The exception's own message, or else what the signal or the exit status means.
    [[nodiscard]] static QString causeOfCrash(const std::string& errors, const std::string& cause);
    /// The line of these sources at which a compiler's errors or a stack trace lay the blame.
    [[nodiscard]] static std::optional<SourceLine> blamedLine(const QString& errors, const Sources& sources);
    /// The first error alone, without its place.
    [[nodiscard]] static QString firstCompileError(const QString& errors);
};

} // namespace chalkgrid::ui
