#pragma once

#include "ui/model/board/game.h"

namespace chalkgrid::ui {

class Exercise;

/// The one game with this id and these files. It runs nothing. Throws FileError.
[[nodiscard]] const Game& gridGame(const QString& id, const Files& files);

/// An id made of a folder's name or a title.
[[nodiscard]] QString exerciseId(const QString& name);

/// Of the looks in a grid game's files that are not known.
[[nodiscard]] QStringList notesOnLooks(const Game& game);

/// For the code that makes, shares and answers exercises. Null for one of the three games.
[[nodiscard]] const Exercise* exerciseOf(const Game& game);

} // namespace chalkgrid::ui
