#pragma once

#include "engine/check/problem.h"
#include "engine/tictactoe/rules.h"

// What a student's program is checked on.
namespace chalkgrid::tictactoe {

[[nodiscard]] const check::Problem& problem();

[[nodiscard]] Board boardOf(const check::Case& asked);

/// Nothing unless the answer is one of the six, in any letter case.
[[nodiscard]] std::optional<Verdict> verdictOf(std::string_view answer);

[[nodiscard]] std::vector<check::Clue> weighMistakes(const check::Case& asked, const check::Answer& answer);
[[nodiscard]] std::vector<check::KnownMistake> wrongPrograms();
[[nodiscard]] std::vector<Phrase> featuresOf(const check::Case& asked);

} // namespace chalkgrid::tictactoe
