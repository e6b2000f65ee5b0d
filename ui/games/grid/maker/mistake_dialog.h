#pragma once

#include "ui/games/grid/maker/draft.h"

class QWidget;

namespace chalkgrid::ui {

class Preferences;

/// One piece of text, and what takes its place.
struct Replacement {
    QString replace;
    QString with;
};

/// The shortest in whole words that makes the one text of the other, and that the first has only once.
[[nodiscard]] Replacement replacementBetween(const QString& before, const QString& after);

/// Lets the teacher put a mistake into a copy of her solution. Nothing if she backs out or changes nothing.
[[nodiscard]] std::optional<Replacement> askForMistake(const SourceFile& solution, const Replacement& sofar,
                                                       const Preferences& preferences, QWidget* parent);

} // namespace chalkgrid::ui
