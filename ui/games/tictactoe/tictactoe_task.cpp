#include "ui/games/tictactoe/tictactoe_task.h"

#include "engine/tictactoe/check/problem.h"
#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui {

/// The same marks twice. Only the expected side shows the lines or cells that decide the verdict.
Comparison compareTicTacToe(const check::Case& asked, const check::Answer& answer) {
    const auto scene =
        std::make_shared<TicTacToeScene>(tictactoe::boardOf(asked), tictactoe::classicLineLength);
    const Playhead end{scene->lastPosition()};
    return {scene, std::nullopt, exhibitOf(scene, {end}, CheckWording::excerpt(asked.expected)),
            exhibitOf(scene, {.at = end, .concealed = true}, CheckWording::answerOf(answer))};
}

const ProgrammingTask& ticTacToeTask() {
    static const ProgrammingTask task{
        "tictactoe",
        ProgrammingTask::always(tictactoe::problem()),
        std::nullopt,
        nullptr,
        QCoreApplication::translate("ProgrammingTask", "A whole program in %1.").arg(languageNames()),
        "O__/O__/__X\nXO_/XO_/X__\nX_O/XXO/__O\nOXO/XXO/XOX\nX__/OX_/O__\n___/_X_/O__\n",
        "Next (?:cannot )?win"};
    return task;
}

} // namespace chalkgrid::ui
