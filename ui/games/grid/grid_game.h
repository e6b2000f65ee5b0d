#pragma once

#include "ui/model/game.h"

namespace chalkgrid::ui {

/// The one game with this id and these files. It runs nothing. Throws FileError.
[[nodiscard]] const Game& gridGame(const QString& id, const Files& files);

/// An id made of a folder's name or a title.
[[nodiscard]] QString exerciseId(const QString& name);

/// Of the looks in a grid game's files that are not known.
[[nodiscard]] QStringList notesOnLooks(const Game& game);

} // namespace chalkgrid::ui
