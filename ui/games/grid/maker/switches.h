#pragma once

#include "ui/games/grid/maker/draft.h"

namespace chalkgrid::ui {

/// A change to a draft that takes some boards out of the exercise.
struct DraftSwitch {
    QString text;
    std::function<void(Draft&)> apply;
};

/// Those that would rule out this board, the likeliest to be meant first.
[[nodiscard]] std::vector<DraftSwitch> switchesAgainst(const grid::Form& form, const grid::Board& board);

} // namespace chalkgrid::ui
