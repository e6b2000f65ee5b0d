#pragma once

#include "engine/battleship/reader.h"
#include "engine/core/text.h"

namespace chalkgrid::battleship {

/// Whether the text has a printed row or a `Shot:` line, or is a spreadsheet of empty cells.
[[nodiscard]] bool isTranscript(const Text& text);

/// Works out the games that would print this text. Where the text breaks the rules, as a student's output
/// may, the games follow the rules and a note points at the first difference.
void readTranscript(const Text& text, const GameSink& sink);

} // namespace chalkgrid::battleship
