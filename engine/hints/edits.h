#pragma once

#include "engine/hints/subject.h"

namespace chalkgrid::hints {

using Edits = std::vector<Edit>;

/// Within its own text.
[[nodiscard]] Edits editsWithin(const Subject& subject, int site);
/// Statements that are dropped, added, moved or indented there. In statement_edits.cpp.
[[nodiscard]] Edits statementEditsAt(const Subject& subject, int site);
/// A stray semicolon after a test and, if asked for, narrow types and variables with no first value. Each
/// takes a build.
[[nodiscard]] Edits editsOfShape(const Subject& subject, bool widens, bool initialises);

/// For an edit that helps without being enough: each with a second change at its site.
[[nodiscard]] Edits editsAfter(const Subject& subject, const Edit& first);
/// For an edit that forces a condition or drops a statement: the same, but only where some clause holds.
[[nodiscard]] Edits editsSometimes(const Subject& subject, const Edit& always);

} // namespace chalkgrid::hints
