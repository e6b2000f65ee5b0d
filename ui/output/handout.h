#pragma once

#include "engine/check/problem.h"
#include "ui/model/board/game.h"

namespace chalkgrid::ui {

/// The task as a PDF for students: its statement, which is Markdown, the first few samples with their
/// pictures, and how to check a program.
[[nodiscard]] QByteArray handoutOf(const Game& game, const QString& statement, const check::Problem& problem,
                                   const std::vector<check::Case>& samples, const StopToken& stop);

} // namespace chalkgrid::ui
