#pragma once

#include "engine/record/code.h"

namespace chalkgrid::record {

/// The tokens lie in the source and have no comments. `lines` has the line of each.
[[nodiscard]] std::vector<Statement> statementsOf(std::string_view source, Tokens tokens,
                                                  const std::vector<int>& lines, Syntax syntax);

} // namespace chalkgrid::record
