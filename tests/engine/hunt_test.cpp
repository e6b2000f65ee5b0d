#include "engine/battleship/check/problem.h"
#include "engine/check/hunt.h"
#include "engine/snake/check/problem.h"
#include "engine/tictactoe/check/problem.h"
#include "tests/engine/checking.h"

namespace chalkgrid::testing {
namespace {

std::vector<check::Problem> huntedExercises() {
    return {snake::problem(), snake::problem({.wraps = true, .solidTail = true}), tictactoe::problem(),
            battleship::problem()};
}

TEST(Hunt, AWrongProgramSlipsAsTheMistakeThatItIsNamedFor) {
    for (const check::Problem& problem : huntedExercises()) {
        const check::Par par = check::parOf(problem, problem.generate());
        for (std::size_t i = 0; i < problem.wrongPrograms.size(); ++i) {
            const check::KnownMistake& program = problem.wrongPrograms[i];
            const check::Case& asked = par.smallest[i].value();
            const check::Answer answer = check::wrongAnswerOf(problem, program, asked).value();
            EXPECT_TRUE(std::ranges::any_of(problem.weigh(asked, answer),
                                            [&](const check::Clue& clue) {
                                                return clue.mistake->id == program.mistake.id &&
                                                       clue.evidence != check::Evidence::Against &&
                                                       clue.evidence != check::Evidence::None;
                                            }))
                << program.mistake.id << '\n'
                << asked.text << answer.text;
        }
        for (const check::KnownMistake& program : problem.wrongPrograms) {
            EXPECT_TRUE(std::ranges::any_of(par.fewest, [&](const check::Case& asked) {
                return check::wrongAnswerOf(problem, program, asked).has_value();
            })) << program.mistake.id;
        }
    }
}

TEST(Hunt, TheFewestBoardsAreNotChosenGreedily) {
    // The widest case leaves one program to each of the others.
    const std::vector<check::Case> cases{{"abde", "right"}, {"abc", "right"}, {"def", "right"}};
    check::Problem problem;
    for (const char slip : std::string_view("abcdef")) {
        problem.wrongPrograms.push_back(
            {{}, [slip](const std::string& input) {
                 return check::Answer{.text = input.find(slip) == std::string::npos ? "right" : "wrong"};
             }});
    }
    EXPECT_EQ(check::parOf(problem, cases).fewest.size(), 2U);
}

} // namespace
} // namespace chalkgrid::testing
