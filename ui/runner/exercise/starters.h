#pragma once

#include "ui/runner/exercise/definition.h"
#include "ui/runner/program/task.h"

namespace chalkgrid::ui {

/// The exercise's function, or a program that reads its input. Such a program is put together from the
/// language's pieces in :/drivers/starters.
[[nodiscard]] Starter starterFor(const ExerciseDefinition& definition, const Language& language);

} // namespace chalkgrid::ui
