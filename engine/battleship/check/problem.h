#pragma once

#include "engine/battleship/game.h"
#include "engine/check/problem.h"

// What a student's program is checked on.
namespace chalkgrid::battleship {

enum class Group : std::uint8_t {
    Placing,
    BoatsPastEdge,
    BoatsAtNegatives,
    Overlap,
    Touching,
    Ids,
    Shooting,
    ShotsPastEdge,
    ShotsAtNegatives,
    Repeats,
    Sinking,
    LongGames,
};

[[nodiscard]] const check::Problem& problem();

[[nodiscard]] check::Case caseOf(const Game& game, Group group);
[[nodiscard]] Game gameOf(const check::Case& asked);

/// Without the placements that the course leaves open: after a shot, or with an ID that is taken or too high.
[[nodiscard]] Game definedPartOf(const Game& game);

/// Where a program's output first parts from the transcript.
struct Difference {
    std::size_t command = 0; ///< Past the last if all of the transcript is there.
    std::string_view rest;   ///< The output from that command's on.
};

[[nodiscard]] Difference firstDifference(const Game& game, std::string_view output);

// The parts of the exercise.
[[nodiscard]] std::vector<check::Case> generateCases();
[[nodiscard]] std::vector<check::Candidate> simplify(const check::Case& failed, const check::Answer& answer);
[[nodiscard]] std::vector<check::Clue> weighMistakes(const check::Case& asked, const check::Answer& answer);
[[nodiscard]] std::vector<check::KnownMistake> wrongPrograms();
[[nodiscard]] std::vector<Phrase> featuresOf(const check::Case& asked);

} // namespace chalkgrid::battleship
