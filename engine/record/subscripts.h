#pragma once

#include "engine/record/tokens.h"

#include <span>

namespace chalkgrid::record {

/// The cells that a line's subscripts point at, once each and as written, so one may lie off the board. They
/// are a[i][j] on anything of the board's shape, however the language spells that, and a[i * w + j] where w
/// is its width. Indices are worked out from the variables alone: no code is run, and one that would need
/// that is passed over.
[[nodiscard]] Cells cellsOf(std::span<const Token> line, const Variables& variables, Size board,
                            Syntax syntax);

} // namespace chalkgrid::record
