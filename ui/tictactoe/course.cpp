#include "ui/tictactoe/course.h"

#include "engine/tictactoe/check/exercise.h"
#include "ui/check/comparison.h"
#include "ui/check/wording.h"
#include "ui/tictactoe/tictactoe_game.h"
#include "ui/tictactoe/tictactoe_scene.h"

namespace chalkgrid::ui {
namespace {

/// The same marks twice. Only the expected side shows the lines or cells that decide the verdict.
Comparison compare(const check::Case& asked, const check::Answer& answer) {
    const auto scene =
        std::make_shared<TicTacToeScene>(tictactoe::boardOf(asked), tictactoe::classicLineLength);
    const Playhead end{scene->lastPosition()};
    return {scene, std::nullopt, exhibitOf(scene, {end}, CheckWording::excerpt(asked.expected)),
            exhibitOf(scene, {.at = end, .concealed = true}, CheckWording::answerOf(answer))};
}

} // namespace

const Course& ticTacToeCourse() {
    static const Course course{
        ticTacToeGame(),
        tictactoe::exercise(),
        nullptr,
        compare,
        QCoreApplication::translate("Course", "A whole program in C, C++, Java or Python."),
        "O__/O__/__X\nXO_/XO_/X__\nX_O/XXO/__O\nOXO/XXO/XOX\nX__/OX_/O__\n___/_X_/O__\n"};
    return course;
}

} // namespace chalkgrid::ui
