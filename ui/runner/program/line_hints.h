#pragma once

#include "engine/hints/suspects.h"

#include <QJsonObject>
#include <QStringList>

namespace chalkgrid::ui {

/// Hints come in these steps, and a teacher says which is the last.
enum class HintStep : std::uint8_t { None, Part, Line, Repair };
inline const QStringList hintStepNames{"none", "part", "line", "repair"};

/// By its member "hints", without which it is the line. Throws DataError.
[[nodiscard]] HintStep lastHintIn(const QJsonObject& object);

/// Where a program's fault is likely to be, in words.
struct LineHints {
    struct Suspect {
        QString file;
        int line = 0;
        QString why;
        QString part; ///< A sentence on the lines from `partFirst` to `partLast`.
        int partFirst = 0;
        int partLast = 0;
    };
    struct Repair {
        QString file;
        int line = 0;
        QString before;
        QString after;

        /// To stand before `after`.
        [[nodiscard]] QString sentence() const;
    };

    LineHints() = default;
    /// `files` are the names of the diagnosis's.
    LineHints(const hints::Diagnosis& diagnosis, const QStringList& files);

    /// With nothing that lies beyond this step.
    [[nodiscard]] LineHints upTo(HintStep step) const;

    std::vector<Suspect> suspects; ///< The likeliest first.
    std::optional<Repair> repair;
};

} // namespace chalkgrid::ui
