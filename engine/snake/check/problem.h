#pragma once

#include "engine/check/problem.h"
#include "engine/snake/board.h"

// What a student's program is checked on.
namespace chalkgrid::snake {

inline constexpr int maxExerciseSide = 11;

[[nodiscard]] check::Problem problem(Variant variant = {});

[[nodiscard]] Board boardOf(const check::Case& asked, Variant variant = {});

/// An answer as a grid of whatever characters it has. Nothing unless its words are equally long.
[[nodiscard]] std::optional<Drawing> drawingOf(std::string_view answer);

[[nodiscard]] std::vector<check::Clue> weighMistakes(Variant variant, const check::Case& asked,
                                                     const check::Answer& answer);
[[nodiscard]] std::vector<check::KnownMistake> wrongPrograms(Variant variant);
[[nodiscard]] std::vector<Phrase> featuresOf(Variant variant, const check::Case& asked);

} // namespace chalkgrid::snake
