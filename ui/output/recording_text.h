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
    /// A line for each step, with the variables that have changed and the cells.
    [[nodiscard]] static QString plainText(const record::Recording& recording);
};

[[nodiscard]] QJsonObject jsonOf(const record::Recording& recording);

} // namespace chalkgrid::ui
