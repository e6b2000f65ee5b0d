#include "engine/snake/check/problem.h"
#include "engine/snake/notation.h"
#include "ui/games/snake/snake_art.h"
#include "ui/games/snake/snake_scene.h"
#include "ui/games/snake/snake_task.h"
#include "ui/model/paint/board_painter.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui {
namespace {

/// With nothing of the next move in it.
Exhibit exhibitOfDrawing(const snake::Drawing& drawing, snake::Variant variant) {
    return {SnakeScene(drawing).surface(), [drawing, variant](const Canvas& canvas) {
                paintBlankBoard(canvas);
                if (const std::optional<snake::Board> board = snake::boardOf(drawing, variant)) {
                    snake_art::paintSnake(canvas, snake_art::restingPose(*board));
                } else {
                    snake_art::paintLooseSegments(canvas, drawing);
                }
            }};
}

/// Nothing unless the answer is a board of digits and dots.
std::optional<snake::Drawing> boardIn(std::string_view answer) {
    const std::optional<snake::Drawing> drawing = snake::drawingOf(answer);
    const bool drawable = drawing &&
                          std::max(drawing->size().width, drawing->size().height) <= snake::maxSide &&
                          snake::groundOf(*drawing) == snake::Drawing(drawing->size(), snake::empty);
    return drawable ? drawing : std::nullopt;
}

} // namespace

Comparison compareSnake(snake::Variant variant, const check::Case& asked, const check::Answer& answer) {
    const snake::Drawing start = snake::drawingOf(asked.text).value();
    const auto scene = std::make_shared<SnakeScene>(start, variant);
    const std::optional<snake::Drawing> expected = boardIn(asked.expected);
    const std::optional<snake::Drawing> actual = boardIn(answer.text);

    Comparison comparison{scene, exhibitOf(scene, {}),
                          expected ? exhibitOfDrawing(*expected, variant)
                                   : exhibitOf(scene, {{1}}, CheckWording::excerpt(asked.expected)),
                          exhibitOfDrawing(actual.value_or(start), variant)};
    if (!actual) {
        comparison.actual.faded = true;
        comparison.actual.answer = CheckWording::answerOf(answer);
    } else if (expected) {
        comparison.expected.differing = differingCells(*expected, *actual);
        comparison.actual.differing = differingCells(*actual, *expected);
    } else {
        comparison.actual.answer = SnakeScene::tr("moves on");
    }
    return comparison;
}

} // namespace chalkgrid::ui
