#pragma once

#include "engine/grid/check/cases.h"

#include <map>

namespace chalkgrid::grid {

/// Begins the name of a group of cases with one answer.
inline constexpr std::string_view answerGroupPrefix = "Answer: ";

/// A board that the solution accepts.
struct Found {
    Board board;
    check::Case made;
};

/// The answers' first lines, or those with any number for another, where that makes a few kinds.
class AnswerKinds {
public:
    AnswerKinds(const Form& form, const std::vector<Found>& found);

    /// The places of the cases of each kind. Empty where the answers are not of a few kinds.
    std::map<std::string, std::vector<std::size_t>> members;
    bool areWords = false; ///< Rather than patterns.

    /// Empty where there are no kinds.
    [[nodiscard]] std::string kindOf(const check::Case& asked) const;
};

/// By their answers or, where those are many, by their boards.
[[nodiscard]] Cases sortIntoGroups(const Form& form, const std::vector<Found>& found);

} // namespace chalkgrid::grid
