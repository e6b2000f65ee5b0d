#pragma once

#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// Takes a built-in example's notes, and its title with them, off a board that they are no longer true of.
/// They are known by their text, in any language, so this holds for a saved lesson too. Notes that a teacher
/// has touched stay.
void dropOurWords(Entry& entry);

} // namespace chalkgrid::ui
