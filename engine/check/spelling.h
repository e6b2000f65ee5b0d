#pragma once

#include "engine/check/survey.h"

// Programs that know the answer, and have their own words for it.
namespace chalkgrid::check {

/// The worded lines that the program never prints, each with the line that it mostly prints in its place and
/// that is no answer of the exercise's.
[[nodiscard]] std::vector<Misspelling> findMisspellings(const std::vector<Case>& cases, const Survey& survey);

/// The answer as it was meant.
[[nodiscard]] std::string respelt(std::string_view answer, const std::vector<Misspelling>& misspellings);

} // namespace chalkgrid::check
