#pragma once

#include "ui/model/lesson/lesson_format.h"

namespace chalkgrid::ui {

/// The three that every lesson has, in the order of their tabs.
[[nodiscard]] const Games& allGames();

[[nodiscard]] Catalogue catalogue();

/// One of those, or a bundled exercise; null if there is none with this id.
[[nodiscard]] const Game* findGame(const QString& id);

} // namespace chalkgrid::ui
