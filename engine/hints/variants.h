#pragma once

#include "engine/hints/names.h"

namespace chalkgrid::hints {

struct Variant {
    std::string text;
    int cost = 0; ///< As an edit's.
};

using Variants = std::vector<Variant>;

/// An expression or a statement with one small thing changed, in each of the ways that people get wrong.
[[nodiscard]] Variants variantsOf(const Phrase& phrase, const Scope& scope);
/// Those of them that undo a slip peculiar to the language.
[[nodiscard]] Variants idiomsOf(const Phrase& phrase, const Scope& scope);

/// Tests that a condition or a statement may lack.
[[nodiscard]] Variants clausesFor(const Phrase& phrase, const Scope& scope);

} // namespace chalkgrid::hints
