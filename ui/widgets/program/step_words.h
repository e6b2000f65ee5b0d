#pragma once

#include "ui/model/program/program_player.h"

namespace chalkgrid::ui {

/// What there is to say of the step on show, whose line is the recording's at `index`.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    [[nodiscard]] static QString place(const ProgramPlayer& program, int index);
    [[nodiscard]] static QString sentences(const ProgramPlayer& program, int index);
    /// What the marks of the search mean; empty while there are none.
    [[nodiscard]] static QString legend(const record::Search::View& search);

private:
    [[nodiscard]] static QString ofCause(const record::Recording& recording, const record::Cause& cause);
};

} // namespace chalkgrid::ui
