#pragma once

#include "engine/check/problem.h"
#include "ui/runner/program/built_program.h"

namespace chalkgrid::ui {

/// For trying edits on the program's own sources, in the order of `recipe.ownSources()`. It must not outlive
/// its arguments. Nothing for a program of too many files or lines.
[[nodiscard]] std::optional<hints::Workshop> workshopFor(Toolbox& toolbox, const Recipe& recipe,
                                                         const BuiltProgram& built, const Files& data,
                                                         std::size_t fill, const StopToken& stop);

/// What edits print may be too much for an exercise's judge. With this problem, that only counts against
/// them.
[[nodiscard]] check::Problem forTrials(check::Problem problem);

} // namespace chalkgrid::ui
