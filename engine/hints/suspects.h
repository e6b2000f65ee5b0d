#pragma once

#include "engine/check/check.h"
#include "engine/hints/workshop.h"

namespace chalkgrid::hints {

/// A line that is likely to be at fault, and the evidence.
struct Suspect {
    enum class Reason : std::uint8_t {
        Mends,     ///< With an edit there, every case passes, and fresh ones too.
        Helps,     ///< An edit there puts failing boards right.
        NeverTrue, ///< Its test was, on none of the boards.
        Crashes,
        LastBeforeCrash, ///< The crash may be in a line that called it.
        NeverEnds,       ///< Its loop, on the smallest failure.
    };

    int file = 0;
    int line = 0;
    Reason reason = Reason::Helps;
    Deed deed = Deed::Changes;
    int otherLine = 0; ///< That the edit changes too.
    // Of the boards that were tried.
    int mended = 0;
    int failing = 0;
    int broken = 0;
    int passing = 0;

    std::string function; ///< That it is in, if any.
    int partFirst = 0;    ///< With the next, some lines around it that belong together.
    int partLast = 0;
};

/// One line as it is, and the lines to put in its place.
struct Repair {
    int file = 0;
    int line = 0;
    std::string before;
    std::string after;
};

struct Diagnosis {
    std::vector<Suspect> suspects; ///< At most five, the likeliest first.
    std::optional<Repair> repair;
};

struct Failed {
    const check::Problem& problem;
    const std::vector<check::Case>& cases;
    const check::Report& report;
    int crashLine = 0; ///< Of the program, where the smallest failure's own words name one.
    check::Seconds timeout{5};
};

/// Tries edits for about this long at most. It finds no suspect where no line stands out.
[[nodiscard]] Diagnosis findSuspects(const Workshop& workshop, const Failed& failed, check::Seconds time);

} // namespace chalkgrid::hints
