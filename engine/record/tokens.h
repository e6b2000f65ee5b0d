#pragma once

#include "engine/record/value.h"

namespace chalkgrid::record {

struct Token {
    enum class Kind : std::uint8_t { Name, Number, Quoted, Sign, Comment };

    Kind kind = Kind::Sign;
    std::string_view text; ///< In the source.
};

/// Comments and strings may span lines. White space is left out.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view source, Syntax syntax);

} // namespace chalkgrid::record
