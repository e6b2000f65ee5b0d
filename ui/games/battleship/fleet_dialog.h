#pragma once

#include "engine/battleship/ocean.h"

class QWidget;

namespace chalkgrid::ui {

/// The boats' lengths, longest first; nothing if the user cancels.
[[nodiscard]] std::optional<std::vector<int>> askForFleet(const std::vector<battleship::Boat>& current,
                                                          QWidget* parent);

} // namespace chalkgrid::ui
