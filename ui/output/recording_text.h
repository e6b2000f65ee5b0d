#pragma once

#include "engine/record/recording.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace chalkgrid::ui {

class RecordingText {
    Q_DECLARE_TR_FUNCTIONS(RecordingText)

public:
    /// How it ended, and whether its answer is right, in a sentence.
    [[nodiscard]] static QString ending(const record::Recording& recording);
    /// How the step's test comes out, and what it returns, in a few words; mostly empty.
    [[nodiscard]] static QString outcomeOf(const record::Recording& recording, int step);
    /// What the step's calls of the student's own functions return, in sentences.
    [[nodiscard]] static QString callsOf(const record::Recording& recording, int step);
    /// A line for each step, with the variables that have changed and the cells.
    [[nodiscard]] static QString plainText(const record::Recording& recording);
};

[[nodiscard]] QJsonObject jsonOf(const record::Recording& recording);

} // namespace chalkgrid::ui
