#include "engine/battleship/check/exercise.h"
#include "engine/check/hunt.h"
#include "engine/snake/check/exercise.h"
#include "engine/tictactoe/check/exercise.h"
#include "tests/engine/checking.h"

namespace chalkgrid::testing {
namespace {

std::vector<check::Exercise> huntedExercises() {
    return {snake::exercise(), snake::exercise({.wraps = true, .solidTail = true}), tictactoe::exercise(),
            battleship::exercise()};
}

TEST(Hunt, AWrongProgramSlipsAsTheMistakeThatItIsNamedFor) {
    for (const check::Exercise& exercise : huntedExercises()) {
        const check::Par par = check::parOf(exercise, exercise.generate());
        for (std::size_t i = 0; i < exercise.wrongPrograms.size(); ++i) {
            const check::KnownMistake& program = exercise.wrongPrograms[i];
            const check::Case& asked = par.smallest[i].value();
            const check::Answer answer = check::wrongAnswerOf(exercise, program, asked).value();
            EXPECT_TRUE(std::ranges::any_of(exercise.weigh(asked, answer),
                                            [&](const check::Clue& clue) {
                                                return clue.mistake->id == program.mistake.id &&
                                                       clue.evidence != check::Evidence::Against &&
                                                       clue.evidence != check::Evidence::None;
                                            }))
                << program.mistake.id << '\n'
                << asked.text << answer.text;
        }
        for (const check::KnownMistake& program : exercise.wrongPrograms) {
            EXPECT_TRUE(std::ranges::any_of(par.fewest, [&](const check::Case& asked) {
                return check::wrongAnswerOf(exercise, program, asked).has_value();
            })) << program.mistake.id;
        }
    }
}

TEST(Hunt, TheFewestBoardsAreNotChosenGreedily) {
    // The widest case leaves one program to each of the others.
    const std::vector<check::Case> cases{{"abde", "right"}, {"abc", "right"}, {"def", "right"}};
    check::Exercise exercise;
    for (const char slip : std::string_view("abcdef")) {
        exercise.wrongPrograms.push_back(
            {{}, [slip](const std::string& input) {
                 return check::Answer{.text = input.find(slip) == std::string::npos ? "right" : "wrong"};
             }});
    }
    EXPECT_EQ(check::parOf(exercise, cases).fewest.size(), 2U);
}

} // namespace
} // namespace chalkgrid::testing
