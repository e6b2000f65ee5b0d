#pragma once

#include "engine/core/random.h"
#include "engine/grid/check/referee.h"

namespace chalkgrid::grid {

struct Cases {
    std::vector<std::string> groups;
    std::vector<check::Case> cases;
    bool hasFewAnswers = false;        ///< So that each is a group.
    std::vector<std::string> uncaught; ///< The titles of mistakes that no case shows.
};

/// The solution rejects too many boards for a program to be judged.
struct TooFewBoards {
    int accepted = 0;
    int tried = 0;
    std::string input;  ///< One that it rejected,
    std::string reason; ///< and why.
};

/// Told how many cases there are so far, of about how many.
using Tally = std::function<void(std::size_t found, std::size_t wanted)>;

/// The same every time, since all effort is counted in boards. With a secret there are further cases too,
/// which cannot be found again without it. Throws TooFewBoards.
[[nodiscard]] Cases generateCases(const Referee& referee, std::optional<std::uint64_t> secret = {},
                                  const Tally& tally = {});

/// One that the solution accepts, of this board's size if any is found in a few dozen tries.
[[nodiscard]] Board acceptedBoard(const Referee& referee, const Board& like, Random& random);

} // namespace chalkgrid::grid
