#pragma once

#include "engine/grid/check/referee.h"

#include <memory>

namespace chalkgrid::grid {

/// All but its groups and cases, which generateCases finds together.
[[nodiscard]] check::Problem problemOf(const std::shared_ptr<const Referee>& referee);

/// The boldest first. Each is smaller by sizeOf, and may lie outside the exercise. The form must outlive
/// them.
[[nodiscard]] std::vector<std::function<Board()>> simplerBoards(const Form& form, const Board& board);

[[nodiscard]] std::vector<Phrase> featuresOf(const Form& form, const Board& board);

/// Tries each mistake on a few of the wrong answers, and on every case only if it accounts for one.
[[nodiscard]] check::Weigh weighLikely(const std::shared_ptr<const Referee>& referee,
                                       const std::vector<check::Case>& cases,
                                       const std::vector<check::WrongAnswer>& wrong);

} // namespace chalkgrid::grid
