#pragma once

#include "engine/check/vocabulary.h"

#include <mutex>

namespace chalkgrid::check {

/// Parts what a program says from how it says it. It picks the answers by their shape, and never by whether
/// they are right, so guessing gains nothing. Any thread may use it.
class Tidier {
public:
    struct Tidied {
        std::string output;
        std::vector<Slips> slips; ///< For each case.
    };

    Tidier(const Problem& problem, const std::vector<Case>& cases) : problem_(problem), cases_(cases) {}

    /// The output as the exercise would have it. Nothing unless it holds one whole answer for each case.
    [[nodiscard]] std::optional<Tidied> tidy(const Batch& batch, const Run& run) const;
    /// Whether the output holds more than one answer, as opposed to one among other text.
    [[nodiscard]] bool offersSeveral(const Case& asked, std::string_view output) const;

private:
    /// Made on first use, since a right program needs none.
    [[nodiscard]] const Vocabulary& vocabulary() const;

    const Problem& problem_;
    const std::vector<Case>& cases_;
    mutable std::once_flag making_;
    mutable std::optional<Vocabulary> vocabulary_;
};

} // namespace chalkgrid::check
