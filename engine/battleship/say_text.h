#pragma once

#include "engine/core/text.h"

namespace chalkgrid::battleship {

/// How a spreadsheet has laid a script out. Only `say` cares: other commands pass over quotes and empty
/// cells.
struct Sheet {
    char divider = ',';
    /// With a whole command in the first cell, how many cells a row has. Nothing if each word has its own.
    std::optional<int> paddedWidth;
};

/// Told from an `ocean` line and that word in it; nothing if the line is just typed.
[[nodiscard]] std::optional<Sheet> sheetOf(const TextLine& line, std::string_view ocean);

/// What follows the word `say` in its line and one separator, as typed, less what a spreadsheet added.
/// Throws InputError.
[[nodiscard]] std::string sayText(const Text& text, const TextLine& line, std::string_view say,
                                  std::optional<Sheet> sheet);

} // namespace chalkgrid::battleship
